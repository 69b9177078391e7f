import { folderOf } from "../file-names.ts";
import type { Repository } from "../repository.ts";
import {
  compilePattern,
  type Matching,
  namesOf,
  type PathPattern,
  readInfoPatterns,
  readUserPatterns,
  rulesByFolder,
} from "./pattern-files.ts";

interface Rule {
  matches: PathPattern;
  ignores: boolean;
}

export type IgnoreTest = (path: string, isDirectory: boolean) => boolean;

/** Whether the rules ignore a path or a folder above it, tracked or not. Each rule file is read when first needed. */
export function loadIgnoreRules(repository: Repository): IgnoreTest {
  const parse = (text: string, depth: number) => parseRules(repository, text, depth);
  const outermost = () => [
    ...parse(readUserPatterns(repository, "core.excludesfile", "ignore"), 0),
    ...parse(readInfoPatterns(repository, "exclude"), 0),
  ];
  return ignoreTest(repository, rulesByFolder(repository, ".gitignore", outermost, parse));
}

/** The same for one .gitignore at the root, given as text. */
export function ignoreTestOf(text: string): IgnoreTest {
  const exactly = { ignoreCase: false };
  const rules = parseRules(exactly, text, 0);
  return ignoreTest(exactly, () => rules);
}

function parseRules(matching: Matching, text: string, depth: number): Rule[] {
  return text
    .split(/\r?\n/)
    .map(withoutTrailingSpaces)
    .filter((line) => line !== "" && line[0] !== "#")
    .map((line) => ({ matches: compilePattern(matching, line.replace(/^!/, ""), depth), ignores: line[0] !== "!" }));
}

function ignoreTest(matching: Matching, rulesIn: (folder: string) => Rule[]): IgnoreTest {
  const ignoredFolders = new Map([["", false]]);
  const judgeFolder = (folder: string) => isIgnored(folder.slice(0, -1), true);

  function isIgnored(path: string, isDirectory: boolean): boolean {
    const folder = folderOf(path);
    if (ignoredFolders.getOrInsertComputed(folder, judgeFolder)) return true;
    const names = namesOf(matching, path);
    return rulesIn(folder).findLast((rule) => rule.matches(names, isDirectory))?.ignores ?? false;
  }
  return isIgnored;
}

function withoutTrailingSpaces(line: string): string {
  let end = 0;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === "\\") end = ++at + 1;
    else if (line[at] !== " ") end = at + 1;
  }
  return line.slice(0, end);
}
