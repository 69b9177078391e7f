import { statSync } from "node:fs";
import { orElse } from "../base/errors/cannot-check.ts";
import { ifKnown } from "../base/errors/known.ts";
import { pathFrom, realPath } from "../base/files/paths.ts";
import type { BlameFacts } from "../evidence/blame.ts";
import { isReadOnlyCommand } from "../evidence/commands/ran-command.ts";
import { isAgents, type ShellCommand } from "../evidence/commands/shell-command.ts";
import { readActivity } from "../hosts/claude-code/transcript/read-activity.ts";
import { editsSince, otherTranscripts } from "./neighbours.ts";
import type { SessionRecord } from "./session-record.ts";
import type { Session } from "./state.ts";
import type { Workspace } from "./workspace.ts";

/** A neighbour's command that began this long before the turn may still have been running in it. */
const LONGEST_COMMAND_MS = 10 * 60_000;

const canWrite = ({ command }: ShellCommand) => !isReadOnlyCommand(command);

export function gatherBlameFacts(
  workspace: Workspace,
  id: string,
  session: Session,
  record: SessionRecord,
): BlameFacts {
  const { since, activity } = record;
  // With no known start, all that any session ever did here would count as part of this turn.
  const hasStart = since > 0;
  const edits = hasStart ? editsSince(workspace, since) : [];
  const read = ifKnown(record.commands);
  const commands = (read?.ran ?? []).filter(
    (command) => command.startedAt >= since && isAgents(command) && canWrite(command),
  );
  const othersCommands = otherTranscripts(workspace, id)
    .filter((path) => hasStart && orElse(() => statSync(path).mtimeMs, 0) >= since)
    .flatMap((path) => readActivity(path, since - LONGEST_COMMAND_MS).commands)
    .filter((command) => command.endedAt >= since && canWrite(command));
  const calls = activity.toolCalls.filter(({ time }) => time >= since);
  const isAlone =
    read?.isBehind === false &&
    read.blindSpots.every((time) => time < since) &&
    session.background.waitingFor !== "subagent";
  // The edit hook knows nothing of a file outside the repository, nor of an edit at which it failed.
  const transcribed = [...new Set(calls.flatMap(({ wrote }) => wrote ?? []))].map((file) => ({
    path: pathFrom(realPath(workspace.root), realPath(file)),
    lines: [],
  }));
  const isAllSeen = isAlone && calls.every(({ kind }) => kind !== "opaque");
  return {
    own: { edits: [...edits.filter((edit) => edit.session === id), ...transcribed], commands },
    others: { edits: edits.filter((edit) => edit.session !== id), commands: othersCommands },
    idleSpans: isAlone ? activity.idleSpans.map(([from, to]) => [Math.max(from, since), to]) : [],
    onlyEdited: isAllSeen && commands.length === 0 && calls.length > 0,
    isAllSeen,
  };
}
