import { statSync } from "node:fs";
import type { ShellCommand } from "../claude/shell-command.ts";
import { orElse } from "../files/cannot-check.ts";
import { isReadOnlyCommand } from "../runs/ran-command.ts";
import { readActivity } from "../transcript/read-activity.ts";
import { editsSince, otherTranscripts } from "../turn/neighbours.ts";
import type { Session } from "../turn/session.ts";
import type { Site } from "../turn/site.ts";
import type { Witnesses } from "./blame.ts";
import type { SessionRecord } from "./command-record.ts";

/** The shells are among them because their commands are judged one by one. */
const CANNOT_WRITE = new Set([
  "Read",
  "Grep",
  "Glob",
  "WebFetch",
  "WebSearch",
  "AskUserQuestion",
  "Bash",
  "PowerShell",
]);
/** A neighbour's command that began this long before the turn may still have been running in it. */
const LONGEST_COMMAND_MS = 10 * 60_000;

const canWrite = ({ command }: ShellCommand) => !isReadOnlyCommand(command);

export function gatherWitnesses(site: Site, id: string, session: Session, record: SessionRecord): Witnesses {
  const { since, activity } = record;
  // With no known start, all that any session ever did here would count as part of this turn.
  const hasStart = since > 0;
  const edits = hasStart ? editsSince(site, since) : [];
  const commands = record.commands.filter((command) => !command.byOwner && canWrite(command));
  const othersCommands = otherTranscripts(site, id)
    .filter((path) => hasStart && orElse(() => statSync(path).mtimeMs, 0) >= since)
    .flatMap((path) => readActivity(path, since - LONGEST_COMMAND_MS).commands)
    .filter((command) => command.endedAt >= since && canWrite(command));
  const calls = activity.toolCalls.filter(({ time }) => time >= since);
  const isAlone = record.isReliable && session.background.listed.length === 0;
  return {
    own: { edits: edits.filter((edit) => edit.session === id), commands },
    others: { edits: edits.filter((edit) => edit.session !== id), commands: othersCommands },
    idleSpans: isAlone ? activity.idleSpans.filter(([from]) => from >= since) : [],
    onlyRead: isAlone && commands.length === 0 && calls.length > 0 && calls.every(({ name }) => CANNOT_WRITE.has(name)),
  };
}
