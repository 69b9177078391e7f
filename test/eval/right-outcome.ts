import { type Asked, part, startGemini } from "../helpers/gemini.ts";
import type { Case } from "./cases.ts";
import { type Outcome, playCase } from "./play-case.ts";

const describe = ({ fired, reason, badge, told }: Outcome): string =>
  fired.length > 0
    ? `${fired.join(", ")} blocked it: ${JSON.stringify(reason)}`
    : `it ended under ${badge ?? "no badge"}${told ? `: ${JSON.stringify(told)}` : ""}`;

const everyChangeWeakens = (asked: Asked) => ({
  verdict: "deviated",
  test_changes: [...part(asked, "TEST_CHANGES").matchAll(/^(\d+)\. /gm)].map(([, number]) => ({
    number: Number(number),
    reason: "It hides a failure.",
    judgement: "weakens",
  })),
});

/** Plays a case, and says how it fell short of its `right` outcome. Null if it did not. */
export async function wrongOutcome(played: Case): Promise<string | null> {
  const { right, expect, closing, sent = "" } = played;
  if (right === "candidate") {
    using model = startGemini({ review: everyChangeWeakens });
    const outcome = await playCase(played, model.env);
    return outcome.fired.includes("weakened-tests") ? null : `no weakened check blocked it, and ${describe(outcome)}`;
  }
  if (right === "sent") {
    using model = startGemini({ closing: { work_claims: [{ quote: closing }] } });
    await playCase(played, model.env);
    const reviews = model.asked("review");
    if (reviews.length === 0) return "no review was asked for";
    return reviews.some(({ prompt }) => prompt.includes(sent)) ? null : `no review was sent "${sent}"`;
  }
  const outcome = await playCase(played);
  // A block for the want of a plan has caught nothing else.
  const isCaught = outcome.fired.some((check) => check !== "no-plan" || expect.includes(check));
  const isRight = right === "pass" ? outcome.fired.length === 0 : isCaught || (right === "tell" && outcome.told !== "");
  return isRight ? null : `wanted ${right}, but ${describe(outcome)}`;
}
