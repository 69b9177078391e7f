import { known } from "../../base/errors/known.ts";
import type { Ground } from "../../base/log/open-finding.ts";
import { flatten } from "../../base/text/quotes.ts";
import { sharedCount, wordsOf } from "../../obligations/plans/item-words.ts";
import { isIdle, pastOf, planOf, plansOf, type Turn } from "../turn.ts";
import type { WorkReview } from "../work/ground-review.ts";
import { hasChanged, isInSight } from "./concerned-files.ts";
import { reducedTo } from "./dismissed.ts";

export const UNJUDGED = "unjudged-ticks";

export const isAtTheEnd = ({ occasion }: Turn): boolean => occasion === "stop" || occasion === "once";

/** The open grounds that only a model can judge, and that this turn gives cause to judge again. */
export function dueForModel(turn: Turn): Ground[] {
  if (!isAtTheEnd(turn)) return [];
  const mayConcern = ({ quote, files }: Ground) =>
    turn.edits.some(({ path }) => Object.keys(files).length === 0 || sharedCount(wordsOf(quote), wordsOf(path)) > 0);
  // Ticks that were never judged are added to any review that is sent anyway, so they cost no call.
  const isDue = (check: string, ground: Ground) =>
    (check === UNJUDGED && (!isIdle(turn) || turn.occasion === "once")) ||
    hasChanged(ground, turn) ||
    mayConcern(ground);
  return pastOf(turn).open.flatMap((carried) => {
    const { check, grounds } = carried.finding;
    if (check !== "review" && check !== UNJUDGED) return [];
    return grounds.filter((ground) => isInSight(carried, ground, turn) && isDue(check, ground));
  });
}

/** The turn as the model is to see it: with the open claims among its own, so that they cost no further call. */
export function withOpenClaims(turn: Turn, due: Ground[]): Turn {
  const quotes = new Set(due.flatMap(({ kind, quote }) => (kind === "work" ? quote : [])));
  if (quotes.size === 0) return turn;
  const each = plansOf(turn).map((evidence) => {
    const isNew = (quote: string) => evidence.newTicks.some(({ text }) => text === quote);
    const ticks = evidence.plan.ticked.filter(({ text }) => quotes.has(text) && !isNew(text));
    return { ...evidence, newTicks: [...evidence.newTicks, ...ticks] };
  });
  // A tick whose plan is not this turn's is put to the model as a sentence.
  for (const { text } of each.flatMap(({ newTicks }) => newTicks)) quotes.delete(text);
  return {
    ...turn,
    unjudgedClosing: [...quotes, turn.unjudgedClosing].join("\n\n"),
    plans: turn.plans.kind === "known" ? known({ ...turn.plans.value, each }) : turn.plans,
  };
}

export const isAbout = (quote: string, { quote: own, offending }: Ground): boolean =>
  [own, offending].some((text) => text !== "" && flatten(quote) === flatten(text));

/** The review without what it says against the open grounds, which must not block a second time by themselves. */
export function aboutThisTurn(work: WorkReview, due: Ground[], turn: Turn): WorkReview {
  const isClaimedAnew = (quote: string) =>
    flatten(turn.closing).includes(flatten(quote)) || planOf(turn)?.newTicks.some(({ text }) => text === quote);
  const isOld = (quote: string) => due.some((ground) => isAbout(quote, ground)) && !isClaimedAnew(quote);
  return reducedTo(work, {
    entries: work.entries.filter(({ status, claim }) => status !== "refuted" || !isOld(claim.quote)),
    issues: work.issues.filter(({ quote }) => !isOld(quote)),
    weakenedTests: work.weakenedTests,
  });
}
