import { SETTING_NAMES, SETTINGS, type SettingName } from "./table.ts";

/** A value as the owner would write it. Null when the setting is unset. */
export const asWritten = (value: string | number | boolean | null): string | number | null =>
  typeof value === "boolean" ? Number(value) : value === "" ? null : value;

const HEADER = `// overseer's settings. Copy this file to config.json in the data directory, or run overseer --init-config.
// Each value here is the default, and null leaves a setting unset. Any line may be left out.
// A variable such as OVERSEER_MODEL outranks this file. overseer --config shows what is in effect.`;

const KEY_ENTRY = `  // The Gemini API key. Prefer overseer --set-key, which keeps it out of a file that you might share.
  "api_key": null`;

function entry(name: SettingName): string {
  const { help, expects, fallback } = SETTINGS[name];
  return `  // ${help}\n  // Takes ${expects}.\n  "${name}": ${JSON.stringify(asWritten(fallback))}`;
}

/** The text of config.example.json, which is also what `--init-config` writes. */
export const exampleConfig = (): string =>
  `${HEADER}\n{\n${[...SETTING_NAMES.map(entry), KEY_ENTRY].join(",\n\n")}\n}\n`;
