import { CHECK_NAMES, type CheckName, modeOf } from "../base/settings/check-names.ts";
import { failedDelivery } from "./actions/failed-delivery.ts";
import { lostWork } from "./actions/lost-work.ts";
import { falseHistory } from "./actions/written-claims.ts";
import { escalation } from "./escalation.ts";
import type { Check, Finding, Raised, Review } from "./finding.ts";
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
import { redCommands } from "./verify/red-commands.ts";
import { weakenedTests } from "./weakened-tests/weakened-tests.ts";
import { unsupportedWork } from "./work/unsupported-work.ts";

const AT_THE_END: Occasion[] = ["stop", "once"];

/** Each check, and the occasions at which it runs. They run in the order of `CHECK_NAMES`. */
const CHECKS = {
  rules: { check: ruleBreaches, at: [...AT_THE_END, "edit"] },
  "missing-file": { check: missingFile, at: [...AT_THE_END, "ticks"] },
  "open-items": { check: openItems, at: AT_THE_END },
  "run-claims": {
    check: (turn, review) => [
      ...falseClaims(turn, review),
      ...falseHistory(turn, review),
      ...failedDelivery(turn, review),
    ],
    at: AT_THE_END,
  },
  verify: { check: redCommands, at: ["stop"] },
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
} satisfies Record<CheckName, { check: Check; at: Occasion[] }>;

export const isDue = (name: CheckName, { occasion, settings }: Turn): boolean =>
  (CHECKS[name].at as Occasion[]).includes(occasion) && modeOf(name, settings) !== "skip";

/** Under `warn_only` a check finds what it always does, and has no blocks to spend on it. */
function inMode(name: CheckName, finding: Finding, { settings }: Turn): Finding {
  const { objection } = finding;
  return objection && modeOf(name, settings) === "warn"
    ? { ...finding, objection: { ...objection, limit: 0 } }
    : finding;
}

export function runChecks(turn: Turn, review: Review, names: readonly CheckName[] = CHECK_NAMES): Review {
  const findings: Raised[] = [];
  for (const name of names.filter((each) => isDue(each, turn))) {
    const raised = CHECKS[name]
      .check(turn, { ...review, findings })
      .map((each) => identify(name, inMode(name, each, turn), turn, review));
    findings.push(...raised.filter((finding) => !isDismissed(finding, turn)));
  }
  return { ...review, findings };
}
