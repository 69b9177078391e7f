import type { LoggedFinding, LogRecord } from "../base/log/record.ts";
import { clipToLine } from "../base/text/clip.ts";
import { isProseFile } from "../evidence/languages.ts";
import type { Decision } from "./decide.ts";
import type { Review } from "./finding.ts";
import { describeGaps } from "./gaps.ts";
import { asLogged } from "./ledger.ts";
import type { LeftOpen } from "./open/leave-open.ts";
import { carriedOver } from "./open/tell-open.ts";
import { planOf, type Turn } from "./turn.ts";

type WhereAndWhen = "v" | "ts" | "event" | "session_id" | "repo" | "main_repo" | "duration_ms";
type Cost = "model" | "calls" | "tokens_in" | "tokens_out" | "cached";

/** A log line, less what says where and when it was written and what it cost. */
export type JudgedEntry = Omit<LogRecord, WhereAndWhen | Cost>;

const ASKED_CHARS = 300;

const asLoggedFinding = (
  { id, check, badge, summary, grounds }: LeftOpen,
  { blocks = false, carried = false } = {},
): LoggedFinding => ({ id, check, badge, summary, blocks, carried, keys: grounds.map(({ key }) => key) });

/** These let the report put one session's runs in order with another's runs and edits. */
function timesOf({ occasion, edits, startedAt }: Turn, { runs }: Review): LogRecord["times"] {
  const source = occasion === "stop" ? edits.filter(({ path }) => !isProseFile(path)) : [];
  const edit = source.reduce((latest, { modifiedAt }) => Math.max(latest, modifiedAt ?? startedAt), 0);
  const ended = Object.fromEntries(runs.map(({ kind, endedAt }) => [kind, Math.round(endedAt)]));
  return edit > 0 ? { ...ended, edit: Math.round(edit) } : ended;
}

export function logEntry(turn: Turn, review: Review, decision: Decision): JudgedEntry {
  const { findings, work } = review;
  const itemsOf = (badge: string) => findings.flatMap((finding) => (finding.badge === badge && finding.items) || []);
  const computed = findings.find(({ verdict }) => verdict)?.verdict;
  const [question = ""] = itemsOf("YOUR CALL");
  const [nextStep = ""] = itemsOf("KEEP GOING");
  const isUngrounded = work?.next.isWanted && work.next.text && !nextStep && planOf(turn)?.plan.open.length === 0;
  const unseenByModel = findings.filter(({ check }) => check !== "review" && check !== "keep-going");
  const prompt = turn.ownerWords.find(({ time }) => time >= turn.startedAt);
  return {
    asked: turn.occasion === "stop" ? clipToLine(prompt?.text ?? "", ASKED_CHARS) : "",
    badge: decision.badge,
    verdict: computed ?? work?.verdict ?? null,
    confidence: computed ? 100 : (work?.confidence ?? null),
    summary: decision.summary,
    owner_briefing: [...unseenByModel.map(({ summary }) => summary), work?.briefing].filter(Boolean).join("\n"),
    issues: [...findings.flatMap(({ issues }) => issues ?? []), ...(work?.issues ?? [])],
    claims: review.ledger.map(asLogged),
    runs: review.runs.map(({ kind, state, command, shown }) => ({ kind, state, command, shown })),
    times: timesOf(turn, review),
    rule_findings: review.ruleFindings,
    corrective_prompt: decision.correction,
    needs_human: question !== "",
    human_question: question,
    continue_work: nextStep !== "",
    next_step: nextStep,
    ungrounded_open_items: isUngrounded ? [work.next.text] : [],
    owner_actions: itemsOf("YOUR MOVE"),
    notices: decision.remarks.map(({ text }) => text),
    findings: [
      ...findings.map((finding) => asLoggedFinding(finding, { blocks: finding.objection !== null })),
      ...decision.leftOpen
        .filter(({ id }) => !findings.some((raised) => raised.id === id))
        .map((finding) => asLoggedFinding(finding)),
      ...carriedOver(review).map((finding) => asLoggedFinding(finding, { carried: true })),
    ],
    blocked: decision.blocking.length > 0,
    error: describeGaps(review.gaps),
  };
}
