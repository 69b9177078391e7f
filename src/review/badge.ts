import type { Badge, LoggedRun } from "../base/log/record.ts";
import { clipToLine } from "../base/text/clip.ts";
import { plural } from "../base/text/wording.ts";
import type { Raised, Review } from "./finding.ts";
import { openHeadline } from "./open/tell-open.ts";
import { isIdle, type Turn } from "./turn.ts";

const QUOTE_CHARS = 200;

export const RUN_NAMES: Record<LoggedRun["kind"], string> = {
  tests: "the tests",
  build: "the build",
  lint: "lint",
  typecheck: "the type check",
};

/** A badge, and the one line that says why. */
export interface Headline {
  badge: Badge;
  summary: string;
}

/** A finding that asks little of anyone gives way to a red run, a failure and an unsettled claim. */
const isGrave = ({ badge }: Raised) => badge !== "YOUR MOVE" && badge !== "NITS";

export function headlineOf(turn: Turn, review: Review, blocking: Raised[]): Headline {
  const { findings } = review;
  return (
    blocking[0] ??
    findings.find(isGrave) ??
    warningOf(turn, review) ??
    openHeadline(review) ??
    findings[0] ??
    allClear(turn, review)
  );
}

/** RED, FAILED or UNVERIFIED: the first that applies. */
export function warningOf({ startedAt, verified }: Turn, { runs, gaps, ledger }: Review): Headline | null {
  const red = runs.filter(({ state, endedAt }) => state === "red" && endedAt >= startedAt);
  if (red[0]) {
    const { command, shown } = red[0];
    const left = red.map(({ kind }) => RUN_NAMES[kind]).join(" and ");
    const proof = `\`${clipToLine(command, QUOTE_CHARS)}\`${shown && ` (${clipToLine(shown, QUOTE_CHARS)})`}`;
    return { badge: "RED", summary: `This turn left ${left} failing: ${proof}.` };
  }
  const failure = gaps.find(({ isFailure }) => isFailure);
  if (failure) return { badge: "FAILED", summary: failure.text };

  const late = verified.find((each) => each.kind === "out-of-time");
  if (late)
    return {
      badge: "UNVERIFIED",
      summary: `Your verify command \`${late.command}\` was stopped after ${plural(late.seconds, "second")}.`,
    };
  const [first, ...rest] = ledger.filter((entry) => entry.status === "unverified").filter(({ by }) => by === "code");
  if (!first) return null;
  const others = rest.length > 0 ? `, nor could ${rest.length} more` : "";
  const quote = clipToLine(first.claim.quote, QUOTE_CHARS);
  return { badge: "UNVERIFIED", summary: `"${quote}" could not be settled${others}. ${first.why}` };
}

/**
 * The badge of a turn with no finding. A doubt that could not block, an admitted failure or a loosened guard makes it
 * NITS.
 */
function allClear(turn: Turn, { work, closing, ledger, hasModel }: Review): Headline {
  const hasDoubt =
    ledger.some(({ status }) => status === "refuted") ||
    (work !== null && (work.verdict !== "on_track" || work.issues.length > 0));
  // `skip_checks` can leave a model with nothing to be asked about the diff.
  const isRead = hasModel && (work !== null || isIdle(turn) || turn.occasion === "edit");
  const badge = hasDoubt || closing.admission || turn.loosened.length > 0 ? "NITS" : isRead ? "CLEAR" : "CHECKED";
  if (turn.occasion === "edit") return { badge, summary: `The edit to ${turn.edits[0]?.path} breaks no rule.` };
  const unread = isRead ? "" : "Code found nothing wrong. No model read the diff.";
  return { badge, summary: work?.summary || (isIdle(turn) ? "Nothing was changed or ticked." : unread) };
}
