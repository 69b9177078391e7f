import type { Settings } from "../../base/settings/table.ts";
import type { Ask, Failure } from "../../models/ask.ts";
import type { CallPlan } from "./plan-calls.ts";
import { checkAnswer, rulesQuestion } from "./rules-question.ts";

/** The longest delay that a timer takes. */
const LONGEST_MS = 2 ** 31 - 1;

/** Makes the calls within `audit_budget`. Gives the first failure, and the number of slices with something unjudged. */
export async function runCalls(
  { calls, leftOut, refusal }: CallPlan,
  ask: Ask,
  settings: Pick<Settings, "audit_workers" | "audit_budget">,
): Promise<{ failure: Failure | null; unfinished: number }> {
  const budgetMs = Math.min(Math.round(settings.audit_budget * 1000), LONGEST_MS);
  const signal = budgetMs > 0 ? AbortSignal.timeout(budgetMs) : AbortSignal.abort();
  const outOfTime: Failure = {
    cause: "timeout",
    message: `The rule audit did not finish within audit_budget (${settings.audit_budget} s).`,
  };
  const queue = refusal ? [] : [...calls];
  const unanswered = new Set(calls);
  let failure = refusal;

  async function work() {
    for (let call = queue.shift(); call; call = queue.shift()) {
      const reply = signal.aborted ? null : await ask(rulesQuestion(call.material), signal);
      if (reply?.kind !== "answered") {
        failure ??= reply === null || signal.aborted ? outOfTime : { cause: reply.cause, message: reply.message };
        continue;
      }
      const breaches = checkAnswer(reply.answer, call.material);
      for (const slice of call.slices) slice.learn(call.material, breaches);
      unanswered.delete(call);
    }
  }
  await Promise.all(Array.from({ length: settings.audit_workers }, work));
  return { failure, unfinished: new Set([...unanswered, ...leftOut].flatMap(({ slices }) => slices)).size };
}
