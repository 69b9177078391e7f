import { NO_BLOCKS } from "../judgement/budgets.ts";
import { conclude } from "../judgement/conclude.ts";
import { inquire, type Occasion } from "../judgement/inquire.ts";
import { logRecord } from "../log/record.ts";
import { NEW_SESSION } from "../turn/session.ts";
import type { Site } from "../turn/site.ts";
import { termsOfTurn } from "../turn/terms.ts";

/** Inside the timeout of the hook that serves /overseer:review. */
const TIME_ALLOWED_MS = 90_000;

/** A review outside any session: it has no snapshot, and spends no budget. */
export async function reviewNow(
  site: Site,
  extra: Partial<Pick<Occasion, "transcriptPath" | "closing" | "dryRun">> = {},
) {
  const startedAt = Date.now();
  const inquiry = await inquire(site, {
    kind: "once",
    id: "once",
    session: NEW_SESSION,
    start: null,
    terms: termsOfTurn(site, NEW_SESSION, null),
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
    repo: site.root,
    notices: [],
    duration_ms: Date.now() - startedAt,
  });
  return { record, planDir: inquiry.evidence.planDir, problems: inquiry.evidence.problems };
}
