import type { Env } from "../../../base/settings/places.ts";
import type { Settings } from "../../../base/settings/table.ts";
import type { Tone } from "../badges.ts";

export interface Appearance {
  ascii: boolean;
  color: boolean;
}

/** Numbers in the terminal's palette. The first eight follow the owner's theme, and the grey reads on dark and light. */
export const PALETTE: Record<Tone, number | null> = {
  bad: 1,
  good: 2,
  warning: 3,
  owner: 5,
  info: 6,
  muted: 245,
  plain: null,
};

export function chooseAppearance(
  settings: Pick<Settings, "ascii" | "color">,
  env: Env,
  output: { isTerminal: boolean; platform: string },
): Appearance {
  // Windows has no locale variables, and its console takes Unicode whatever the code page.
  const showsUtf8 = output.platform === "win32" || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || "");
  return { ascii: settings.ascii ?? !showsUtf8, color: settings.color ?? (output.isTerminal && !env.NO_COLOR) };
}
