import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import Tput from "blessed/lib/tput.js";
import Screen, { type Row } from "blessed/lib/widgets/screen.js";
import xtermDescription from "blessed/usr/xterm" with { type: "file" };
import type { Input } from "../update.ts";
import { toAscii } from "../view/ascii.ts";
import type { Line } from "../view/line.ts";
import type { Appearance } from "./appearance.ts";
import { isPinned, toCells } from "./cells.ts";
import { listen, splitAtMouseReports } from "./input.ts";

const AUTO_WRAP = "?7";

/** Takes over the terminal until `close`. */
export function openScreen(appearance: Appearance, on: { input(input: Input): void; resize(): void }) {
  // blessed misreads today's terminfo files, and looks for its fallback where it was built. Every terminal in use
  // understands the few xterm sequences needed here, so the description is embedded and TERM is never looked up.
  Tput.prototype.readTerminfo = function () {
    const description = this.parseTerminfo(readFileSync(xtermDescription), "xterm");
    // blessed compiles a function for each entry at start-up. Half of them are keys, which it never looks up.
    const output = Object.entries(description.strings).filter(([name]) => !name.startsWith("key_"));
    return { ...description, strings: Object.fromEntries(output) };
  };
  const input = new PassThrough();
  const screen = new Screen({ input, terminal: "xterm", forceUnicode: true });
  const { program } = screen;
  Object.assign(screen.tput, { colors: 256, brokenACS: true } satisfies Partial<Tput>);

  const forward = (chunk: string) => {
    for (const piece of splitAtMouseReports(chunk)) input.emit("data", Buffer.from(piece));
  };

  function take(): void {
    process.stdin.setRawMode(true).setEncoding("utf8").on("data", forward).resume();
    screen.enter();
    program.setMouse({ vt200Mouse: true, sgrMouse: true }, true);
    // Without wrapping, a row that a terminal draws too wide cannot spill into the next.
    program.resetMode(AUTO_WRAP);
  }

  function release(): void {
    program.setMode(AUTO_WRAP);
    program.disableMouse();
    screen.leave();
    program.flush();
    process.stdin.off("data", forward).pause();
    if (!process.stdin.destroyed) process.stdin.setRawMode(false);
  }

  function close(): void {
    process.off("exit", close);
    release();
    screen.destroy();
  }

  process.prependListener("exit", close);
  listen(program, on.input);
  screen.on("resize", on.resize);
  take();

  return {
    size: () => ({ columns: screen.cols, rows: screen.rows }),
    /** Writes only the cells that differ from what the terminal shows. */
    draw(lines: Line[]): void {
      for (const [y, line] of lines.entries()) {
        const cells = toCells(appearance.ascii ? toAscii(line) : line, appearance.color);
        const [held, shown] = [screen.lines[y], screen.olines[y]];
        if (!held || !shown || Bun.deepEquals(cells, [...held])) continue;
        // blessed skips unchanged cells by counting them, which goes wrong beside a character of another width.
        if (cells.some(isPinned) || held.some(isPinned)) for (const cell of shown) cell[0] = -1;
        screen.lines[y] = Object.assign(cells.slice(0, shown.length), { dirty: true }) satisfies Row;
      }
      screen.render();
      program.flush();
    },
    clear: () => screen.realloc(),
    ring: () => program.bell(),
    /** Hands the terminal to the shell, and returns when the shell hands it back. */
    suspend(): void {
      if (process.platform === "win32") return;
      release();
      process.kill(process.pid, "SIGTSTP");
      take();
    },
    close,
  };
}
