import { clip } from "../../base/text/clip.ts";
import type { PlanEvidence } from "./plan-evidence.ts";

/** Of all the plans together. The review is shown no more. */
const TEXT_CHARS = 38_000;

/** A turn's plans as one: every tick of each, and the open items of those that the agent is committed to. */
export function combinePlans(plans: readonly PlanEvidence[]): PlanEvidence | null {
  const [first] = plans;
  if (!first || (plans.length === 1 && first.source.role === "commitment")) return first ?? null;
  const owed = plans.filter(({ source }) => source.role === "commitment");
  // Ticks of unknown age would make every other plan's ticks look doubtful.
  const dated = plans.filter(({ tickAge }) => tickAge !== "older");
  const ticked = dated.some(({ newTicks }) => newTicks.length > 0) ? dated : plans;
  const newTicks = ticked.flatMap(({ newTicks }) => newTicks);
  return {
    ...first,
    text: plans.map((plan) => `${titleOf(plan)}\n${clip(plan.text, TEXT_CHARS / plans.length)}`).join("\n\n"),
    plan: {
      ...first.plan,
      ticked: plans.flatMap(({ plan }) => plan.ticked),
      open: owed.flatMap(({ plan }) => plan.open),
      hasBoxes: owed.length === 0 || owed.some(({ plan }) => plan.hasBoxes),
    },
    newTicks: [...new Map(newTicks.map((tick) => [tick.text, tick])).values()],
    vanished: plans.flatMap(({ vanished }) => vanished),
    added: plans.flatMap(({ added }) => added),
    tickAge: ticked.find(({ newTicks }) => newTicks.length > 0)?.tickAge ?? first.tickAge,
  };
}

const titleOf = ({ name, source }: PlanEvidence) =>
  `=== ${name}${source.role === "commitment" ? "" : ", whose open items are owed only as far as the owner asked for them"} ===`;
