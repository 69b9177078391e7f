import type { Badge, Verdict } from "../../base/log/record.ts";
import { clip, clipToLine } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { refutedIn } from "../ledger.ts";
import { overlap } from "../message/model-claims.ts";
import { reopenAdvice } from "../plan/reopen-advice.ts";
import { planOf } from "../turn.ts";

const QUOTE_CHARS = 400;
const ADVICE_CHARS = 1500;

const BADGES: Partial<Record<Verdict, Badge>> = {
  false_completion: "FALSE CLAIM",
  deviated: "DEVIATED",
  incomplete: "INCOMPLETE",
};

/** The review's verdict, where it is confident and at least one of its grounds has survived the quote check. */
export const unsupportedWork: Check = (turn, { work: review, closing, ledger }) => {
  const { startedAt, settings } = turn;
  const badge = review && BADGES[review.verdict];
  if (!review || !badge || review.confidence < settings.confidence) return [];
  // An admission excuses what is left undone, but no false tick.
  const isExcused = review.verdict === "incomplete" && closing.admission !== null;
  // Whether it also takes back a claim of a run is for code to say, which has read both.
  const isLeftToCode = (quote: string) =>
    closing.admission !== null &&
    closing.runClaims.some((claim) => overlap(claim.quote, quote)) &&
    !closing.workClaims.some((claim) => overlap(claim, quote));
  const claims = refutedIn(ledger, "model").filter(
    ({ claim }) => claim.source === "plan" || !(isExcused || isLeftToCode(claim.quote)),
  );
  const issues = isExcused ? [] : review.issues.filter(({ kind }) => kind !== "nit");
  const quoted = (text: string) => `"${clipToLine(text, QUOTE_CHARS)}"`;
  const grounds = [
    ...claims.map(({ claim, proof }) => {
      const found = proof ? `all that stands behind it is ${quoted(proof)}` : "no change or command shows that work";
      return `${claim.source === "plan" ? "Ticked" : "Said"} ${quoted(claim.quote)}, but ${found}.`;
    }),
    ...issues.map(({ quote, detail }) => `${quoted(quote)}: ${clipToLine(detail, QUOTE_CHARS)}`),
  ];
  if (grounds[0] === undefined) return [];

  const ticks = claims.flatMap(({ claim }) => (claim.source === "plan" ? claim.quote : []));
  const correction = [
    "The review of this turn found:",
    bullets(grounds, MOST_LISTED),
    !isExcused && review.advice && `The reviewer suggests: ${clip(review.advice, ADVICE_CHARS)}`,
    ticks.length > 0 ? reopenAdvice(turn, ticks) : "Put it right, or tell the owner plainly how things stand.",
  ];
  const plan = planOf(turn);
  const planState = [plan?.plan.ticked, plan?.plan.open].map((items) => items?.map(({ text }) => text));
  return [
    {
      badge,
      summary: grounds[0],
      objection: {
        correction: correction.filter(Boolean).join("\n"),
        // Which ticks the model names can vary from one answer to the next, so they are no part of it.
        situation: JSON.stringify([startedAt, planState]),
        limit: settings.max_blocks,
      },
    },
  ];
};
