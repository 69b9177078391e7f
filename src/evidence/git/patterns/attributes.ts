import { folderOf } from "../file-names.ts";
import type { Repository } from "../repository.ts";
import {
  compilePattern,
  namesOf,
  type PathPattern,
  readInfoPatterns,
  readUserPatterns,
  rulesByFolder,
} from "./pattern-files.ts";

/** Set (true), unset (false), given a value, or not specified. */
type Value = string | boolean | undefined;
export type Attributes = Map<string, Value>;
type Assignment = [name: string, value: Value];

interface Rule {
  matches: PathPattern;
  assignments: Assignment[];
}

const LINE = /^\s*(?:"((?:\\.|[^"\\])*)"|([^\s#!]\S*))(.*)/;
const MACRO = "[attr]";
const BUILT_IN = `${MACRO}binary -diff -merge -text`;

export function loadAttributes(repository: Repository): (path: string) => Attributes {
  const macros = new Map<string, Assignment[]>();
  const parse = (text: string, depth: number): Rule[] =>
    text.split("\n").flatMap((line) => {
      const [, quoted, pattern = quoted && unquote(quoted), rest = ""] = LINE.exec(line) ?? [];
      if (!pattern) return [];
      const assignments = (rest.match(/\S+/g) ?? []).map(parseAssignment);
      if (!pattern.startsWith(MACRO)) return [{ matches: compilePattern(repository, pattern, depth), assignments }];
      if (depth === 0) macros.set(pattern.slice(MACRO.length), assignments);
      return [];
    });
  const outermost = () => parse(`${BUILT_IN}\n${readUserPatterns(repository, "core.attributesfile", "attributes")}`, 0);
  const rulesIn = rulesByFolder(repository, ".gitattributes", outermost, parse);
  let strongest: Rule[] | undefined;

  return (path) => {
    const inTree = rulesIn(folderOf(path));
    strongest ??= parse(readInfoPatterns(repository, "attributes"), 0);
    const attributes: Attributes = new Map();
    const assign = (assignments: Assignment[]) => {
      for (const [name, value] of assignments.toReversed()) {
        if (attributes.has(name)) continue;
        attributes.set(name, value);
        if (value === true) assign(macros.get(name) ?? []);
      }
    };
    const names = namesOf(repository, path);
    assign([...inTree, ...strongest].flatMap((rule) => (rule.matches(names, false) ? rule.assignments : [])));
    return attributes;
  };
}

function parseAssignment(word: string): Assignment {
  if (word[0] === "-") return [word.slice(1), false];
  if (word[0] === "!") return [word.slice(1), undefined];
  const equals = word.indexOf("=");
  return equals === -1 ? [word, true] : [word.slice(0, equals), word.slice(equals + 1)];
}

function unquote(quoted: string): string {
  const bytes = Buffer.from(quoted)
    .toString("latin1")
    .replace(/\\(?:([0-7]{3})|(.))/g, (_, octal, letter) => {
      if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
      return letter === "t" ? "\t" : letter;
    });
  return Buffer.from(bytes, "latin1").toString();
}
