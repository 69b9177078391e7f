import type { Hunk } from "../../evidence/changes/file-change.ts";
import * as syntax from "./syntax.ts";
import { essentials, type Lexed, lex } from "./tokens.ts";

export interface Line extends Lexed {
  text: string;
  /** In the new file. A removed line has the number of the line that took its place. */
  number: number;
  /** False for the context around a change. */
  isChanged: boolean;
}

/** The lines that a formatter might have put on one. */
export interface Statement extends Lexed {
  lines: Line[];
  line: number;
  /** The same for two statements that differ in layout alone. */
  key: string;
  /** The statement that it is indented under, if the hunk shows it. */
  parent: Statement | null;
  /** The name of the test that it declares. */
  declares: string | null;
  /** The name of the test, or else the function or group, that it belongs to. */
  test: string | null;
}

const MOST_LINES = 60;

/** The statements of a hunk before the change ("-") or after it ("+"). */
export function readStatements(hunk: Hunk, side: "-" | "+", path: string): Statement[] {
  const statements = joinLines(readLines(hunk, side, path), path)
    .map(toStatement)
    .filter(({ bare }) => bare !== "{");
  const open: Statement[] = [];
  let annotations: Statement[] = [];
  for (const statement of statements) {
    while (open.length > 0 && indentOf(open.at(-1)) >= indentOf(statement)) open.pop();
    statement.parent = open.at(-1) ?? null;
    open.push(statement);
    const name = functionName(statement);
    const isAnnotated = [...annotations.slice(-20), statement].some(({ bare }) => syntax.TEST_ANNOTATION.test(bare));
    const isTest = isAnnotated || syntax.TEST_FUNCTION_NAME.test(name ?? "");
    statement.declares = syntax.TITLED_TEST.exec(statement.code)?.[2] ?? (isTest ? name : null);
    const group = syntax.TITLED_GROUP.exec(statement.code)?.[2] ?? /\bclass (\w+)/.exec(statement.bare)?.[1];
    statement.test = statement.declares ?? group ?? name ?? statement.parent?.test ?? null;
    if (name === null && syntax.ANNOTATION.test(statement.bare)) annotations.push(statement);
    else {
      for (const annotation of annotations) annotation.test = statement.test;
      annotations = [];
    }
  }
  return statements.filter(({ key }) => key !== "" && key !== "end");
}

export const textOf = (statements: Statement[]): string =>
  statements.flatMap(({ lines }) => lines.map(({ text }) => text)).join("\n");

/** From the innermost outwards. */
export function ancestorsOf({ parent }: Statement): Statement[] {
  const ancestors: Statement[] = [];
  for (let next = parent; next && ancestors.length < 20; next = next.parent) ancestors.push(next);
  return ancestors;
}

function readLines(hunk: Hunk, side: string, path: string): Line[] {
  const lines: Line[] = [];
  let number = Math.max(hunk.newStart, 1);
  let inComment = false;
  for (const raw of hunk.lines) {
    if (raw[0] === " " || raw[0] === side) {
      const text = raw
        .slice(1)
        .replace(/^\ufeff/, "")
        .trimEnd();
      inComment ||= /^\s*(?:\/\*|=begin)/.test(text) && !text.includes("*/");
      const isProse = inComment || /^\s*\*(?: |\/|$)/.test(text);
      const lexed = lex(isProse ? "" : text, path);
      if (text.includes("*/") || text === "=end") inComment = false;
      if (lexed.tokens.length > 0) lines.push({ ...lexed, text, number, isChanged: raw[0] === side });
    }
    if (raw[0] === " " || raw[0] === "+") number++;
  }
  return lines;
}

/** A brace after these opens a value. Any other opens a block, which ends the statement. */
const OPENS_VALUE = /(?:^|[(,=:[\w\]]|return |[,=:] |\bnew [\w<>[\]()]+ )\{$/;

function joinLines(lines: Line[], path: string): Line[][] {
  const groups: Line[][] = [];
  let depth = 0;
  for (const line of lines) {
    const group = groups.at(-1);
    const previous = group?.at(-1)?.bare ?? "";
    const continues =
      depth > 0 || /^(?:\??\.\w|->|&&|[|>?:])/.test(line.bare) || /(?:[=\\.+<]|=>|&&|\|\|)$/.test(previous);
    if (group && continues && group.length < MOST_LINES) group.push(line);
    else {
      groups.push([line]);
      depth = 0;
    }
    for (const token of line.tokens)
      depth = Math.max(0, depth + Number("([{".includes(token)) - Number(")]}".includes(token)));
    const opensBlock = line.bare.endsWith("{") && !path.endsWith(".py") && !OPENS_VALUE.test(line.bare);
    if (opensBlock || (line.bare === "{" && groups.at(-1)?.length === 1 && !previous.endsWith(","))) depth = 0;
  }
  return groups;
}

function toStatement(lines: Line[]): Statement {
  const tokens = essentials(lines.flatMap((line) => line.tokens));
  const joined = (field: "code" | "bare") =>
    lines
      .map((line) => line[field])
      .join(" ")
      .slice(0, 2000)
      .replace(/(?<=[([]) | (?=[.)\]])/g, "");
  const line = (lines.find(({ isChanged }) => isChanged) ?? lines[0])?.number ?? 1;
  const place = { parent: null, declares: null, test: null };
  return { lines, line, tokens, key: tokens.join(" "), code: joined("code"), bare: joined("bare"), ...place };
}

const indentOf = (statement: Statement | undefined) => statement?.lines[0]?.text.search(/\S/) ?? 0;

function functionName({ bare, code }: Statement): string | null {
  const name = syntax.FUNCTION.exec(bare)?.slice(1).find(Boolean) ?? null;
  // Kotlin names a test in backticks.
  return name === '""' ? (/`(.+?)`/.exec(code)?.[1] ?? null) : name;
}
