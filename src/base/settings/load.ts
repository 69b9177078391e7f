import { reasonOf } from "../errors/cannot-check.ts";
import { readOwnersText } from "../files/read.ts";
import { CHECK_NAMES, unknownChecks } from "./check-names.ts";
import { type ConfigFile, readConfigFile } from "./config-file.ts";
import { firstGiven } from "./first-given.ts";
import { type ApiKey, KEY_PLACES, type KeyedReviewer, type Keys, keyFor, keyPath, resolveKey } from "./keys.ts";
import { type Env, findPlaces, type Places } from "./places.ts";
import { PER_REVIEWER_SETTINGS, REVIEWER_DEFAULTS, type ReviewerName } from "./reviewers.ts";
import { DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS, type SettingName, type Settings } from "./table.ts";

export type { ApiKey };

export interface ResolvedSettings {
  settings: Settings;
  sources: Record<SettingName, string>;
  /** Malformed values and unknown keys, each a sentence for the owner. */
  problems: string[];
}

export interface Configuration extends ResolvedSettings {
  places: Places;
  /** The chosen reviewer's key. */
  key: ApiKey | null;
  /** Every reviewer's key. A turn keeps the reviewer that it began with, which need not be the chosen one any more. */
  keys: Keys;
}

export function loadConfiguration(env: Env): Configuration {
  const places = findPlaces(env);
  const file = readConfigFile(places.dataDir);
  const resolved = resolveSettings(env, file);
  const keys: Keys = {};
  for (const reviewer of Object.keys(KEY_PLACES) as KeyedReviewer[]) {
    try {
      const key = resolveKey(reviewer, env, file, () => readOwnersText(keyPath(places.dataDir, reviewer)));
      if (key) keys[reviewer] = key;
    } catch (error) {
      if (reviewer === resolved.settings.reviewer) resolved.problems.push(reasonOf(error));
    }
  }
  return { ...resolved, places, keys, key: keyFor(keys, resolved.settings) };
}

export function resolveSettings(env: Env, file: ConfigFile): ResolvedSettings {
  const chosen = resolveEach(env, file);
  const { reviewer } = chosen.settings;
  const isUnreadable =
    chosen.malformed.includes("reviewer") || (file.hidesReviewer && chosen.sources.reviewer === "default");
  const inEffect = isUnreadable ? "unknown" : reviewer;
  const values = valuesFor(inEffect, file);
  const { settings, sources, problems } =
    values.size === file.values.size ? chosen : resolveEach(env, { ...file, values });
  settings.reviewer = inEffect;
  for (const name of ["model", "base_url"] as const) {
    // A copy of the example file spells out Gemini's defaults, and they are no choice for another reviewer.
    if (inEffect === "gemini" || settings[name] !== DEFAULT_SETTINGS[name]) continue;
    settings[name] = REVIEWER_DEFAULTS[inEffect][name];
    sources[name] = "default";
  }
  return { settings, sources, problems };
}

/** The reviewer that config.json's `model` and `base_url` were written for. */
export const reviewerOfFile = ({ values }: ConfigFile): string =>
  firstGiven([["", values.get("reviewer")]])?.value.toLowerCase() ?? DEFAULT_SETTINGS.reviewer;

/** When a variable picks another reviewer than the file does, the file's address must not get that reviewer's key. */
function valuesFor(reviewer: ReviewerName, file: ConfigFile): ConfigFile["values"] {
  if (reviewerOfFile(file) === reviewer) return file.values;
  return new Map([...file.values].filter(([name]) => !PER_REVIEWER_SETTINGS.some((own) => own === name)));
}

function resolveEach(env: Env, file: ConfigFile): ResolvedSettings & { malformed: SettingName[] } {
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  const sources = {} as Record<SettingName, string>;
  const malformed: SettingName[] = [];
  const unknownKeys = [...file.values.keys()].filter((key) => !Object.hasOwn(SETTINGS, key) && key !== "api_key");
  const problems = [
    file.problems,
    unknownKeys.map((key) => `config.json has an unknown key, ${JSON.stringify(key)}`),
  ].flat();
  for (const name of SETTING_NAMES) {
    const variable = `OVERSEER_${name.toUpperCase()}`;
    const given = firstGiven([
      [`environment (${variable})`, env[variable]],
      ["plugin option", env[`CLAUDE_PLUGIN_OPTION_${name.toUpperCase()}`]],
      ["config.json", file.values.get(name)],
    ]);
    const parsed = given && SETTINGS[name].schema().safeParse(given.value);
    sources[name] = given && parsed?.success ? given.source : "default";
    if (parsed?.success) settings[name] = parsed.data;
    else if (given) {
      const outcome = name === "reviewer" ? "no model is asked" : "the default is used";
      malformed.push(name);
      problems.push(`${name} from ${given.source} is malformed, so ${outcome}: it must be ${SETTINGS[name].expects}`);
    }
  }
  for (const name of ["warn_only", "skip_checks"] as const) {
    for (const check of unknownChecks(settings[name] as string | null))
      problems.push(
        `${name} names an unknown check, ${JSON.stringify(check)}. The checks are ${CHECK_NAMES.join(", ")}`,
      );
  }
  return { settings: settings as Settings, sources, problems, malformed };
}
