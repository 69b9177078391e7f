const args = process.argv.slice(2);
// An older client ignores a hook's `args`, and starts the program bare with the payload piped in.
const isHook = args.length === 0 ? !(await import("node:tty")).isatty(0) : args.join() === "--hook";

if (isHook) await (await import("./hooks/serve-hook.ts")).serveHook();
else {
  // The executable starts out slow to compile its code, which suits only a hook.
  Bun.unsafe.setJITPolicy(1);
  process.exitCode = await (await import("./cli/run-cli.ts")).runCli(args);
}

export {};
