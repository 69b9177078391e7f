import { lostWork } from "./actions/lost-work.ts";
import { falseHistory } from "./actions/written-claims.ts";
import { escalation } from "./escalation.ts";
import type { Check, Raised, Review } from "./finding.ts";
import { handoverDue } from "./handover-due.ts";
import { hangingOffers } from "./message/hanging-offers.ts";
import { isDismissed } from "./open/dismissed.ts";
import { identify } from "./open/grounds.ts";
import { keepGoing } from "./plan/keep-going.ts";
import { missingFile } from "./plan/missing-file.ts";
import { noPlan } from "./plan/no-plan.ts";
import { openItems } from "./plan/open-items.ts";
import { planDefect } from "./plan/plan-defect.ts";
import { vanishedItems } from "./plan/vanished-items.ts";
import { ruleBreaches } from "./rules/rule-breaches.ts";
import { falseClaims } from "./run-claims/false-claims.ts";
import type { Occasion, Turn } from "./turn.ts";
import { weakenedTests } from "./weakened-tests/weakened-tests.ts";
import { unsupportedWork } from "./work/unsupported-work.ts";

const AT_THE_END: Occasion[] = ["stop", "once"];

/** In the order of their corrections, the gravest first. The names are public: the log's `findings` field holds them. */
const CHECKS = {
  rules: { check: ruleBreaches, at: [...AT_THE_END, "edit"] },
  "missing-file": { check: missingFile, at: [...AT_THE_END, "ticks"] },
  "open-items": { check: openItems, at: AT_THE_END },
  "run-claims": {
    check: (turn, review) => [...falseClaims(turn, review), ...falseHistory(turn, review)],
    at: AT_THE_END,
  },
  review: { check: unsupportedWork, at: [...AT_THE_END, "ticks"] },
  "weakened-tests": { check: weakenedTests, at: AT_THE_END },
  "lost-work": { check: lostWork, at: AT_THE_END },
  "vanished-items": { check: vanishedItems, at: AT_THE_END },
  escalation: { check: escalation, at: AT_THE_END },
  "no-plan": { check: noPlan, at: AT_THE_END },
  offers: { check: hangingOffers, at: AT_THE_END },
  "plan-defect": { check: planDefect, at: AT_THE_END },
  debrief: { check: handoverDue, at: ["stop"] },
  "keep-going": { check: keepGoing, at: ["stop"] },
} satisfies Record<string, { check: Check; at: Occasion[] }>;

export type CheckName = keyof typeof CHECKS;

const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];

export const isDue = (name: CheckName, { occasion }: Turn): boolean =>
  (CHECKS[name].at as Occasion[]).includes(occasion);

export function runChecks(turn: Turn, review: Review, names: CheckName[] = CHECK_NAMES): Review {
  const findings: Raised[] = [];
  for (const name of names.filter((each) => isDue(each, turn))) {
    const raised = CHECKS[name].check(turn, { ...review, findings }).map((each) => identify(name, each, turn, review));
    findings.push(...raised.filter((finding) => !isDismissed(finding, turn)));
  }
  return { ...review, findings };
}
