/** Writes the committed files that are made from tables in the code. A test fails while one is out of date. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asWritten, exampleConfig } from "../src/base/settings/example.ts";
import { SETTING_NAMES, SETTINGS } from "../src/base/settings/table.ts";
import { PROJECT_ROOT } from "./compile.ts";
import { pluginFiles } from "./plugin-files.ts";

const SETTINGS_PAGE = "docs/settings.md";
const TABLE_HEAD = "| Setting | Default | Takes | Meaning |\n|---|---|---|---|\n";

function settingsPage(): string {
  const rows = SETTING_NAMES.map((name) => {
    const { fallback, expects, help } = SETTINGS[name];
    return `| \`${name}\` | ${fallback === null ? "unset" : `\`${asWritten(fallback)}\``} | ${expects} | ${help} |\n`;
  });
  const [before, after] = readFileSync(join(PROJECT_ROOT, SETTINGS_PAGE), "utf8").split(TABLE_HEAD);
  if (after === undefined) throw new Error(`${SETTINGS_PAGE} has lost the head of its table:\n${TABLE_HEAD}`);
  return before + TABLE_HEAD + rows.join("") + after.replace(/^(\|.*\n)*/, "");
}

export const generatedFiles = (): Record<string, string> => ({
  "config.example.json": exampleConfig(),
  [SETTINGS_PAGE]: settingsPage(),
  ...pluginFiles(),
});

if (import.meta.main) {
  for (const [path, text] of Object.entries(generatedFiles())) await Bun.write(join(PROJECT_ROOT, path), text);
}
