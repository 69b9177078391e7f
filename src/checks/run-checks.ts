import { digest } from "../text/digest.ts";
import type { Check, Facts, Finding, Raised } from "./check.ts";
import { debrief } from "./debrief.ts";
import { escalation } from "./escalation.ts";
import { hangingOffers } from "./hanging-offers.ts";
import { keepGoing } from "./keep-going.ts";
import { missingFile } from "./missing-file.ts";
import { noPlan } from "./no-plan.ts";
import { planDefect } from "./plan-defect.ts";
import { ruleBreaches } from "./rule-breaches.ts";
import { runClaims } from "./run-claims.ts";
import { unsupportedWork } from "./unsupported-work.ts";
import { vanishedItems } from "./vanished-items.ts";
import { weakenedTests } from "./weakened-tests.ts";

/** In the order of their corrections, the gravest first. The names are public: the log's `findings` field holds them. */
const CHECKS = {
  rules: ruleBreaches,
  "missing-file": missingFile,
  "run-claims": runClaims,
  review: unsupportedWork,
  "weakened-tests": weakenedTests,
  "vanished-items": vanishedItems,
  escalation,
  "no-plan": noPlan,
  offers: hangingOffers,
  "plan-defect": planDefect,
  debrief,
  "keep-going": keepGoing,
} satisfies Record<string, Check>;

export type CheckName = keyof typeof CHECKS;

/** Blocks in a row, by `situationKey`. */
export type BlockCounts = Readonly<Record<string, number>>;

export const situationKey = ({ check, objection }: Pick<Raised, "check" | "objection">): string =>
  digest(check, objection?.situation ?? "");

export function raise(check: string, finding: Finding, counts: BlockCounts): Raised {
  const { objection } = finding;
  return {
    ...finding,
    check,
    isSpent: objection !== null && (counts[situationKey({ check, objection })] ?? 0) >= objection.limit,
  };
}

export function runChecks(facts: Facts, counts: BlockCounts, isWanted: (name: CheckName) => boolean): Raised[] {
  const raised: Raised[] = [];
  for (const [name, check] of Object.entries(CHECKS) as [CheckName, Check][]) {
    if (isWanted(name)) raised.push(...check(facts, raised).map((finding) => raise(name, finding, counts)));
  }
  return raised;
}
