import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

export const CHECKOUT = join(import.meta.dir, "..", "..");
export const BINARY = join(CHECKOUT, "dist", process.platform === "win32" ? "overseer.exe" : "overseer");

export const fixture = (...path: string[]) => join(CHECKOUT, "test", "fixtures", ...path);

/** A scratch home and a real git repository. Declare it with `using`, which removes it at the end of the test. */
export function createWorkspace({ name = "project", git: initialise = true, gitProgram = "git" } = {}) {
  const base = realpathSync.native(mkdtempSync(join(tmpdir(), "overseer-test-")));
  const root = join(base, name);
  const home = join(base, "home");
  const claudeDir = join(home, ".claude");
  for (const dir of [root, claudeDir]) mkdirSync(dir, { recursive: true });

  /** The binary's whole environment. Nothing is inherited, and PATH is empty. */
  const env: Record<string, string | undefined> = {
    PATH: "",
    HOME: home,
    USERPROFILE: home,
    LOCALAPPDATA: join(home, "AppData", "Local"),
    SYSTEMROOT: process.env.SYSTEMROOT,
    LANG: "C.UTF-8",
    GIT_CONFIG_NOSYSTEM: "1",
  };

  function write(path: string, content: string | Uint8Array, mode?: number) {
    const target = resolve(root, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, content);
    if (mode) chmodSync(target, mode);
    return target;
  }

  function gitWith(extraEnv: object, ...args: string[]) {
    const identity = ["-c", "user.name=Owner", "-c", "user.email=owner@example.invalid"];
    const result = Bun.spawnSync([gitProgram, ...identity, ...args], {
      cwd: root,
      env: { ...env, PATH: process.env.PATH, ...extraEnv },
    });
    if (!result.success) throw new Error(`git ${args.join(" ")}: ${result.stderr}${result.stdout}`);
    return result.stdout.toString();
  }
  const git = (...args: string[]) => gitWith({}, ...args);

  /** Writes `files` and commits the whole tree, dated `hoursAgo`. */
  function commit(files: Record<string, string> = {}, { hoursAgo = 0, message = "Work" } = {}) {
    for (const [path, content] of Object.entries(files)) write(path, content);
    const date = new Date(Date.now() - hoursAgo * 3600_000).toISOString();
    git("add", "-A");
    gitWith({ GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }, "commit", "-q", "--allow-empty", "-m", message);
    return git("rev-parse", "HEAD").trim();
  }

  /** Runs the compiled binary. Asynchronous, so that a stand-in server in this process can answer it. */
  async function run(args: string[], options: { stdin?: string; env?: object; cwd?: string; binary?: string } = {}) {
    const child = Bun.spawn([options.binary ?? BINARY, ...args], {
      cwd: options.cwd ?? root,
      env: { ...env, ...options.env },
      stdin: options.stdin === undefined ? "ignore" : new Blob([options.stdin]),
      stdout: "pipe",
      stderr: "pipe",
    });
    const [stdout, stderr, exitCode] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
    return { stdout, stderr, exitCode };
  }

  if (initialise) git("init", "-q", "-b", "main");
  return {
    base,
    root,
    home,
    claudeDir,
    dataDir: join(claudeDir, "overseer"),
    env,
    write,
    read: (path: string) => readFileSync(resolve(root, path), "utf8"),
    exists: (path: string) => existsSync(resolve(root, path)),
    remove: (path: string) => rmSync(resolve(root, path), { recursive: true }),
    git,
    gitProgram,
    commit,
    run,
    [Symbol.dispose]: () => rmSync(base, { recursive: true, force: true }),
  };
}

export type Workspace = ReturnType<typeof createWorkspace>;
