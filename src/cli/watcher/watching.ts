import type { Env } from "../../base/settings/places.ts";
import type { Scope } from "../log-sources.ts";
import type { Appearance } from "./terminal/appearance.ts";

/** What the screen and the plain output both start from. */
export interface Watching {
  scope: Scope;
  env: Env;
  cacheDir: string;
  appearance: Appearance;
  intervalMs: number;
}
