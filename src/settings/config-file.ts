import { join } from "node:path";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { reasonOf } from "../files/cannot-check.ts";
import { readText } from "../files/read.ts";

export interface ConfigFile {
  /** By bare, lower-case key. */
  values: Map<string, unknown>;
  problem: string | null;
}

export const configPath = (dataDir: string): string => join(dataDir, "config.json");

export function readConfigFile(dataDir: string): ConfigFile {
  try {
    return parseConfig(readText(configPath(dataDir)) ?? "");
  } catch (error) {
    return { values: new Map(), problem: reasonOf(error) };
  }
}

export function parseConfig(text: string): ConfigFile {
  const errors: ParseError[] = [];
  const parsed: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const ignored = (why: string) => ({ values: new Map(), problem: `config.json is ignored: ${why}` });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    return ignored(`line ${line} is not JSON (${printParseErrorCode(errors[0].error)})`);
  }
  if (typeof parsed !== "object" || Array.isArray(parsed)) return ignored("it must hold one JSON object");
  const bare = (key: string) =>
    key
      .trim()
      .toLowerCase()
      .replace(/^overseer_/, "");
  const entries = Object.entries(parsed as object).map(([key, value]) => [bare(key), value] as const);
  return { values: new Map(entries), problem: null };
}
