import { writeFileSync } from "node:fs";
import { makePrivateDirectory, OWNER_ONLY_FILE } from "../../base/files/write.ts";
import { configPath } from "../../base/settings/config-file.ts";
import { exampleConfig } from "../../base/settings/example.ts";
import { findPlaces } from "../../base/settings/places.ts";
import type { Invocation } from "./invocation.ts";

export function initConfig({ env, terminal }: Invocation): void {
  const { dataDir } = findPlaces(env);
  const path = configPath(dataDir);
  makePrivateDirectory(dataDir);
  try {
    // Owner-only, since it has a place for the key.
    writeFileSync(path, exampleConfig(), { flag: "wx", mode: OWNER_ONLY_FILE });
    terminal.print(`Wrote ${path}`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    terminal.print(`${path} already exists, and was left as it is.`);
  }
}
