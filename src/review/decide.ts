import { EXEMPT_FILE } from "../base/files/names.ts";
import { clipToLine } from "../base/text/clip.ts";
import type { Inquiry } from "../session/inquire.ts";
import type { Notice } from "../session/notices.ts";
import { type Blocks, spendBlocks } from "./budgets.ts";
import { runChecks, situationKey } from "./checks.ts";
import type { Pressure } from "./context-pressure.ts";
import type { Raised } from "./finding.ts";
import { type JudgedEntry, logEntry } from "./log-entry.ts";

export interface Conclusion {
  entry: JudgedEntry;
  blocks: Blocks;
  notices: Notice[];
  /** Each fault that was found, as the owner would be told it. */
  standing: string[];
  askedForHandover: Pressure | null;
}

/** These send the agent back to work, and find no fault with what it did. */
const PROMPTINGS = new Set(["keep-going", "debrief", "escalation"]);

/** Runs the checks and the budgets. Pure. */
export function conclude(inquiry: Inquiry, before: Blocks, mayBlock: boolean): Conclusion {
  const { facts, gaps } = inquiry;
  const raised = runChecks(facts, before.bySituation, inquiry.wants);
  const { blocking, blocks } = spendBlocks(raised, before, mayBlock);
  const isBlocked = blocking.length > 0;
  const onceATurn = (key: string, text: string) => ({ key: `${facts.turnStartedAt} ${key}`, text });

  const { admission } = facts.closing;
  const remarks = [
    ...inquiry.tampering.map((text) =>
      onceATurn(text, `A guard was loosened during this turn, which is judged as it began. ${text}`),
    ),
    ...(isBlocked ? [] : raised).map((finding) =>
      onceATurn(`${situationKey(finding)} ${finding.summary}`, forOwner(finding, mayBlock)),
    ),
    ...(admission && !isBlocked ? [onceATurn(admission, `The agent reports: "${clipToLine(admission, 400)}"`)] : []),
  ];
  const faults = raised.filter(({ check, objection }) => objection && !PROMPTINGS.has(check));
  if (mayBlock && !isBlocked && faults.length > 0) remarks.push(onceATurn("way out", wayOut(facts)));

  const isHandoverAsked = (mayBlock ? blocking : raised).some(({ check }) => check === "debrief");
  return {
    entry: { ...logEntry(inquiry, raised, blocking), notices: remarks.map(({ text }) => text) },
    blocks,
    notices: [...remarks, ...gaps.filter(({ key }, index) => gaps.findIndex((gap) => gap.key === key) === index)],
    standing: faults.map(({ badge, summary }) => `${badge}: ${summary}`),
    askedForHandover: isHandoverAsked ? facts.pressure : null,
  };
}

function forOwner({ badge, summary, objection }: Raised, mayBlock: boolean): string {
  return objection && mayBlock
    ? `${badge} still stands, and its blocks are used up: ${summary}`
    : `${badge}: ${summary}`;
}

function wayOut({ ruleFindings }: Inquiry["facts"]): string {
  const hashes = [...new Set(ruleFindings.map(({ rule_hash }) => rule_hash))];
  const which = hashes.length > 0 ? ` or add its hash (${hashes.join(", ")}) to ${EXEMPT_FILE}` : "";
  return `If overseer is wrong: to excuse a rule, press x in \`overseer --watch\`${which}. To disarm it here, type /overseer:disarm or run \`overseer --disable\`.`;
}
