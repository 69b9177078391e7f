import type { Program } from "blessed/lib/widgets/screen.js";
import type { Input } from "../update.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a mouse report starts with the escape character
const MOUSE_REPORT = /(\x1b\[<[\d;]{5,20}[mM])/;

/** Of a chunk that holds a mouse report blessed reads that report alone, so a fast wheel would lose turns and keys. */
export const splitAtMouseReports = (chunk: string): string[] => chunk.split(MOUSE_REPORT).filter(Boolean);

export function listen(program: Program, onInput: (input: Input) => void): void {
  program.on("keypress", (char, { name, ctrl, meta }) => {
    // The return key is reported twice, the second time as `enter`.
    if (name === "return") return;
    // Alt with a digit switches tabs in many terminals. Where it gets through, it must not excuse a rule.
    if (meta && name !== "escape") return;
    const isTyped = char !== undefined && /^[^\p{Cc}\p{Cs}]$/u.test(char);
    const key = isTyped ? char : name && (ctrl ? `C-${name}` : name);
    if (key) onInput({ kind: "key", key });
  });
  program.on("mouse", ({ action, button, x, y }) => {
    if (action === "mousedown" && button === "left") onInput({ kind: "click", x, y });
    if (action === "wheelup") onInput({ kind: "wheel", direction: -1 });
    if (action === "wheeldown") onInput({ kind: "wheel", direction: 1 });
  });
}
