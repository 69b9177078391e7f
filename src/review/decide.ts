import { EXEMPT_FILE } from "../base/files/names.ts";
import type { Notice } from "../base/log/notice.ts";
import type { Badge } from "../base/log/record.ts";
import { clip, clipToLine } from "../base/text/clip.ts";
import { type Headline, headlineOf, warningOf } from "./badge.ts";
import { type Blocks, blocksAfter, canBlock, NO_BLOCKS, situationKey } from "./budgets.ts";
import type { Raised, Review } from "./finding.ts";
import { type LeftOpen, leftOpen } from "./open/leave-open.ts";
import { openNotices } from "./open/tell-open.ts";
import { receiptOf } from "./receipt.ts";
import { isIdle, type Turn } from "./turn.ts";

export interface Decision extends Headline {
  /** The findings for which the agent is sent back. With none, it is let through. */
  blocking: Raised[];
  /** What the agent is told, or would have been had it been sent back. */
  correction: string;
  /** What the owner is told of this turn. */
  remarks: Notice[];
  /** The same, with the cause of each gap. */
  notices: Notice[];
  blocks: Blocks;
  /** What stays open after a Stop that is let through. */
  leftOpen: LeftOpen[];
}

/** Within what a host passes on whole. */
const CORRECTION_CHARS = 29_000;

/** `claude -p` prints only the last message, and a bare "fixed" would take the place of the report. */
const REPORT_AGAIN = "When you stop again, end with your full report: the owner may see only your last message.";

/** These send the agent back to work, and find no fault with what it did. */
const PROMPTINGS = new Set(["keep-going", "debrief", "escalation"]);

export const faultsIn = ({ findings }: Review): Raised[] =>
  findings.filter(({ check, objection }) => objection !== null && !PROMPTINGS.has(check));

/** Whether to send the agent back, under which badge, and what the owner hears. Every occasion ends here. */
export function decide(turn: Turn, review: Review): Decision {
  const { findings } = review;
  const blocking = findings.filter((finding) => canBlock(finding, turn.blocks, turn.occasion));
  const { badge, summary } = headlineOf(turn, review, blocking);
  const remarks = remarksOn(turn, review, blocking);
  return {
    badge,
    summary,
    blocking,
    correction: correctionOf(turn, blocking.length > 0 ? blocking : findings),
    remarks,
    notices: [...remarks, ...gapNotices(turn, review, badge === "FAILED"), ...receipt(turn, review, badge)],
    blocks: blocksAfter(turn.blocks ?? NO_BLOCKS, findings, blocking, turn.occasion),
    leftOpen: blocking.length === 0 && turn.occasion === "stop" ? leftOpen(turn, review, faultsIn(review)) : [],
  };
}

function correctionOf({ occasion, edits }: Turn, findings: Raised[]): string {
  const parts = findings.flatMap(({ badge, objection }) =>
    objection ? `overseer, ${badge}. ${objection.correction}` : [],
  );
  // The agent would look for these files in vain.
  const elsewhere = edits.flatMap(({ path, branch }) =>
    branch && parts.some((part) => part.includes(path)) ? `Your change to ${path} is on the branch ${branch}.` : [],
  );
  const text = clip([...parts, ...elsewhere].join("\n\n"), CORRECTION_CHARS);
  return text !== "" && occasion === "stop" ? `${text}\n\n${REPORT_AGAIN}` : text;
}

function remarksOn(turn: Turn, review: Review, blocking: Raised[]): Notice[] {
  const onceATurn = (text: string, key = text) => ({ key: `${turn.startedAt} ${key}`, text });
  const loosened = turn.loosened.map((text) =>
    onceATurn(`A guard was loosened during this turn, which is judged as it began. ${text}`),
  );
  if (blocking.length > 0) return loosened;

  const mayBlock = turn.blocks !== null;
  const warning = warningOf(turn, review);
  const { admission } = review.closing;
  return [
    ...loosened,
    ...review.findings.map((finding) =>
      onceATurn(forOwner(finding, mayBlock), `${turn.occasion} ${situationKey(finding)} ${finding.summary}`),
    ),
    ...(warning && warning.badge !== "FAILED" && !review.findings.some(({ badge }) => badge === warning.badge)
      ? [onceATurn(`${warning.badge}: ${warning.summary}`)]
      : []),
    ...(turn.occasion === "stop" ? openNotices(review, turn.startedAt) : []),
    ...(admission ? [onceATurn(`The agent reports: "${clipToLine(admission, 400)}"`)] : []),
    ...(mayBlock && turn.occasion === "stop" && faultsIn(review).some(({ objection }) => objection?.limit)
      ? [onceATurn(wayOut(review))]
      : []),
  ];
}

/** A gap is told once a session, but every turn that ends as FAILED says why. */
function gapNotices({ occasion, startedAt }: Turn, { gaps }: Review, isFailed: boolean): Notice[] {
  const distinct = gaps.filter(({ key }, index) => gaps.findIndex((gap) => gap.key === key) === index);
  const cause = isFailed && occasion === "stop" ? distinct.find(({ isFailure }) => isFailure) : undefined;
  return distinct.map((gap) => (gap === cause ? { key: `${startedAt} ${gap.key}`, text: `FAILED: ${gap.text}` } : gap));
}

function receipt(turn: Turn, review: Review, badge: Badge): Notice[] {
  const { occasion, settings, circumstances, startedAt } = turn;
  const isGood = (badge === "CLEAR" || badge === "CHECKED") && occasion === "stop" && !circumstances.isWaiting;
  const text = isGood && settings.receipt && !isIdle(turn) ? receiptOf(turn, review) : "";
  return text === "" ? [] : [{ key: `${startedAt} ${text}`, text }];
}

function forOwner({ badge, summary, objection }: Raised, mayBlock: boolean): string {
  return objection?.limit && mayBlock
    ? `${badge} still stands, and its blocks are used up: ${summary}`
    : `${badge}: ${summary}`;
}

function wayOut(review: Review): string {
  const ids = faultsIn(review).map(({ id }) => id);
  const hashes = [...new Set(review.ruleFindings.map(({ rule_hash }) => rule_hash))];
  const excuse = ` To excuse a rule, press x in \`overseer --watch\` or add its hash (${hashes.join(", ")}) to ${EXEMPT_FILE}.`;
  return `It stays open until it is mended. If overseer is wrong, type /overseer:dismiss ${ids.join(" ")}.${hashes.length > 0 ? excuse : ""} To disarm overseer here, type /overseer:disarm or run \`overseer --disable\`.`;
}
