import { BINARY } from "../../helpers/workspace.ts";

/** Runs the binary on a pseudo-terminal, and types `keys` once it has written something. */
export async function runOnTerminal(workspace, args, keys = "") {
  let screen = "";
  const closed = Promise.withResolvers();
  const child = Bun.spawn([BINARY, ...args], {
    cwd: workspace.root,
    env: workspace.env,
    terminal: {
      data(terminal, bytes) {
        if (screen === "" && keys) terminal.write(keys);
        screen += Buffer.from(bytes);
      },
      exit: () => closed.resolve(),
    },
  });
  const [exitCode] = await Promise.all([child.exited, closed.promise]);
  child.terminal.close();
  return { screen, exitCode };
}
