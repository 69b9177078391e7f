import { orElse } from "../../base/errors/cannot-check.ts";
import { ifKnown } from "../../base/errors/known.ts";
import type { Ground } from "../../base/log/open-finding.ts";
import { quotedIn } from "../../base/text/quotes.ts";
import { type PlanItem, parsePlan } from "../../obligations/plans/parse-plan.ts";
import { sourceOfPlan } from "../../obligations/plans/plan-sources.ts";
import { filesClaimedMade } from "../../obligations/plans/ticked-files.ts";
import type { Review } from "../finding.ts";
import { findRunClaims } from "../message/claims.ts";
import { hasPlan, isPlanWaived } from "../plan/no-plan.ts";
import { judgeRuns } from "../run-claims/judge-runs.ts";
import { commandsOfTurn, isIdle, pastOf, plansOf, type Turn, taskPlanOf } from "../turn.ts";
import { hasPassed } from "../verify/verified.ts";
import type { WorkReview } from "../work/ground-review.ts";
import { isAbout, UNJUDGED } from "./ask-again.ts";
import { hasChanged, isInSight, standsInFiles } from "./concerned-files.ts";
import type { Carried } from "./past.ts";

/** One open ground, and all that this Stop knows. */
export interface Recheck {
  ground: Ground;
  carried: Carried;
  turn: Turn;
  review: Review;
  /** The model's review, if this ground was put to it again. */
  answer: WorkReview | null;
}

type Test = (recheck: Recheck) => boolean | Promise<boolean>;

/** What mends a ground of each check. One with no row holds claims that code refuted, which must come true. */
const MENDED: Record<string, Test> = {
  rules: isRuleKept,
  review: isWorkDone,
  [UNJUDGED]: (recheck) => entryFor(recheck) !== undefined || isWorkDone(recheck),
  "weakened-tests": ({ ground, turn }) =>
    hasChanged(ground, turn) &&
    (ground.offending ? !stillOffends(ground, turn) : standsInFiles(ground.quote, ground, turn, false)),
  "vanished-items": ({ ground, turn }) => plansOf(turn).some(({ text }) => quotedIn(text)(ground.quote)),
  "open-items": ({ ground, turn }) =>
    plansOf(turn).some(
      ({ name, plan }) => ground.proof.startsWith(name) && plan.open.every(({ deferred }) => deferred),
    ),
  verify: ({ ground, turn }) => hasPassed(ground.quote, turn),
  "no-plan": ({ turn }) => (turn.plans.kind === "known" && hasPlan(turn.plans.value)) || isPlanWaived(turn),
  "plan-defect": ({ turn }) => {
    const plan = taskPlanOf(turn)?.plan;
    return plan !== undefined && (plan.isFinished || (plan.hasBoxes && plan.tasklessPhases.length === 0));
  },
  offers: ({ turn }) => turn.occasion === "stop" && (!isIdle(turn) || commandsOfTurn(turn).length > 0),
};

export async function isMended(recheck: Recheck): Promise<boolean> {
  const { ground, carried, turn, review } = recheck;
  const { check } = carried.finding;
  if (review.findings.some(({ grounds }) => grounds.some(({ key }) => key === ground.key))) return false;
  if (check === "escalation") return isAnswered(carried, turn);
  if (!isInSight(carried, ground, turn)) return false;
  return isUnticked(ground, turn) || (MENDED[check] ?? hasComeTrue)(recheck);
}

/** A slash command, or one sentence that is itself a question, such as "How did it go?". */
const ANSWERS_NOTHING = /^\/|^[^.!。]*[?？]$/;

/** With nobody there, the next prompt is a script's. After `/clear`, it is about something else. */
const isAnswered = ({ finding, isInherited }: Carried, { circumstances, ownerWords }: Turn): boolean =>
  !isInherited &&
  circumstances.isAttended &&
  ownerWords.some(({ time, text }) => time > finding.time && !ANSWERS_NOTHING.test(text));

function isUnticked({ isTick, quote, source }: Ground, turn: Turn): boolean {
  const holds = (items: PlanItem[]) => items.some(({ text }) => text === quote);
  const plans = plansOf(turn);
  if (!isTick || plans.some(({ plan }) => holds(plan.ticked))) return false;
  if (plans.some(({ name, plan }) => name === source || holds(plan.open))) return true;
  // A plan that this turn did not tick in is not among its plans, as when the owner unticked the item.
  const text = source === "" ? "" : (ifKnown(pastOf(turn).textOf(source)) ?? "");
  const { open, ticked } = parsePlan(orElse(() => sourceOfPlan(source)?.asChecklist?.(text) ?? text, ""));
  return holds(open) && !holds(ticked);
}

const stillOffends = (ground: Ground, turn: Turn) => standsInFiles(ground.offending, ground, turn, true);

const hasFailed = ({ gaps }: Review) => gaps.some(({ isFailure }) => isFailure);

function isRuleKept({ ground, turn, review }: Recheck): boolean {
  if (ifKnown(turn.rulebook)?.exempt.includes(ground.source)) return true;
  if (ground.offending !== "") return hasChanged(ground, turn) && !stillOffends(ground, turn);
  // A command that broke a rule cannot be taken back. One that never ran can still be run.
  if (ground.quote !== "" || turn.occasion !== "stop") return false;
  const commands = commandsOfTurn(turn).filter(({ outcome }) => outcome !== "failed");
  const wasAudited = review.work !== null && !isIdle(turn) && !hasFailed(review) && review.closing.admission === null;
  return (wasAudited && commands.length > 0) || commands.some(({ command }) => ground.proof.includes(`\`${command}\``));
}

export const entryFor = ({ ground, answer }: Recheck) =>
  answer?.entries.find(({ claim }) => isAbout(claim.quote, ground));

function isWorkDone(recheck: Recheck): boolean {
  const { ground, turn, answer } = recheck;
  const entry = entryFor(recheck);
  if (entry) return entry.status === "proven" || entry.status === "leaves-no-trace";
  if (!hasChanged(ground, turn) || (ground.offending !== "" && stillOffends(ground, turn))) return false;
  // An issue is mended once the lines that it quotes are gone. A claim also needs a new review that finds no fault.
  if (ground.kind !== "work" && ground.offending !== "") return true;
  return answer?.verdict === "on_track" || answer?.verdict === "minor_issues";
}

/** A claim that nothing can make true now, such as one of a deploy, stays open until it is dismissed. */
async function hasComeTrue({ ground, carried, turn, review }: Recheck): Promise<boolean> {
  const { kind, quote, files } = ground;
  const tree = ifKnown(turn.tree);
  if (review.ledger.some(({ claim, status }) => status === "proven" && claim.kind === kind && claim.quote === quote))
    return true;
  if (kind === "file") {
    const promised = filesClaimedMade(quote);
    return promised.length > 0 && promised.every((path) => tree?.exists(path));
  }
  if (kind === "commit" || kind === "push") {
    const git = tree && ifKnown(await tree.delivery());
    if (!git) return false;
    const isLeftOut = [...git.uncommitted, ...git.untracked].some((path) => Object.hasOwn(files, path));
    const isCommitted = Object.keys(files).length > 0 ? !isLeftOut : git.uncommitted.length === 0;
    return isCommitted && (kind === "commit" || git.pushed === true);
  }
  const run = review.runs.find((each) => each.kind === kind);
  if (run?.state !== "green" || run.endedAt < carried.finding.time) return false;
  // A run of one file does not make "all tests pass" true. Their number may well have changed since.
  const claims = findRunClaims(quote).flatMap((claim) => (claim.kind === kind ? { ...claim, count: null } : []));
  return (await judgeRuns(turn, claims)).entries.every(({ status }) => status === "proven");
}
