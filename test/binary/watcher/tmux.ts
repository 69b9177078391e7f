import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandLine } from "../../../src/hosts/claude-code/install/command-line.ts";
import { BINARY, type Workspace } from "../../helpers/workspace.ts";
import { locate } from "../../unit/cli/watcher/viewer.ts";

const PATIENCE_MS = 15_000;

/** Waits until `read` gives a text that matches, and returns it. */
export async function until(read: () => string, expected: string | RegExp) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await Bun.sleep(20)) {
    const text = read();
    if (typeof expected === "string" ? text.includes(expected) : expected.test(text)) return text;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${expected} in:\n${text}`);
  }
}

/** A shell in a tmux server of its own. Declare it with `using`, which ends the server. */
export function openTerminal(workspace: Workspace, { columns = 80, rows = 24 } = {}) {
  const socket = join(workspace.base, "tmux");
  const pidFile = join(workspace.base, "pid");
  const env = { ...workspace.env, PATH: process.env.PATH, PS1: "$ " };

  function tmux(...args: (string | number)[]) {
    const result = Bun.spawnSync(["tmux", "-u", "-S", socket, ...args.map(String)], { cwd: workspace.root, env });
    if (!result.success) throw new Error(`tmux ${args.join(" ")}: ${result.stderr}`);
    return result.stdout.toString();
  }
  const screen = () => tmux("capture-pane", "-p");
  const type = (text: string) => tmux("send-keys", "-l", "--", text);
  const enter = (command: string) => type(`${command}\r`);
  const mouse = (button: number, { x, y }: { x: number; y: number }) => `\x1b[<${button};${x + 1};${y + 1}M`;

  const config = workspace.write(join(workspace.base, "tmux.conf"), "set -g status off\n");
  tmux("-f", config, "new-session", "-d", "-x", columns, "-y", rows, "bash", "--norc");

  return {
    socket,
    tmux,
    screen,
    type,
    enter,
    /** Starts the compiled watcher from the shell, with an empty PATH. `through` is a command that runs it. */
    watch({ args = [] as string[], env: extra = {}, through = [] as string[], program = [BINARY] } = {}) {
      const variables = Object.entries({ ...extra, PATH: "" }).map(([name, value]) => `${name}=${value}`);
      const command = commandLine([
        ...through,
        "env",
        ...variables,
        ...program,
        "--watch",
        "--interval",
        "0.05",
        ...args,
      ]);
      const script = workspace.write(`${pidFile}.sh`, `echo $$ > ${commandLine([pidFile])}\nexec ${command}\n`);
      enter(`sh ${commandLine([script])}; echo "exit=$?"`);
      return until(screen, "? help");
    },
    signal: (name: string) => process.kill(Number(readFileSync(pidFile, "utf8")), name),
    press: (...keys: string[]) => tmux("send-keys", ...keys),
    shows: (expected: string | RegExp) => until(screen, expected),
    format: (format: string) => tmux("display-message", "-p", format).trim(),
    clickOn(text: string) {
      const press = mouse(0, locate(screen().split("\n"), text));
      type(press + press.replace("M", "m"));
    },
    /** All the turns arrive in one chunk, as those of a fast wheel do. */
    wheel: (turns: number) => type(mouse(turns > 0 ? 65 : 64, { x: 50, y: 10 }).repeat(Math.abs(turns))),
    [Symbol.dispose]: () => void tmux("kill-server"),
  };
}
