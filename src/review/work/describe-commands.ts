import { clip, clipStart } from "../../base/text/clip.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";

const COMMAND_CHARS = 600;
const OUTPUT_TAIL_CHARS = 900;
/** Older commands than fit in this are listed without their output. */
const OUTPUTS_CHARS = 24_000;
const MOST_COMMANDS = 200;
const MOST_FILES_A_LINE = 12;

const WHO = {
  agent: "",
  subagent: ", by a subagent",
  owner: ", typed by the owner",
  overseer: ", run by the reviewer",
};
const OUTCOMES = { ok: "exit status 0", failed: "FAILED", unknown: "result unknown" };

/** The commands in the order that they ran, with each file placed where it was last edited. */
export function describeCommands(commands: ShellCommand[], changes: FileChange[]): string {
  const shown = commands.slice(-MOST_COMMANDS);
  let left = OUTPUTS_CHARS;
  const described = shown.toReversed().map((shell) => {
    const tail = clipStart(shell.output.trim(), OUTPUT_TAIL_CHARS);
    left -= tail.length;
    const head = `$ ${clip(shell.command, COMMAND_CHARS)}\n[${OUTCOMES[shell.outcome]}${WHO[shell.by]}]`;
    return tail === "" ? head : `${head}\n${left >= 0 ? tail : "[... output cut to fit]"}`;
  });
  const editsBefore = Map.groupBy(
    changes.filter(({ modifiedAt }) => modifiedAt !== null),
    ({ modifiedAt }) => shown.findIndex(({ startedAt }) => startedAt > Number(modifiedAt)),
  );
  const edits = (index: number) => {
    const paths = (editsBefore.get(index) ?? []).map(({ path }) => path);
    const named = clip(paths.slice(0, MOST_FILES_A_LINE).join(", "), COMMAND_CHARS);
    return paths.length === 0 ? [] : [`[last edit of: ${named}${paths.length > MOST_FILES_A_LINE ? " and more" : ""}]`];
  };
  const omitted = commands.length - shown.length;
  return [
    ...(omitted > 0 ? [`[... ${omitted} earlier commands cut to fit]`] : []),
    ...described.reverse().flatMap((text, index) => [...edits(index), text]),
    ...(shown.length > 0 ? edits(-1) : []),
  ].join("\n");
}
