import { denyTool, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { describeGaps, modelGap } from "../review/gaps.ts";
import { planQuestion, questionText, settlingPassage } from "../review/plan/plan-question.ts";
import { isAmong } from "../review/same-question.ts";
import { modelFor } from "../session/model-for.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import { turnInProgress } from "../session/turn-in-progress.ts";
import { type Hook, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

const MOST_DENIALS = 2;
/** The owner is waiting to see the question. */
const WAIT_MS = 15_000;

/** Turns a dialog back only when the plan settles every question in it. */
export async function onQuestion(hook: Hook<"PreToolUse">): Promise<HookOutput> {
  const workspace = workspaceOf(hook);
  const { id, session, terms } = turnInProgress(workspace, hook.payload.sessionId);
  const { settings } = terms;
  const { questions } = hook.payload;
  const isOurs = session.toldToAsk || questions.some(({ question }) => isAmong(question, session.escalated));
  const planDir = findPlan(workspace, session);
  if (planDir === null || isOurs || settings.advisory || session.deniedQuestions >= MOST_DENIALS) return {};

  const plan = readPlanFile(workspace, planDir);
  const deadline = Math.min(hook.deadline, Date.now() + WAIT_MS);
  const { model, usage } = modelFor(workspace, { settings, urgency: "edit", deadline });
  if (model.kind === "unknown") return {};
  const replies = await Promise.all(
    questions.map((asked) => model.value.ask(planQuestion(workspace.redact(questionText(asked)), plan))),
  );
  const gaps = replies.flatMap((reply) => (reply.kind === "failed" ? modelGap(reply) : []));
  if (gaps.length > 0) {
    const summary = "The agent's question was not held against the plan.";
    const entry = { badge: "FAILED", summary, error: describeGaps(gaps), ...usage() } as const;
    return report(hook, { entry, planDir, notices: gaps });
  }

  const settled = replies.flatMap((reply, index) => {
    if (reply.kind !== "answered") return [];
    const plan_quote = settlingPassage(reply.answer, plan);
    return plan_quote
      ? { ...reply.answer, plan_quote, question: workspace.redact(questions[index]?.question ?? "") }
      : [];
  });
  if (settled.length < questions.length) return {};
  const before = updateSession(workspace.store, id, (now) => ({ deniedQuestions: now.deniedQuestions + 1 }));
  if (before.deniedQuestions >= MOST_DENIALS || !workspace.store.isDurable()) return {};

  const answers = settled.map(
    ({ question, answer, plan_quote }) => `${question}\n${answer} The plan says: "${plan_quote}"`,
  );
  const correction = [
    "overseer: the plan already answers this, so the owner was not asked.",
    ...answers,
    "Go by the plan.",
  ].join("\n\n");
  const entry = {
    badge: "ANSWERED",
    summary: `The plan answered: ${settled.map(({ question }) => question).join(" ")}`,
    owner_briefing: answers.join("\n"),
    corrective_prompt: correction,
    blocked: true,
    ...usage(),
  } as const;
  return { ...denyTool(correction), ...report(hook, { entry, planDir }) };
}
