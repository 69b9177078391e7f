import type { GeminiOptions, Usage } from "../models/open-gemini.ts";
import { type Blocks, spendBlocks } from "../review/budgets.ts";
import { type CheckName, raise } from "../review/checks.ts";
import type { Pressure } from "../review/context-pressure.ts";
import type { Facts } from "../review/finding.ts";
import { type Gap, uncheckedGap } from "../review/gaps.ts";
import { noPlan } from "../review/plan/no-plan.ts";
import { consult } from "../review/review.ts";
import { type Evidence, gatherEvidence, isIdle, vanishedIn } from "./gather.ts";
import { geminiFor } from "./gemini-for.ts";
import { findMissingFiles } from "./plans/missing-files.ts";
import { allOwnerWords } from "./session-record.ts";
import type { Turn } from "./turn-in-progress.ts";
import { claimsLeftStanding, verifyRunClaims } from "./verify-run-claims.ts";
import type { Workspace } from "./workspace.ts";

/** Why a turn is being looked at: it is ending, it has just ticked items, or the owner asked. */
const OCCASIONS = {
  stop: { urgency: "stop", wants: () => true },
  ticks: { urgency: "edit", wants: (check) => check === "missing-file" || check === "review" },
  once: { urgency: "owner", wants: (check) => check !== "keep-going" },
} satisfies Record<string, Pick<GeminiOptions, "urgency"> & Pick<Inquiry, "wants">>;

export interface Occasion extends Turn, Partial<Pick<Facts, "isAttended" | "isPlanMode" | "isWaitingOnBackground">> {
  kind: keyof typeof OCCASIONS;
  transcriptPath: string;
  closing: string;
  deadline: number;
  /** Null where NO PLAN cannot block, and so does not stand in for the other checks. */
  blocks: Blocks | null;
  measurePressure?(): Pressure | null;
  dryRun?: GeminiOptions["dryRun"];
}

/** All that was found out about a turn, before anything is decided. */
export interface Inquiry {
  facts: Facts;
  evidence: Evidence;
  wants(check: CheckName): boolean;
  gaps: Gap[];
  /** Guards that were loosened during the turn. */
  tampering: string[];
  usage: Usage;
}

export async function inquire(workspace: Workspace, occasion: Occasion): Promise<Inquiry> {
  const { kind, terms, deadline, dryRun, blocks } = occasion;
  const { settings } = terms;
  const { urgency, wants } = OCCASIONS[kind];
  const gathered = await gatherEvidence(workspace, occasion);
  const evidence = kind === "ticks" ? withoutTicks(gathered, occasion.session.reviewedTicks) : gathered;
  const gemini = geminiFor(workspace, { settings, urgency, deadline, dryRun });
  const facts = plainFacts(evidence, occasion);
  const gaps = evidence.problems.map(uncheckedGap);
  const unconsulted = { facts, evidence, gaps, tampering: terms.weakened, usage: gemini.usage() };

  const { tree } = evidence;
  if (tree === null || (kind === "ticks" && !evidence.plan?.newTicks.length))
    return { ...unconsulted, wants: () => false };
  const planless = noPlan(facts).map((finding) => raise("no-plan", finding, blocks?.bySituation ?? {}));
  if (blocks && spendBlocks(planless, blocks, true).blocking.length > 0)
    return { ...unconsulted, wants: (check) => check === "no-plan" };

  const [answers, missingFiles] = await Promise.all([
    consult(workspace, { ...evidence, tree }, { occasion, ask: gemini.ask }),
    findMissingFiles(workspace, evidence),
  ]);
  const { review, closing, ruleFindings } = answers;
  const unchecked = closing.admission ? "" : occasion.session.uncheckedClosing;
  const said = [...claimsLeftStanding(unchecked, evidence.closing), ...closing.runClaims];
  const runClaims = kind === "ticks" ? [] : await verifyRunClaims(workspace, { ...evidence, tree }, said);
  return {
    facts: {
      ...facts,
      review,
      closing,
      ruleFindings,
      missingFiles,
      runClaims,
      pressure: occasion.measurePressure?.() ?? null,
    },
    evidence,
    wants,
    gaps: [...gaps, ...answers.gaps],
    tampering: [...terms.weakened, ...answers.tampering],
    usage: gemini.usage(),
  };
}

function withoutTicks(evidence: Evidence, reviewed: string[]): Evidence {
  const { plan } = evidence;
  return {
    ...evidence,
    plan: plan && { ...plan, newTicks: plan.newTicks.filter(({ text }) => !reviewed.includes(text)) },
  };
}

/** The facts that need no further look at the repository, and no model. */
function plainFacts(evidence: Evidence, occasion: Occasion): Facts {
  const { tree, plan, planDir, deletedPlan, record } = evidence;
  return {
    settings: occasion.terms.settings,
    turnStartedAt: record.since,
    changes: tree?.own ?? [],
    isIdle: isIdle(evidence),
    plan,
    lacksPlan: planDir === null && deletedPlan === null,
    vanished: vanishedIn(evidence),
    ownerWords: allOwnerWords(record),
    missingFiles: [],
    runClaims: [],
    ruleFindings: [],
    review: null,
    closing: { actions: [], workClaims: [], admission: null, runClaims: [] },
    escalated: occasion.session.escalated,
    isAttended: occasion.isAttended ?? false,
    isPlanMode: occasion.isPlanMode ?? false,
    isWaitingOnBackground: occasion.isWaitingOnBackground ?? false,
    pressure: null,
  };
}
