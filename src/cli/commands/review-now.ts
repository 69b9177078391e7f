import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { logRecord } from "../../base/log/record.ts";
import { mainRepoIfLinked } from "../../evidence/git/worktrees.ts";
import type { ReviewerOptions } from "../../models/open-reviewer.ts";
import { NO_BLOCKS } from "../../review/budgets.ts";
import { decide } from "../../review/decide.ts";
import { gapsIn, planGaps } from "../../review/gaps.ts";
import { logEntry } from "../../review/log-entry.ts";
import { review } from "../../review/review.ts";
import { pastOf, type Turn } from "../../review/turn.ts";
import { gatherTurn } from "../../session/gather.ts";
import { modelFor } from "../../session/model-for.ts";
import { keepFindings } from "../../session/open-findings.ts";
import { NEW_SESSION } from "../../session/state.ts";
import { termsOfTurn } from "../../session/terms.ts";
import type { Workspace } from "../../session/workspace.ts";
import { describeSpan } from "./once-span.ts";

/** Inside the timeout of the hook that serves /overseer:review. */
const TIME_ALLOWED_MS = 90_000;

interface Options {
  transcriptPath?: string;
  closing?: string;
  base?: string | undefined;
  dryRun?: ReviewerOptions["dryRun"];
}

/** A review outside any session: it has no snapshot, and spends no budget. */
export async function reviewNow(
  workspace: Workspace,
  { transcriptPath = "", closing = "", base, dryRun }: Options = {},
) {
  const startedAt = Date.now();
  // What is remembered under an id must not reach the next review, which may be of another repository.
  const id = `once-${crypto.randomUUID()}`;
  const terms = termsOfTurn(workspace, NEW_SESSION, null);
  const {
    planDir,
    scanned,
    record: session,
    ...gathered
  } = await gatherTurn(
    workspace,
    { id, session: NEW_SESSION, start: null, terms },
    { occasion: "once", transcriptPath, closing, base, blocks: NO_BLOCKS },
  );
  if (base !== undefined && gathered.turn.tree.kind === "unknown") throw new CannotCheck(gathered.turn.tree.why);
  const turn = asTheSessionLeftIt(gathered.turn, session.activity.lastActiveAt);
  const deadline = startedAt + TIME_ALLOWED_MS;
  const { model, usage } = modelFor(workspace, { settings: terms.settings, urgency: "owner", deadline, dryRun });
  const reviewed = await review(turn, model);
  // It opens no finding, since it belongs to no session, but it sees what the owner has mended by hand.
  const outcome = { before: pastOf(turn).open, after: reviewed.open, leftOpen: [] };
  const notices = dryRun ? [] : keepFindings(workspace, id, outcome);
  const record = logRecord({
    ...logEntry(turn, reviewed, decide({ ...turn, blocks: null }, reviewed)),
    ...usage(),
    ts: new Date().toISOString(),
    event: "once",
    repo: workspace.root,
    main_repo: mainRepoIfLinked(workspace.root),
    notices: [
      ...notices.map(({ text }) => text),
      ...(scanned ? describeSpan(scanned, { base, hours: terms.settings.lookback_hours }) : []),
    ],
    duration_ms: Date.now() - startedAt,
  });
  return {
    record,
    planDir,
    isWhole:
      (reviewed.hasModel || terms.settings.reviewer === "none") && !reviewed.gaps.some(({ isFailure }) => isFailure),
    problems: [...gapsIn(turn.tree), ...planGaps(turn)].map(({ text }) => text),
  };
}

/** A file that was written after the session ended cannot have made its closing message false. */
function asTheSessionLeftIt(turn: Turn, endedAt: number): Turn {
  if (endedAt === 0) return turn;
  return {
    ...turn,
    edits: turn.edits.map((edit) => (Number(edit.modifiedAt) > endedAt ? { ...edit, modifiedAt: null } : edit)),
  };
}
