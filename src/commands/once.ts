import { findProject } from "../arming/project.ts";
import type { Request } from "../gemini/call-model.ts";
import { NO_BLOCKS } from "../judgement/budgets.ts";
import { conclude } from "../judgement/conclude.ts";
import { inquire, type Occasion } from "../judgement/inquire.ts";
import { describeRecord } from "../log/describe-record.ts";
import { type LogRecord, logRecord } from "../log/record.ts";
import { writeLog } from "../log/write-log.ts";
import { loadConfiguration } from "../settings/load.ts";
import { openStore } from "../storage/store.ts";
import { NEW_SESSION } from "../turn/session.ts";
import { openSite, type Site } from "../turn/site.ts";
import { termsOfTurn } from "../turn/terms.ts";
import type { Invocation } from "./invocation.ts";

/** Inside the timeout of the hook that serves /overseer:review. */
const TIME_ALLOWED_MS = 90_000;
const EXIT = { clean: 0, flagged: 1, couldNotReview: 2 };

export async function once({ cwd, env, terminal }: Invocation, { json = false, dryRun = false } = {}): Promise<number> {
  const configuration = loadConfiguration(env);
  const { dataDir, cacheDir } = configuration.places;
  const site = openSite({ root: findProject(cwd).root, cwd, env, configuration, store: openStore(cacheDir) });
  for (const problem of configuration.problems) terminal.warn(`overseer: ${problem}`);

  if (dryRun) {
    const requests: ({ kind: string } & Request)[] = [];
    const { problems } = await reviewNow(site, { dryRun: (kind, request) => requests.push({ kind, ...request }) });
    terminal.print(json ? JSON.stringify(requests) : requests.map(describeRequest).join("\n\n") || NOTHING_TO_SEND);
    for (const problem of problems) terminal.warn(`overseer: ${problem}`);
    return problems.length > 0 ? EXIT.couldNotReview : EXIT.clean;
  }

  if (terminal.isInteractive) terminal.warn(`Reviewing ${site.root} ...`);
  const { record, planDir } = await reviewNow(site);
  const fault = writeLog(record, { dataDir, planDir });
  if (fault) terminal.warn(`overseer: ${fault}`);
  terminal.print(json ? JSON.stringify(record) : describeRecord(record));
  if (record.needs_human || record.findings.some(({ blocks }) => blocks)) return EXIT.flagged;
  return record.badge === "FAILED" ? EXIT.couldNotReview : EXIT.clean;
}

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
  const record: LogRecord = logRecord({
    ...entry,
    ts: new Date().toISOString(),
    event: "once",
    repo: site.root,
    notices: [],
    duration_ms: Date.now() - startedAt,
  });
  return { record, planDir: inquiry.evidence.planDir, problems: inquiry.evidence.problems };
}

const NOTHING_TO_SEND = "No request would be sent: nothing has changed, or the work has no plan to be held against.";

const describeRequest = ({ kind, model, instructions, prompt, schema }: { kind: string } & Request) =>
  [
    `===== ${kind} request, to ${model} =====`,
    `----- instructions -----\n${instructions}`,
    `----- material -----\n${prompt}`,
    `----- shape of the answer -----\n${JSON.stringify(schema)}`,
  ].join("\n\n");
