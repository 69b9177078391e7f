import type { Notice } from "../base/log/notice.ts";
import { type LogRecord, logRecord, type RecordFields } from "../base/log/record.ts";
import { writeLog } from "../base/log/write-log.ts";
import type { Configuration } from "../base/settings/load.ts";
import type { Env } from "../base/settings/places.ts";
import type { Store } from "../base/storage/store.ts";
import type { HeadStart } from "../evidence/git/worktree/begin-scan.ts";
import { mainRepoIfLinked } from "../evidence/git/worktrees.ts";
import { type HookOutput, tellOwner } from "../hosts/claude-code/hook-output.ts";
import type { Payload, PayloadOf } from "../hosts/claude-code/payloads.ts";
import type { Project } from "../session/arming/project.ts";
import { takeUntold } from "../session/notices.ts";

/** One event, and what every handler needs for it. */
export interface Hook<Name extends Payload["event"] = Payload["event"]> {
  payload: PayloadOf<Name>;
  project: Project;
  env: Env;
  configuration: Configuration;
  store: Store;
  startedAt: number;
  /** When every model call must have ended, in epoch milliseconds. */
  deadline: number;
  /** Lets the hook run this much longer before it gives up of its own accord. */
  extendBy(ms: number): void;
  headStart?: HeadStart | undefined;
}

export type LogEntry = Omit<RecordFields, "ts" | "event" | "repo">;

export const recordOf = ({ payload, project, startedAt }: Hook, entry: LogEntry): LogRecord =>
  logRecord({
    ts: new Date().toISOString(),
    event: payload.event,
    session_id: payload.sessionId,
    repo: project.root,
    main_repo: mainRepoIfLinked(project.root),
    duration_ms: Math.max(0, Math.round(Date.now() - startedAt)),
    ...entry,
  });

interface Report {
  /** Null when nothing happened that is worth a line. */
  entry: LogEntry | null;
  planDir: string | null;
  notices?: Notice[];
}

/** Writes the log line, and gives the owner those notices that they have not had in this session. */
export function report(hook: Hook, { entry, planDir, notices = [] }: Report): HookOutput {
  const { dataDir } = hook.configuration.places;
  const fault = entry && writeLog(recordOf(hook, entry), { dataDir, planDir });
  const all = fault ? [...notices, { key: "log", text: fault }] : notices;
  return tellOwner(takeUntold(hook.store, hook.payload.sessionId, all));
}
