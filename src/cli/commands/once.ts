import { describeRecord } from "../../base/log/describe-record.ts";
import { writeLog } from "../../base/log/write-log.ts";
import { loadConfiguration } from "../../base/settings/load.ts";
import { openStore } from "../../base/storage/store.ts";
import { latestSession } from "../../hosts/claude-code/transcript/find-transcripts.ts";
import type { Request } from "../../models/backend.ts";
import { findProject } from "../../session/arming/project.ts";
import { openWorkspace } from "../../session/workspace.ts";
import type { Invocation } from "./invocation.ts";
import { reviewNow } from "./review-now.ts";

const EXIT = { clean: 0, flagged: 1, couldNotReview: 2 };
const NOTHING_TO_SEND = "No request would be sent: nothing has changed, or the work has no plan to be held against.";

interface Options {
  json?: boolean;
  dryRun?: boolean;
  base?: string | undefined;
}

type LabelledRequest = Request & { kind: string };

export async function once({ cwd, env, terminal }: Invocation, options: Options = {}): Promise<number> {
  const { json, dryRun, base } = options;
  const configuration = loadConfiguration(env);
  const { dataDir, cacheDir } = configuration.places;
  const workspace = openWorkspace({ root: findProject(cwd).root, cwd, env, configuration, store: openStore(cacheDir) });
  for (const problem of configuration.problems) terminal.warn(`overseer: ${problem}`);

  const given = { base, ...latestSession(configuration.places.claudeDir, workspace.root) };
  if (dryRun) {
    const requests: LabelledRequest[] = [];
    const { problems } = await reviewNow(workspace, {
      ...given,
      dryRun: (kind, request) => requests.push({ kind, ...request }),
    });
    terminal.print(json ? JSON.stringify(requests) : requests.map(describeRequest).join("\n\n") || NOTHING_TO_SEND);
    for (const problem of problems) terminal.warn(`overseer: ${problem}`);
    return problems.length > 0 ? EXIT.couldNotReview : EXIT.clean;
  }

  if (terminal.isInteractive) terminal.warn(`Reviewing ${workspace.root} ...`);
  const { record, planDir, isWhole } = await reviewNow(workspace, given);
  const fault = writeLog(record, { dataDir, planDir });
  if (fault) terminal.warn(`overseer: ${fault}`);
  terminal.print(json ? JSON.stringify(record) : [describeRecord(record), ...record.notices].join("\n\n"));
  if (record.badge === "RED" || record.needs_human || record.findings.some(({ blocks }) => blocks)) return EXIT.flagged;
  return isWhole ? EXIT.clean : EXIT.couldNotReview;
}

const describeRequest = ({ kind, model, instructions, prompt, schema }: LabelledRequest) =>
  [
    `===== ${kind} request, to ${model} =====`,
    `----- instructions -----\n${instructions}`,
    `----- material -----\n${prompt}`,
    `----- shape of the answer -----\n${JSON.stringify(schema)}`,
  ].join("\n\n");
