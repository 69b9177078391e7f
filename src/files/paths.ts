import nodePath from "node:path";

/** `path` from `directory` with forward slashes: empty for the directory itself, null for a path outside it. */
export function pathWithin(directory: string, path: string, platform = nodePath): string | null {
  const parts = platform.relative(directory, path).split(platform.sep);
  // On Windows a path on another drive has no relative form.
  return parts[0] === ".." || platform.isAbsolute(parts.join(platform.sep)) ? null : parts.join("/");
}
