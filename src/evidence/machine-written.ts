import type { FileChange } from "./changes/file-change.ts";

const LOCKFILE = /(^|\/)([^/]*[.-]lock(\.json|\.ya?ml|b|file)?|go\.sum|npm-shrinkwrap\.json)$/;
const GENERATED =
  /(^|\/)(node_modules|vendor|__generated__)\/|\.(min\.(js|css)|map|pb\.go|g\.dart|generated\.\w+)$|_pb2\.py$/;
const MINIFIED_LINE_CHARS = 1000;

export function isMachineWritten({ path, hunks }: Pick<FileChange, "path" | "hunks">): boolean {
  if (LOCKFILE.test(path) || GENERATED.test(path)) return true;
  let [lineCount, chars] = [0, 0];
  for (const { lines } of hunks) {
    lineCount += lines.length;
    for (const line of lines) chars += line.length;
  }
  return !/\.(md|txt|rst)$/i.test(path) && chars > MINIFIED_LINE_CHARS * Math.max(1, lineCount);
}
