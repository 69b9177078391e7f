import { fileTypeOf } from "../../base/files/file-types.ts";

const RULE_FILE = /^(?<dir>.*?\/)??(?:(?:\.claude\/)?(?:CLAUDE(?:\.local)?|AGENTS)\.md$|\.claude\/rules\/)/is;

/** The directory that a file would hold rules for, going by its name alone. Null for any other file. */
export function governedDirectory(path: string): string | null {
  const match = /\.md$/i.test(path) ? RULE_FILE.exec(path.replaceAll("\\", "/")) : null;
  return match && (match.groups?.dir ?? "");
}

/** Whether Claude Code looks for rules under this name. A file of any other name can still be imported. */
export const mayBeRuleFile = (path: string): boolean => governedDirectory(path) !== null;

/** Whether a loaded file is written to be obeyed. An imported `package.json` is background, and changes all the time. */
export const isProse = (path: string): boolean => fileTypeOf(path) === "prose" || /(?:^|[\\/])[^.\\/]+$/.test(path);
