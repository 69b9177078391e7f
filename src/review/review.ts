import { ifKnown, type Known } from "../base/errors/known.ts";
import { noticeOf } from "../base/log/notice.ts";
import type { Ground } from "../base/log/open-finding.ts";
import type { Store } from "../base/storage/store.ts";
import type { Ask } from "../models/ask.ts";
import { actionEntries } from "./actions/action-entries.ts";
import { writtenEntries } from "./actions/written-claims.ts";
import { canBlock } from "./budgets.ts";
import { isDue, runChecks } from "./checks.ts";
import type { Review } from "./finding.ts";
import { type Gap, gapsIn, planGaps } from "./gaps.ts";
import { ledgerOf } from "./ledger.ts";
import { NOTHING_SAID, readMessage } from "./message/read-message.ts";
import { aboutThisTurn, dueForModel, withOpenClaims } from "./open/ask-again.ts";
import { withoutDismissed } from "./open/dismissed.ts";
import { stillOpen } from "./open/recheck.ts";
import { judgeTickedFiles } from "./plan/missing-file.ts";
import { auditTurn } from "./rules/audit-turn.ts";
import { judgeRuns } from "./run-claims/judge-runs.ts";
import { isIdle, pastOf, type Turn } from "./turn.ts";
import { verifyGaps, withVerifiedRuns } from "./verify/red-commands.ts";
import { reviewWork } from "./work/review-work.ts";

/** The model that answers narrow questions, and where the rule audit remembers its answers. */
export interface Model {
  ask: Ask;
  memory: Store;
}

/** Holds what the agent claims in a turn against what happened. With no model, code's checks run alone. */
export async function review(turn: Turn, model: Known<Model>): Promise<Review> {
  const blank: Review = {
    ledger: [],
    runs: [],
    findings: [],
    open: pastOf(turn).open,
    gaps: [...gapsIn(turn.tree, turn.commands, turn.rulebook, turn.past), ...planGaps(turn), ...verifyGaps(turn)],
    closing: NOTHING_SAID,
    work: null,
    ruleFindings: [],
    hasModel: model.kind === "known",
    isCutShort: false,
  };
  // With no plan there is nothing to hold the work against, so the rest waits until there is one.
  const gated = runChecks(turn, blank, ["no-plan"]);
  if (gated.findings.some((finding) => canBlock(finding, turn.blocks, turn.occasion)))
    return { ...gated, runs: (await judgeRuns(turn, [])).runs, isCutShort: true };

  const due = dueForModel(turn);
  const [{ closing, ...said }, reviewed, audit] = await askModel(turn, ifKnown(model), due);
  const work = reviewed.work && aboutThisTurn(reviewed.work, due, turn);
  const files = isDue("missing-file", turn) ? await judgeTickedFiles(turn) : [];
  const { runs, entries, gaps } = await judgeRuns(turn, isDue("run-claims", turn) ? said.runClaims : []);
  const actions = isDue("run-claims", turn)
    ? [...(await actionEntries(turn, closing, blank.hasModel)), ...(await writtenEntries(turn, runs))]
    : [];
  const judged = withoutDismissed(turn, {
    ...blank,
    ledger: ledgerOf(
      [...files, ...entries, ...actions],
      (isDue("review", turn) && work?.entries) || [],
      closing.workClaims,
    ),
    runs: withVerifiedRuns(runs, turn),
    gaps: [...blank.gaps, ...gaps, ...reviewed.gaps, ...audit.gaps, ...said.gaps, ...reminder(model)],
    closing,
    work,
    // An agent that has owned up to an obstacle may stop without the commands that finish a task.
    ruleFindings: audit.findings.filter(({ code_quote }) => code_quote !== "" || closing.admission === null),
  });
  const checked = runChecks(turn, judged);
  return { ...checked, open: await stillOpen(turn, checked, due, reviewed.work) };
}

/** Puts the turn's questions side by side. `due` holds the open findings that the model is to look at again. */
async function askModel(turn: Turn, model: Model | null, due: Ground[]) {
  const message = readMessage(turn, model?.ask ?? null);
  // No diff leaves the machine for a turn that changed nothing, unless its message claims work, an action or a figure.
  const hasWork = !isIdle(turn) || due.length > 0 || (await message).closing.workClaims.length > 0;
  const isReviewed = model !== null && hasWork && READERS_OF_THE_REVIEW.some((name) => isDue(name, turn));
  const { reviewed } = isReviewed ? await reviewWork(withOpenClaims(turn, due), model.ask) : NOT_REVIEWED;
  // The review goes out before the rulebook's many calls, so that a limit of calls a minute falls on those.
  const isAudited =
    model !== null && !isIdle(turn) && isDue("rules", turn) && (turn.tree.kind === "known" || turn.occasion === "edit");
  return Promise.all([message, reviewed, isAudited ? auditTurn(turn, model) : { findings: [], gaps: [] }]);
}

const READERS_OF_THE_REVIEW = ["review", "weakened-tests", "vanished-items", "escalation", "keep-going"] as const;
const NOT_REVIEWED = { reviewed: { work: null, gaps: [] } };

/** Having no model is a way to use overseer and no failure. Unless that was chosen, the owner is told how to get one. */
const reminder = (model: Known<Model>): Gap[] =>
  model.kind === "unknown" && model.why !== "" ? [{ ...noticeOf(model.why), isFailure: model.isFailure }] : [];
