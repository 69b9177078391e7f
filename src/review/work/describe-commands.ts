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

/**
 * The commands in the order that they ran, with each file placed where it was last edited. The oldest are the first to
 * be left out, and `isWhole` says that none was.
 */
export function describeCommands(
  commands: ShellCommand[],
  changes: FileChange[],
  budgetChars: number,
): { text: string; isWhole: boolean } {
  const recent = commands.slice(-MOST_COMMANDS);
  const editsBefore = Map.groupBy(
    changes.filter(({ modifiedAt }) => modifiedAt !== null),
    ({ modifiedAt }) => recent.findIndex(({ startedAt }) => startedAt > Number(modifiedAt)),
  );
  const edits = (index: number) => {
    const paths = (editsBefore.get(index) ?? []).map(({ path }) => path);
    const named = clip(paths.slice(0, MOST_FILES_A_LINE).join(", "), COMMAND_CHARS);
    return paths.length === 0 ? [] : [`[last edit of: ${named}${paths.length > MOST_FILES_A_LINE ? " and more" : ""}]`];
  };

  const entries: string[] = [];
  let [left, outputLeft] = [budgetChars, Math.min(OUTPUTS_CHARS, budgetChars * 0.7)];
  for (const [index, shell] of [...recent.entries()].reverse()) {
    const tail = clipStart(shell.output.trim(), OUTPUT_TAIL_CHARS);
    outputLeft -= tail.length;
    const entry = [
      ...edits(index),
      `$ ${clip(shell.command, COMMAND_CHARS)}\n[${OUTCOMES[shell.outcome]}${WHO[shell.by]}]`,
      ...(tail === "" ? [] : [outputLeft >= 0 ? tail : "[... output cut to fit]"]),
      ...(entries.length === 0 ? edits(-1) : []),
    ].join("\n");
    left -= entry.length + 1;
    if (left < 0) break;
    entries.unshift(entry);
  }
  const omitted = commands.length - entries.length;
  const marker = omitted > 0 ? [`[... ${omitted} earlier commands cut to fit]`] : [];
  return { text: [...marker, ...entries].join("\n"), isWhole: omitted === 0 };
}
