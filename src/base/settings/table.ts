import * as z from "zod/mini";
import { isLoopback, REVIEWER_DEFAULTS, REVIEWER_NAMES, type ReviewerName } from "./reviewers.ts";

/** A kind of value. `schema` is always given trimmed text, whether it came from a variable or from the file. */
interface Kind<T> {
  expects: string;
  /** Built only for a setting that is given: building all of them would slow every hook. */
  schema(): z.ZodMiniType<T>;
}

const number = (min: number, max = Number.MAX_SAFE_INTEGER): Kind<number> => ({
  expects: max === Number.MAX_SAFE_INTEGER ? `a number from ${min} up` : `a number from ${min} to ${max}`,
  schema: () => z.coerce.number().check(z.gte(min), z.lte(max)),
});
const whole = (min: number, max?: number): Kind<number> => {
  const { expects, schema } = number(min, max);
  return {
    expects: expects.replace("number", "whole number"),
    schema: () => schema().check(z.refine(Number.isInteger)),
  };
};
const flag: Kind<boolean> = {
  expects: "0, 1, true or false",
  schema: () => z.stringbool({ truthy: ["1", "true"], falsy: ["0", "false"] }),
};
const modelId: Kind<string> = {
  expects: "a model id",
  schema: () => z.string().check(z.regex(/^(?!.*\.\.)[\w@~/][\w.:@+/-]*$/)),
};
const reviewerName: Kind<ReviewerName> = {
  expects: `one of ${REVIEWER_NAMES.join(", ")}`,
  schema: () => z.pipe(z.string().check(z.toLowerCase()), z.enum(REVIEWER_NAMES)),
};
const cloudName: Kind<string> = {
  expects: "a name of small letters, digits and hyphens",
  schema: () => z.string().check(z.regex(/^[a-z\d][a-z\d-]*$/)),
};
/** Kept as the names joined by commas, whether they were given so or as a JSON list. */
const checkList: Kind<string> = {
  expects: "names of checks, with commas between them",
  schema: () =>
    z.string().check(
      z.overwrite(
        (text) =>
          text
            .toLowerCase()
            .replaceAll("_", "-")
            .match(/[^\s,"[\]]+/g)
            ?.join() ?? "",
      ),
    ),
};
const address: Kind<string> = {
  expects: "an https address, or an http one on loopback",
  schema: () => z.string().check(z.refine(isSafeForKey)),
};

function isSafeForKey(text: string): boolean {
  const url = URL.parse(text);
  return url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(text));
}

/** A `fallback` of null means that the setting is unset until the owner sets it. */
const setting = <T, F extends T | null>(kind: Kind<T>, fallback: F, help: string) => ({ ...kind, fallback, help });

/** The one source of the schema, config.example.json, `--config` and the table in docs/settings.md. */
export const SETTINGS = {
  reviewer: setting(reviewerName, "gemini", "Who answers the questions that code cannot."),
  model: setting(modelId, REVIEWER_DEFAULTS.gemini.model, "The reviewer's model. For claude the default is haiku."),
  model_stop: setting(modelId, null, "The model for the review at Stop. Unset: the same as model."),
  confidence: setting(number(0, 100), 70, "The least confidence at which the review's correction blocks."),
  max_blocks: setting(whole(0), 2, "Blocks in a row about one defect, and edit-time blocks in a session."),
  max_continues: setting(whole(0), 3, "KEEP GOING blocks in a row while the plan does not move."),
  max_repairs: setting(whole(0), 2, "FIX PLAN blocks in a row about one plan defect."),
  recheck_after_block: setting(flag, true, "Review the stop that follows a block, so that the fix is checked."),
  advisory: setting(flag, false, "Review, log and tell the owner, but never block."),
  warn_only: setting(checkList, null, "The checks that tell the owner and never block, such as no-plan,offers."),
  skip_checks: setting(checkList, null, "The checks that do not run at all."),
  verify_timeout: setting(whole(1, 86_400), 300, "Seconds that the commands of --set-verify may take together."),
  receipt: setting(flag, true, "End a good turn that changed something with one line on what is proven."),
  lookback_hours: setting(number(0), 12, "Commits this recent still count as evidence for a claim."),
  evidence_chars: setting(whole(1), 150_000, "Characters that one review's whole request may hold."),
  rules_chars: setting(whole(0), 80_000, "Characters of rulebook to audit. The user-level file is never clipped."),
  rule_check_edits: setting(flag, true, "Audit each edit as it is made. The audit at Stop runs either way."),
  audit_workers: setting(whole(1, 64), 8, "Slices of the rulebook audited at once."),
  audit_budget: setting(number(0), 60, "Seconds that one rule audit may take."),
  edit_calls_per_day: setting(
    whole(0),
    350,
    "Edit-time calls a day. 0 lifts the cap, and says that the key is not a free one.",
  ),
  timeout_ms: setting(whole(1), 45_000, "Milliseconds to wait for one answer, retries included."),
  base_url: setting(address, REVIEWER_DEFAULTS.gemini.base_url, "Where the reviewer is reached. openai needs it set."),
  vertex_project: setting(cloudName, null, "The Google Cloud project for vertex. Unset: an express key is used."),
  vertex_location: setting(cloudName, "global", "The Google Cloud location for vertex_project."),
  context_window: setting(whole(1), null, "Tokens at which Claude Code compacts. Unset: worked out per session."),
  context_debrief_percent: setting(number(0, 100), 60, "How full that window is when the handover is asked for."),
  notify: setting(flag, true, "Desktop alerts. 0 silences all of them."),
  notify_done: setting(flag, true, "An alert when a turn ends and it is your go."),
  notify_repeat: setting(number(0), 600, "Seconds before the same alert may be raised again."),
  ascii: setting(flag, null, "Draw with ASCII only. Unset: decided by the locale."),
  color: setting(flag, null, "Force colour on or off. Unset: on for a terminal, unless NO_COLOR is set."),
};

export type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

type ValueOf<S extends { schema: () => z.ZodMiniType; fallback: unknown }> =
  z.output<ReturnType<S["schema"]>> | Extract<S["fallback"], null>;
export type Settings = { [Name in SettingName]: ValueOf<(typeof SETTINGS)[Name]> };

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].fallback]),
) as Settings;
