import { join } from "node:path";
import type { ParseError } from "jsonc-parser";
// The package's entry point also builds tables for its formatter, which every hook would wait for.
import { getNodeValue, parseTree } from "jsonc-parser/lib/esm/impl/parser.js";
import { reasonOf } from "../errors/cannot-check.ts";
import { readText } from "../files/read.ts";

export interface ConfigFile {
  /** By bare, lower-case key. */
  values: Map<string, unknown>;
  problems: string[];
  /** The file is ignored, and it may name a reviewer other than the default. */
  hidesReviewer: boolean;
}

export const configPath = (dataDir: string): string => join(dataDir, "config.json");

export function readConfigFile(dataDir: string): ConfigFile {
  try {
    return parseConfig(readText(configPath(dataDir)) ?? "");
  } catch (error) {
    return { values: new Map(), problems: [reasonOf(error)], hidesReviewer: true };
  }
}

export function parseConfig(text: string): ConfigFile {
  const ignored = (why: string) => ({
    values: new Map(),
    problems: [`config.json is ignored: ${why}`],
    hidesReviewer: OTHER_REVIEWER.test(text.replaceAll("\0", "")),
  });
  // UTF-16, as Windows PowerShell writes it.
  if (text.includes("\0")) return ignored("it is not saved as UTF-8");
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
    return ignored(`line ${line} is not JSON`);
  }
  if (tree && tree.type !== "object") return ignored("it must hold one JSON object");

  const entries = (tree?.children ?? [])
    .map((property) => property.children?.map(getNodeValue) as [string, unknown])
    .map(([key, value]) => [bareKey(key), value] as const)
    // A null left over from the example must not undo a line that was added above it.
    .filter(([key, value]) => value !== null && !COMMENT_KEY.test(key));
  const repeated = [...Map.groupBy(entries, ([key]) => key)].filter(([, group]) => group.length > 1);
  return {
    values: new Map(entries),
    problems: repeated.map(([key]) => `config.json gives ${JSON.stringify(key)} more than once, and the last counts`),
    hidesReviewer: false,
  };
}

const OTHER_REVIEWER = /reviewer\W?\s*[:=]\W*(?!gemini\b|null\b)\w/i;

/** How people write a remark where they expect JSON to allow none: `"_comment"`, `"//"`, `"$schema"`. */
const COMMENT_KEY = /^[_/$#]/;

export const bareKey = (key: string): string =>
  key
    .trim()
    .toLowerCase()
    .replace(/^overseer_/, "");
