import type { Badge, LoggedClaim, LogRecord } from "../base/log/record.ts";
import { clip } from "../base/text/clip.ts";
import { REASON_CHARS } from "../hosts/claude-code/hook-output.ts";
import type { Inquiry } from "../session/inquire.ts";
import type { Facts, Raised } from "./finding.ts";
import { describeGaps } from "./gaps.ts";

/** A log line, less what says where and when it was written. */
export type JudgedEntry = Omit<LogRecord, "v" | "ts" | "event" | "session_id" | "repo" | "duration_ms">;

const RUN_STATUS = { holds: "proven", false: "unsupported", cannot_tell: "cannot_tell" } as const;

export function logEntry(
  { facts, gaps, usage, tampering }: Inquiry,
  raised: Raised[],
  blocking: Raised[],
): Omit<JudgedEntry, "notices"> {
  const { review } = facts;
  const failure = gaps.find(({ isFailure }) => isFailure);
  const lead = blocking[0] ?? raised.find(isGrave) ?? (failure ? undefined : raised[0]);
  const computed = raised.find(({ verdict }) => verdict)?.verdict;
  const logged = raised.map((finding) => finding.logged ?? {});
  const push = logged.find(({ continue_work }) => continue_work);
  const question = logged.find(({ needs_human }) => needs_human)?.human_question ?? "";
  const isUngrounded = review?.next.isWanted && review.next.text && !push && facts.plan?.plan.open.length === 0;
  const unseenByModel = raised.filter(({ check }) => check !== "review" && check !== "keep-going");
  return {
    badge: lead?.badge ?? (failure ? "FAILED" : quietBadge(facts, tampering)),
    verdict: computed ?? review?.verdict ?? null,
    confidence: computed ? 100 : (review?.confidence ?? null),
    summary:
      lead?.summary ?? failure?.text ?? (review?.summary || (facts.isIdle ? "Nothing was changed or ticked." : "")),
    owner_briefing: [...unseenByModel.map(({ summary }) => summary), review?.briefing].filter(Boolean).join("\n"),
    issues: [...logged.flatMap(({ issues }) => issues ?? []), ...(review?.issues ?? [])],
    claims: claimsOf(
      facts,
      logged.flatMap(({ claims }) => claims ?? []),
    ),
    runs: [],
    rule_findings: logged.flatMap(({ rule_findings }) => rule_findings ?? []),
    corrective_prompt: correction(blocking.length > 0 ? blocking : raised),
    needs_human: question !== "",
    human_question: question,
    continue_work: push !== undefined,
    next_step: push?.next_step ?? "",
    ungrounded_open_items: isUngrounded ? [review.next.text] : [],
    owner_actions: logged.flatMap(({ owner_actions }) => owner_actions ?? []),
    findings: raised.map(({ check, summary, objection }) => ({ check, summary, blocks: objection !== null })),
    blocked: blocking.length > 0,
    error: describeGaps(gaps),
    ...usage,
  };
}

/** Anything less gives way to FAILED. */
const isGrave = ({ badge }: Raised) => badge !== "YOUR MOVE" && badge !== "NITS";

/** A doubt that could not block, an admitted failure or a loosened guard is no clean bill of health. */
function quietBadge({ review, closing }: Facts, tampering: string[]): Badge {
  const hasDoubt =
    review !== null && (review.verdict !== "on_track" || review.issues.length + review.unsupported.length > 0);
  return hasDoubt || closing.admission || tampering.length > 0 ? "NITS" : "CLEAR";
}

/** What code has established about a claim stands in for the model's view of it. */
function claimsOf({ review, runClaims }: Facts, found: LoggedClaim[]): LoggedClaim[] {
  const runs = runClaims.map(({ claim, status, reason }) => ({
    claim: claim.quote,
    evidence_quote: reason,
    status: RUN_STATUS[status],
  }));
  const computed = [...found, ...runs];
  const isComputed = ({ claim, status }: LoggedClaim) =>
    computed.some((known) => known.claim === claim && (known.status === "unsupported" || status === "cannot_tell"));
  return [...found, ...(review?.claims ?? []).filter((claim) => !isComputed(claim)), ...runs];
}

function correction(findings: Raised[]): string {
  const parts = findings.flatMap(({ badge, objection }) =>
    objection ? `overseer, ${badge}. ${objection.correction}` : [],
  );
  return clip(parts.join("\n\n"), REASON_CHARS);
}
