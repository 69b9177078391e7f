import { digest } from "../base/text/digest.ts";
import { escalation } from "./escalation.ts";
import type { Check, Facts, Finding, Raised } from "./finding.ts";
import { debrief } from "./handover-due.ts";
import { hangingOffers } from "./message/hanging-offers.ts";
import { keepGoing } from "./plan/keep-going.ts";
import { missingFile } from "./plan/missing-file.ts";
import { noPlan } from "./plan/no-plan.ts";
import { planDefect } from "./plan/plan-defect.ts";
import { vanishedItems } from "./plan/vanished-items.ts";
import { ruleBreaches } from "./rules/rule-breaches.ts";
import { runClaims } from "./run-claims/false-claims.ts";
import { weakenedTests } from "./weakened-tests/weakened-tests.ts";
import { unsupportedWork } from "./work/unsupported-work.ts";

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
