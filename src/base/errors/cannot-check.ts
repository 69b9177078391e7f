/** A fact could not be established. The message is written for the owner and names the cause. */
export class CannotCheck extends Error {
  override name = "CannotCheck";
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Whether a system call failed only because nothing is at that path. */
export function isMissing(error: unknown): boolean {
  const code = (error as NodeJS.ErrnoException | null)?.code;
  return code === "ENOENT" || code === "ENOTDIR";
}

/** For a fact that only refines a result, so that failing to get it need not be reported. */
export function orElse<T, F>(read: () => T, fallback: F): T | F {
  try {
    return read();
  } catch {
    return fallback;
  }
}
