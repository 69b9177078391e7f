import type { Env } from "../../base/settings/places.ts";
import type { Alert } from "./alert.ts";

const BELL = "\x07";
const osc = (...fields: (string | number)[]) => `\x1b]${fields.join(";")}${BELL}`;

/** Asks the terminal to show a tidied alert, in the one dialect that it speaks: some would show two twice. */
export function terminalSequence(alert: Alert, env: Env): string {
  // A semicolon would start another field.
  const title = alert.title.replaceAll(";", ",");
  const message = alert.message.replaceAll(";", ",");
  const terminal = `${env.TERM} ${env.TERM_PROGRAM} ${env.LC_TERMINAL}`;
  if (/kitty/i.test(terminal)) return osc(99, "", `${title}: ${message}`);
  if (/ghostty|wezterm|foot|rxvt/i.test(terminal)) return osc(777, "notify", title, message);
  // Some terminals take a number at the start of OSC 9 for a command.
  const sequence = osc(9, `${/^\d/.test(title) ? "overseer: " : ""}${title}: ${message}`);
  return /iterm/i.test(terminal) ? sequence : sequence + BELL;
}
