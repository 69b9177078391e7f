import { join } from "node:path";
import { CannotCheck, reasonOf } from "../errors/cannot-check.ts";
import { readText } from "../files/read.ts";
import { type ConfigFile, readConfigFile } from "./config-file.ts";
import { type Env, findPlaces, type Places } from "./places.ts";
import { DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS, type SettingName, type Settings } from "./table.ts";

export interface ApiKey {
  value: string;
  source: string;
}

export interface ResolvedSettings {
  settings: Settings;
  sources: Record<SettingName, string>;
  /** Malformed values and unknown keys, each a sentence for the owner. */
  problems: string[];
}

export interface Configuration extends ResolvedSettings {
  places: Places;
  key: ApiKey | null;
}

export const keyPath = (dataDir: string): string => join(dataDir, ".key");

export function loadConfiguration(env: Env): Configuration {
  const places = findPlaces(env);
  const file = readConfigFile(places.dataDir);
  const resolved = resolveSettings(env, file);
  try {
    return { ...resolved, places, key: resolveKey(env, file, () => readText(keyPath(places.dataDir))) };
  } catch (error) {
    return { ...resolved, places, key: null, problems: [...resolved.problems, reasonOf(error)] };
  }
}

export function resolveSettings(env: Env, file: ConfigFile): ResolvedSettings {
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  const sources = {} as Record<SettingName, string>;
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
    else if (given)
      problems.push(
        `${name} from ${given.source} is malformed, so the default is used: it must be ${SETTINGS[name].expects}`,
      );
  }
  return { settings: settings as Settings, sources, problems };
}

export function resolveKey(env: Env, file: ConfigFile, readKeyFile: () => string | null): ApiKey | null {
  const key =
    firstGiven([
      ["GEMINI_API_KEY", env.GEMINI_API_KEY],
      ["GOOGLE_API_KEY", env.GOOGLE_API_KEY],
      ["plugin option", env.CLAUDE_PLUGIN_OPTION_GEMINI_API_KEY],
      ["config.json", file.values.get("api_key")],
    ]) ?? firstGiven([[".key", readKeyFile()]]);
  if (key && !couldBeKey(key.value))
    throw new CannotCheck(
      `the key from ${key.source} is not used: it must stand alone, with no name, quotes or spaces`,
    );
  return key;
}

/** Google changes its prefixes, so only what can be no key at all is refused. */
export const couldBeKey = (text: string): boolean => /^[\w.~+/-]+=*$/.test(text);

function firstGiven(candidates: [source: string, value: unknown][]): { source: string; value: string } | null {
  for (const [source, raw] of candidates) {
    const value = (typeof raw === "object" && raw !== null ? JSON.stringify(raw) : String(raw ?? "")).trim();
    if (value !== "") return { source, value };
  }
  return null;
}
