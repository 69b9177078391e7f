import { readFileSync } from "node:fs";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import * as z from "zod/mini";
import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import { readText } from "../../../base/files/read.ts";

const settingsSchema = z.looseObject({
  hooks: z.optional(z.record(z.string(), z.unknown())),
});
export type ClaudeSettings = z.infer<typeof settingsSchema>;

/** The file's text with its byte-order mark, so that writing it back changes nothing. Null if there is no file. */
export function readVerbatim(path: string): string | null {
  const text = readText(path);
  if (text === null) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch {
    throw new CannotCheck(`${path} is not saved as UTF-8`);
  }
}

/** As strict as Claude Code, which discards the whole file over one comment or trailing comma. */
export function parseSettings(text: string): ClaudeSettings {
  const json = text.replace(/^\ufeff/, "");
  if (json.trim() === "") return {};
  const errors: ParseError[] = [];
  parse(json, errors, { disallowComments: true });
  if (errors[0]) throw new CannotCheck(`settings.json is not JSON: ${describe(errors[0], json)}`);
  const settings = settingsSchema.safeParse(JSON.parse(json)).data;
  if (!settings) throw new CannotCheck('settings.json must hold one JSON object, and so must "hooks" in it');
  return settings;
}

function describe({ error, offset }: ParseError, json: string): string {
  const before = json.slice(0, offset);
  const code = printParseErrorCode(error);
  const lineAfter = (text: string) => `line ${text.split("\n").length}`;
  if (code === "InvalidCommentToken") return `${lineAfter(before)} has a comment`;
  if (before.trimEnd().endsWith(",") && /[\]}]/.test(json.charAt(offset)))
    return `${lineAfter(before.trimEnd())} has a trailing comma`;
  return `${lineAfter(before)} cannot be parsed (${code})`;
}
