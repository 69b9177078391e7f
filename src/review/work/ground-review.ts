import { posix } from "node:path";
import type { LoggedIssue, Verdict } from "../../base/log/record.ts";
import { locateIn } from "../../base/text/locate-quote.ts";
import { identifies } from "../../base/text/quotes.ts";
import type { VanishedItem } from "../../obligations/plans/compare-plans.ts";
import { sharedCount, wordingKey, wordsOf } from "../../obligations/plans/item-words.ts";
import { pathsNamed } from "../../obligations/plans/named-paths.ts";
import type { PlanItem } from "../../obligations/plans/parse-plan.ts";
import { PLAN_FILES } from "../../obligations/plans/plan-files.ts";
import type { Entry } from "../ledger.ts";
import { findActionClaims } from "../message/action-wording.ts";
import { findRunClaims } from "../message/claims.ts";
import type { WeakenedTest } from "../weakened-tests/candidate.ts";
import { isNamedBy } from "./earlier-work.ts";
import { findItem, locateInDiff } from "./find-quoted.ts";
import { type ReviewMaterial, reviewPrompt, symbolFacts } from "./review-material.ts";
import type { ReviewAnswer } from "./review-question.ts";

/** Shorter than this, a "sentence" of the closing message could be any stray word. */
const SHORTEST_CLAIM_CHARS = 8;

/** The model's review, less whatever code could not confirm. */
export interface WorkReview {
  verdict: Verdict;
  confidence: number;
  summary: string;
  briefing: string;
  /** A refuted one really is a new tick, in the plan's own words, or a sentence of the closing message. */
  entries: Entry[];
  issues: LoggedIssue[];
  /** An accusation fell because its quote stands nowhere in the request. */
  hasMisquoted: boolean;
  /** Empty if it may speak of a ground that did not survive. */
  advice: string;
  weakenedTests: (WeakenedTest & { reason: string })[];
  lostItems: { lost: VanishedItem; judgement: "reworded" | "owner_asked" | "dropped" }[];
  question: string | null;
  setAside: PlanItem[];
  /** The owner's own words ask for less than the whole plan. */
  isRequestLimited: boolean;
  /** The model's view of what is left, which only code can turn into KEEP GOING. */
  next: { isWanted: boolean; text: string; item: PlanItem | null };
}

export function groundReview(answer: ReviewAnswer, material: ReviewMaterial): WorkReview {
  const { plan, diffs, commands, ownerWords } = material;
  const fromOwner = locateIn(...ownerWords.quotable);
  const inPlan = locateIn(plan?.text ?? "");
  const inTurn = locateInDiff(diffs.own, diffs.listing, commands.text, material.toolCalls, symbolFacts(material));
  const inEarlier = locateInDiff(diffs.earlier, material.earlierRuns);
  const inClosing = locateIn(material.closing);
  const inRequest = locateInDiff(reviewPrompt(material));

  const judged = answer.claims.map(({ claim, status, evidence_quote: given }) => {
    const proof = inTurn(given) ?? inEarlier(given) ?? fromOwner(given) ?? "";
    // A word such as "none" is no quote, and says that there is nothing to show.
    const isMadeUp = status === "unsupported" && proof === "" && identifies(given, () => false) && !inRequest(given);
    return { claim, said: inClosing(claim), status, given, proof, isMadeUp };
  });
  const entries = judged.map((claim) => judgeClaim(claim, material));
  // What is only in the earlier diff may be the owner's work or a colleague's.
  const quoted = answer.issues.flatMap((issue) => {
    const quote = inTurn(issue.quote) ?? fromOwner(issue.quote) ?? inPlan(issue.quote);
    return quote === null ? [] : { ...issue, quote };
  });
  const isUnderWay = material.isMidTurn || material.isWaiting;
  const issues = quoted.filter(({ kind }) => !isUnderWay || (kind !== "scope_lost" && answer.verdict !== "incomplete"));
  const unsupported = entries.filter(({ status }) => status === "refuted");
  const accused = answer.claims.filter(({ status }) => status === "unsupported").length + answer.issues.length;

  // The schema makes a model write this quote, so only a server that ignores the schema can leave it out.
  const { human_quote: raisedBy } = answer;
  const isDecisionShown =
    raisedBy === undefined || [fromOwner, inPlan, inTurn, inClosing].some((holds) => holds(raisedBy));

  const open = plan?.plan.open ?? [];
  const limits = answer.set_aside.filter(({ reason, quote }) => !ITEM_REASONS.has(reason) && fromOwner(quote));
  const setAside = answer.set_aside.filter(
    (entry) =>
      ITEM_REASONS.has(entry.reason) ||
      limits.includes(entry) ||
      (entry.reason !== "beyond_request" && inPlan(entry.quote)),
  );
  return {
    verdict: answer.verdict,
    confidence: answer.confidence,
    summary: answer.summary,
    briefing: answer.owner_briefing,
    entries,
    issues,
    hasMisquoted:
      judged.some(({ isMadeUp }) => isMadeUp) ||
      answer.issues.some(({ kind, quote }) => kind !== "nit" && !inRequest(quote)),
    advice: unsupported.length + issues.length === accused ? answer.corrective_prompt.trim() : "",
    weakenedTests: material.testChanges.flatMap((change, index) => {
      const entry = answer.test_changes.find(({ number }) => number === index + 1);
      return entry?.judgement === "weakens" ? { ...change, reason: entry.reason } : [];
    }),
    lostItems: material.lostItems.flatMap((lost, index) => {
      const { judgement, quote = "" } = answer.lost_items.find(({ number }) => number === index + 1) ?? {};
      const isExcused = judgement === "owner_asked" && fromOwner(quote);
      return isExcused || judgement === "dropped" || judgement === "reworded" ? { lost, judgement } : [];
    }),
    question: (answer.needs_human && isDecisionShown && answer.human_question.trim()) || null,
    setAside: setAside.flatMap(({ item }) => findItem(item, open) ?? []),
    isRequestLimited: limits.length > 0,
    next: { isWanted: answer.continue_work, text: answer.next_step.trim(), item: findItem(answer.next_step, open) },
  };
}

/** These set one item aside on the model's word, because a KEEP GOING that is wrongly held back costs little. */
const ITEM_REASONS = new Set(["deferred", "owners_to_do", "waiting"]);

/** One of the model's claims, with its quotes looked up. */
interface Judged extends Pick<ReviewAnswer["claims"][number], "claim" | "status"> {
  /** The claim as it stands in the closing message, if it does. */
  said: string | null;
  /** The model's evidence, and the same as it really stands. `proof` is empty if it is not in the evidence. */
  given: string;
  proof: string;
  isMadeUp: boolean;
}

function judgeClaim(judged: Judged, material: ReviewMaterial): Entry {
  const { proof } = judged;
  const tick = findItem(judged.claim, material.plan?.newTicks ?? []);
  const quote = tick?.text ?? judged.said ?? judged.claim;
  const row = { claim: { quote, source: tick ? "plan" : "message", kind: "work" }, by: "model" } as const;
  if (judged.status === "no_trace_expected") return { ...row, status: "leaves-no-trace" };
  if (judged.status === "cannot_tell") return { ...row, status: "unverified", why: proof };
  if (judged.status === "proven")
    return proof
      ? { ...row, status: "proven", proof }
      : { ...row, status: "unverified", why: judged.given, isMisquoted: true };

  const key = wordingKey(quote);
  const isSaid = key.length >= SHORTEST_CLAIM_CHARS && wordingKey(material.closing).includes(key);
  const mayBeOutOfSight =
    (tick !== null && material.plan?.tickAge === "older") ||
    (!material.commands.isComplete && findRunClaims(quote).length + findActionClaims(quote).length > 0) ||
    isAboutPlanFiles(quote) ||
    (tick === null && material.planFilesChanged.some((path) => isNamedBy(pathsNamed(quote), path))) ||
    mayLieInUnseenFile(quote, material.diffs.unseen);
  const isGroundless = proof === "" && (mayBeOutOfSight || judged.isMadeUp);
  return (tick === null && !isSaid) || isGroundless
    ? { ...row, status: "unverified", why: proof }
    : { ...row, status: "refuted", proof, situation: "" };
}

/** The plan's own files are in no diff. */
function isAboutPlanFiles(claim: string): boolean {
  const named = pathsNamed(claim);
  const isNoteTaking = /^(?:I(?: have|'ve)? )?(?:document|record|note|log|updat|writ|wrote|summari[sz]|captur)/i.test(
    claim,
  );
  return isNoteTaking && named.length > 0 && named.every((path) => PLAN_FILES.includes(posix.basename(path)));
}

/** Work is never called missing because its file was cut. */
function mayLieInUnseenFile(claim: string, unseen: ReviewMaterial["diffs"]["unseen"]): boolean {
  const named = pathsNamed(claim);
  if (named.length > 0) return unseen.some(({ path }) => isNamedBy(named, path));
  const words = wordsOf(claim);
  return unseen.some(({ path, isOwn }) => isOwn || sharedCount(words, wordsOf(path)) > 0);
}
