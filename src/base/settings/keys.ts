import { join } from "node:path";
import { CannotCheck } from "../errors/cannot-check.ts";
import type { ConfigFile } from "./config-file.ts";
import { firstGiven } from "./first-given.ts";
import type { Env } from "./places.ts";
import type { ReviewerName } from "./reviewers.ts";
import type { Settings } from "./table.ts";

export interface ApiKey {
  value: string;
  source: string;
  /** The one server that the key was given for, where `--set-key` noted it. */
  origin?: string;
}

/**
 * Each reviewer has places of its own, so that no key reaches another vendor. OPENAI_API_KEY is left alone on purpose:
 * it is usually meant for OpenAI itself, and `base_url` may name anybody's server.
 */
export const KEY_PLACES = {
  gemini: { file: ".key", variables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"] },
  vertex: { file: ".key-vertex", variables: ["OVERSEER_VERTEX_KEY"] },
  openai: { file: ".key-openai", variables: ["OVERSEER_OPENAI_KEY"] },
} as const;
export type KeyedReviewer = keyof typeof KEY_PLACES;

export const GEMINI_PLUGIN_VARIABLE = "CLAUDE_PLUGIN_OPTION_GEMINI_API_KEY";
export const GEMINI_KEY_PAGE = "https://aistudio.google.com/apikey";

export const takesKey = (reviewer: ReviewerName): reviewer is KeyedReviewer => Object.hasOwn(KEY_PLACES, reviewer);

export const keyPath = (dataDir: string, reviewer: KeyedReviewer): string => join(dataDir, KEY_PLACES[reviewer].file);

export function resolveKey(
  reviewer: KeyedReviewer,
  env: Env,
  config: ConfigFile,
  readKeyFile: () => string | null,
): ApiKey | null {
  const { file, variables } = KEY_PLACES[reviewer];
  const places = variables.map((name): [string, unknown] => [name, env[name]]);
  if (reviewer === "gemini")
    places.push(["plugin option", env[GEMINI_PLUGIN_VARIABLE]], ["config.json", config.values.get("api_key")]);
  const key = firstGiven(places) ?? withOrigin(firstGiven([[file, readKeyFile()]]));
  if (key && !couldBeKey(key.value))
    throw new CannotCheck(
      `the key from ${key.source} is not used: it must stand alone, with no name, quotes or spaces`,
    );
  return key;
}

/** A key file may name its server on a second line. */
function withOrigin(key: ApiKey | null): ApiKey | null {
  const [, value, origin] = /^(\S+)\s+(https?:\/\/\S+)$/.exec(key?.value ?? "") ?? [];
  return key && value && origin ? { ...key, value, origin } : key;
}

export type Keys = Partial<Record<ReviewerName, ApiKey>>;

/** The key that may be sent under these settings. One given for another server is held back. */
export function keyFor(keys: Keys, { reviewer, base_url }: Pick<Settings, "reviewer" | "base_url">): ApiKey | null {
  const key = keys[reviewer];
  return key && (key.origin === undefined || key.origin === URL.parse(base_url)?.origin) ? key : null;
}

/** Vendors change their prefixes, so only what can be no key at all is refused. */
export const couldBeKey = (text: string): boolean => /^[\w.~+/:-]+=*$/.test(text);
