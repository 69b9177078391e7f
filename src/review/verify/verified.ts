import { ifKnown, known } from "../../base/errors/known.ts";
import { flatten } from "../../base/text/quotes.ts";
import type { ProjectScripts } from "../../evidence/commands/project-scripts.ts";
import { RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import { openCommands, runsOf } from "../../evidence/commands/runs.ts";
import { type Invocation, invocationsOf } from "../../evidence/commands/shell/invocations.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";
import { isProseFile } from "../../evidence/languages.ts";
import type { Turn, Verified } from "../turn.ts";

/** Those of the owner's commands that overseer must run: source has changed, and no green run of them came after. */
export function commandsDue(turn: Turn, commands: readonly string[]): string[] {
  const { isWaiting, isPlanMode } = turn.circumstances;
  return isWaiting || isPlanMode || changedSource(turn).length === 0 ? [] : withoutGreenRun(turn, commands);
}

/** Whether the last run of a command was green, and came after this turn's edits. */
export const hasPassed = (command: string, turn: Turn): boolean => withoutGreenRun(turn, [command]).length === 0;

const changedSource = ({ edits }: Turn) => edits.filter(({ path }) => !isProseFile(path));

function withoutGreenRun(turn: Turn, commands: readonly string[]): string[] {
  const edits = changedSource(turn);
  const record = ifKnown(turn.commands);
  if (!record || record.isBehind) return [...commands];
  const scripts = record.scripts();
  const opened = openCommands(record.ran, scripts);
  // A deleted file has no modification time, so it is dated by the last command that can have deleted it.
  const lastWriter = opened.findLast(({ invocations }) => invocations.some(({ role }) => !/reads|runner/.test(role)));
  const deletedAt = Math.max(turn.startedAt, lastWriter?.shell.startedAt ?? 0);
  const lastEdit = edits.reduce((latest, { modifiedAt }) => Math.max(latest, modifiedAt ?? deletedAt), 0);
  const keysOf = (invocations: Invocation[]) =>
    invocations.filter(({ role }) => role !== "reads").map(({ dir, line }) => `${dir} ${line}`);
  const runs = RUN_KINDS.flatMap((kind) => runsOf(kind, opened, scripts.root));

  return commands.filter((command) => {
    const wanted = keysOf(invocationsOf({ command, cwd: turn.root }, scripts) ?? []);
    const last = opened.findLast(({ invocations }) => wanted.every((key) => keysOf(invocations).includes(key)));
    if (!last || wanted.length === 0) return true;
    const { shell } = last;
    const own = runs.filter((run) => run.shell === shell);
    const isGreen =
      own.length > 0
        ? own.every(({ result }) => result === "passed")
        : shell.outcome === "ok" && flatten(shell.command) === flatten(command);
    return !isGreen || shell.endedAt < lastEdit;
  });
}

/** The turn with overseer's own runs at the end of its record, where they settle claims as the agent's would. */
export function withVerified(turn: Turn, verified: Verified[], scripts: () => ProjectScripts): Turn {
  const ran = verified.flatMap((each): ShellCommand[] => (each.kind === "ended" ? [each.shell] : []));
  if (ran[0] === undefined) return { ...turn, verified };
  const record = ifKnown(turn.commands);
  const isRepeated = ({ by, command }: ShellCommand) => by === "overseer" && ran.some((own) => own.command === command);
  // Any run that a missing or lagging transcript hides came before overseer's own, and so cannot outdate them.
  const hidden = !record || record.isBehind ? [ran[0].startedAt - 1] : [];
  const commands = known({
    calls: [],
    scripts,
    ...record,
    ran: [...(record?.ran ?? []).filter((shell) => !isRepeated(shell)), ...ran],
    blindSpots: [...(record?.blindSpots ?? []), ...hidden],
    isBehind: false,
  });
  return { ...turn, verified, commands };
}
