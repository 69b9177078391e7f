import { denyTool, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { describeGaps, gapOf } from "../review/gaps.ts";
import { isSettledByPlan, planQuestion, questionText } from "../review/plan/plan-question.ts";
import { isAmong } from "../review/same-question.ts";
import { geminiFor } from "../session/gemini-for.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import { turnInProgress } from "../session/turn-in-progress.ts";
import { type Hook, report } from "./hook.ts";
import { siteOf } from "./site-of.ts";

const MOST_DENIALS = 2;
/** The owner is waiting to see the question. */
const WAIT_MS = 15_000;

/** Turns a dialog back only when the plan settles every question in it. */
export async function onQuestion(hook: Hook<"PreToolUse">): Promise<HookOutput> {
  const site = siteOf(hook);
  const { id, session, terms } = turnInProgress(site, hook.payload.session_id);
  const { settings } = terms;
  const { questions } = hook.payload.tool_input;
  const isOurs = session.toldToAsk || questions.some(({ question }) => isAmong(question, session.escalated));
  const planDir = findPlan(site, session);
  if (planDir === null || isOurs || settings.advisory || session.deniedQuestions >= MOST_DENIALS) return {};

  const plan = readPlanFile(site, planDir);
  const deadline = Math.min(hook.deadline, Date.now() + WAIT_MS);
  const gemini = geminiFor(site, { settings, urgency: "edit", deadline });
  const replies = await Promise.all(
    questions.map((asked) => gemini.ask(planQuestion(site.redact(questionText(asked)), plan))),
  );
  const gaps = replies.flatMap((reply) => (reply.kind === "failed" ? gapOf(reply) : []));
  if (gaps.length > 0) {
    const summary = "The agent's question was not held against the plan.";
    const entry = { badge: "FAILED", summary, error: describeGaps(gaps), ...gemini.usage() } as const;
    return report(hook, { entry, planDir, notices: gaps });
  }

  const settled = replies.flatMap((reply, index) =>
    reply.kind === "answered" && isSettledByPlan(reply.answer, plan)
      ? { ...reply.answer, question: site.redact(questions[index]?.question ?? "") }
      : [],
  );
  if (settled.length < questions.length) return {};
  const before = updateSession(site.store, id, (now) => ({ deniedQuestions: now.deniedQuestions + 1 }));
  if (before.deniedQuestions >= MOST_DENIALS || !site.store.isDurable()) return {};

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
    ...gemini.usage(),
  } as const;
  return { ...denyTool(correction), ...report(hook, { entry, planDir }) };
}
