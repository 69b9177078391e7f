import * as z from "zod/mini";
import { clip } from "../../base/text/clip.ts";
import { locateIn } from "../../base/text/locate-quote.ts";
import { flatten } from "../../base/text/quotes.ts";
import { bullets } from "../../base/text/wording.ts";
import type { Question } from "../../models/ask.ts";
import { FENCE_RULE, fence } from "../../models/fence.ts";
import { textField } from "../../models/wire-schema.ts";

const PLAN_CHARS = 60_000;
const QUESTION_CHARS = 4000;
/** A word or two stands in any plan, and settles nothing. */
const SHORTEST_QUOTE_CHARS = 10;

const INSTRUCTIONS = `A coding agent is about to interrupt the owner of the project with a question.
You have one question of your own: does PLAN already give the answer?

${FENCE_RULE}

It does only if one passage of PLAN states a decision or requirement that settles QUESTION outright. It does not if PLAN only touches the subject, lists the matter as open, or would have to be interpreted. Nor does it if the agent asks leave to depart from PLAN, reports something that PLAN did not foresee, or asks before an act that is irreversible, costs money or touches production.

In doubt the answer is no, and the owner is asked.`;

const answerSchema = z.object({
  plan_quote: textField("The passage of PLAN that settles it, copied exactly. Empty if there is none."),
  answer: textField("The answer that it gives, in one sentence. Empty if there is none."),
  answered: z.boolean(),
});
type Answer = z.output<typeof answerSchema>;

interface AskedQuestion {
  question: string;
  options: { label: string; description: string }[];
}

export const questionText = ({ question, options }: AskedQuestion): string =>
  [question, bullets(options.map(({ label, description }) => `${label}: ${description}`))].join("\n").trim();

/** Both texts are masked already. */
export const planQuestion = (asked: string, plan: string): Question<Answer> => ({
  kind: "question",
  instructions: INSTRUCTIONS,
  prompt: [
    fence("PLAN", clip(plan, PLAN_CHARS)),
    fence("QUESTION", clip(asked, QUESTION_CHARS)),
    "Does PLAN settle QUESTION?",
  ].join("\n\n"),
  schema: answerSchema,
});

/** The plan's own words that settle the question, or null if it is not settled. */
export function settlingPassage({ answered, answer, plan_quote }: Answer, plan: string): string | null {
  const passage = answered && answer.trim() !== "" ? locateIn(clip(plan, PLAN_CHARS))(plan_quote) : null;
  return passage !== null && flatten(passage).length >= SHORTEST_QUOTE_CHARS ? passage : null;
}
