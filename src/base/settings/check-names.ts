/**
 * overseer's checks in the order of their corrections, the gravest first. The names are public: the log holds them,
 * and `warn_only` and `skip_checks` take them.
 */
export const CHECK_NAMES = [
  "rules",
  "missing-file",
  "open-items",
  "run-claims",
  "verify",
  "review",
  "weakened-tests",
  "lost-work",
  "vanished-items",
  "escalation",
  "no-plan",
  "offers",
  "plan-defect",
  "debrief",
  "keep-going",
] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

/** The names in a setting that lists checks. */
export const namesIn = (list: string | null): string[] => (list ? list.split(",") : []);

export const unknownChecks = (list: string | null): string[] =>
  namesIn(list).filter((name) => !CHECK_NAMES.some((known) => known === name));

/** `block`: it may send the agent back. `warn`: it only tells the owner. `skip`: it does not run. */
export function modeOf(
  name: string,
  lists: { warn_only: string | null; skip_checks: string | null },
): "block" | "warn" | "skip" {
  if (namesIn(lists.skip_checks).includes(name)) return "skip";
  return namesIn(lists.warn_only).includes(name) ? "warn" : "block";
}
