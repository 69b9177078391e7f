import { logRecord } from "../../base/log/record.ts";
import { NO_BLOCKS } from "../../review/budgets.ts";
import { conclude } from "../../review/decide.ts";
import { inquire, type Occasion } from "../../session/inquire.ts";
import { NEW_SESSION } from "../../session/state.ts";
import { termsOfTurn } from "../../session/terms.ts";
import type { Workspace } from "../../session/workspace.ts";

/** Inside the timeout of the hook that serves /overseer:review. */
const TIME_ALLOWED_MS = 90_000;

/** A review outside any session: it has no snapshot, and spends no budget. */
export async function reviewNow(
  workspace: Workspace,
  extra: Partial<Pick<Occasion, "transcriptPath" | "closing" | "dryRun">> = {},
) {
  const startedAt = Date.now();
  const inquiry = await inquire(workspace, {
    kind: "once",
    id: "once",
    session: NEW_SESSION,
    start: null,
    terms: termsOfTurn(workspace, NEW_SESSION, null),
    transcriptPath: "",
    closing: "",
    deadline: startedAt + TIME_ALLOWED_MS,
    blocks: NO_BLOCKS,
    ...extra,
  });
  const { entry } = conclude(inquiry, NO_BLOCKS, false);
  const record = logRecord({
    ...entry,
    ts: new Date().toISOString(),
    event: "once",
    repo: workspace.root,
    notices: [],
    duration_ms: Date.now() - startedAt,
  });
  return { record, planDir: inquiry.evidence.planDir, problems: inquiry.evidence.problems };
}
