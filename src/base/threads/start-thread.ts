/** The modules that run as threads, by their paths from `src/`. No import reaches them, so the build is given this list. */
export const THREADS = {
  scan: "evidence/git/worktree/stat-thread.ts",
  replay: "cli/commands/replay/replay-thread.ts",
} as const;

/** Throws where no thread can be had, as under a limit on processes. */
export function startThread(name: keyof typeof THREADS): Worker {
  return new Worker(
    Bun.isStandaloneExecutable ? `./${THREADS[name]}` : new URL(`../../${THREADS[name]}`, import.meta.url).href,
  );
}
