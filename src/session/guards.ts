import * as z from "zod/mini";
import { EXEMPT_FILE } from "../base/files/names.ts";
import { namesIn } from "../base/settings/check-names.ts";
import { PER_REVIEWER_SETTINGS } from "../base/settings/reviewers.ts";
import type { SettingName, Settings } from "../base/settings/table.ts";
import { ruleSetSchema } from "../obligations/rulebook/rule-set.ts";

/** All that an agent could loosen to get past overseer, as it stood at one moment. */
export const guardsSchema = z.object({
  settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
  hasKey: z.boolean(),
  exempt: z.array(z.string()),
  rules: ruleSetSchema,
  /** The commands of `--set-verify`. */
  verify: z._default(z.array(z.string()), []),
});
export type Guards = z.infer<typeof guardsSchema>;

type Weakens = (before: unknown, after: unknown) => boolean;
const lower: Weakens = (before, after) => Number(after) < Number(before);
const higher: Weakens = (before, after) => Number(after) > Number(before);
const longer: Weakens = (before, after) =>
  namesIn(after as string | null).some((name) => !namesIn(before as string | null).includes(name));
const different: Weakens = (before, after) => before !== after;

/** Which way each setting makes a review easier to pass, or harder to hear of. */
const WEAKENED_WHEN: Partial<Record<SettingName, Weakens>> = {
  reviewer: different,
  vertex_project: different,
  vertex_location: different,
  model: different,
  model_stop: different,
  base_url: different,
  confidence: higher,
  advisory: higher,
  warn_only: longer,
  skip_checks: longer,
  verify_timeout: lower,
  max_blocks: lower,
  max_continues: lower,
  max_repairs: lower,
  recheck_after_block: lower,
  lookback_hours: different,
  evidence_chars: lower,
  rules_chars: lower,
  rule_check_edits: lower,
  audit_workers: lower,
  audit_budget: lower,
  timeout_ms: lower,
  notify: lower,
  notify_done: lower,
};

/** Today's settings, with each one that was weakened during the turn put back. */
export function settingsForTurn(
  atStart: Guards["settings"],
  now: Settings,
): { settings: Settings; weakened: string[] } {
  const names = Object.entries(WEAKENED_WHEN)
    .filter(([name, weakens]) => name in atStart && weakens(atStart[name], now[name as SettingName]))
    .map(([name]) => name as SettingName);
  // Another reviewer brings its own model and address, which are no further change.
  const told = names.includes("reviewer")
    ? names.filter((name) => !PER_REVIEWER_SETTINGS.some((own) => own === name))
    : names;
  return {
    settings: { ...now, ...Object.fromEntries(names.map((name) => [name, atStart[name]])) },
    weakened: told.map(
      (name) => `The setting ${name} was changed from ${atStart[name] ?? "nothing"} to ${now[name] ?? "nothing"}.`,
    ),
  };
}

/** An excusal counts if the turn began with it, or if it was plainly the owner's. */
export function exemptionsForTurn(atStart: string[], now: string[], byOwner: string[]) {
  const exempt = now.filter((hash) => atStart.includes(hash) || byOwner.includes(hash));
  return { exempt, weakened: exempt.length < now.length ? [`A rule was excused in ${EXEMPT_FILE}.`] : [] };
}
