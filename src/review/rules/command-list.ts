import { clip } from "../../base/text/clip.ts";
import { isReadOnlyCommand } from "../../evidence/commands/ran-command.ts";
import { isAgents, type ShellCommand } from "../../evidence/commands/shell-command.ts";

const COMMAND_CHARS = 1000;
const LIST_CHARS = 20_000;

export interface ListedCommand {
  text: string;
  failed: boolean;
}

/** The agent's commands as the model sees them, oldest first. Past the limit read-only ones go, then the oldest. */
export function listCommands(ran: readonly ShellCommand[]): { listed: ListedCommand[]; leftOut: number } {
  const all = ran
    .filter(isAgents)
    .map(({ command, outcome }) => ({ command, text: clip(withoutFileBodies(command), COMMAND_CHARS), outcome }))
    .filter((entry, index, list) => entry.text !== list[index + 1]?.text);
  const costOf = ({ text }: { text: string }) => text.length + 20;
  let excess = all.reduce((sum, entry) => sum + costOf(entry), 0) - LIST_CHARS;
  const dropped = new Set<object>();
  for (const mayDrop of [isReadOnlyCommand, () => true])
    for (const entry of all) {
      if (excess <= 0 || dropped.has(entry) || !mayDrop(entry.command)) continue;
      dropped.add(entry);
      excess -= costOf(entry);
    }
  const kept = all.filter((entry) => !dropped.has(entry));
  return { listed: kept.map(({ text, outcome }) => ({ text, failed: outcome === "failed" })), leftOut: dropped.size };
}

/**
 * What a here-document writes is audited in the file. Quoted from the command, it would still stand after the file
 * had been fixed. A commit message or a pull request's text is in no file, so it stays.
 */
function withoutFileBodies(command: string): string {
  const kept: string[] = [];
  let delimiter: string | undefined;
  for (const line of command.split("\n")) {
    if (delimiter !== undefined && line.trim() !== delimiter) continue;
    kept.push(line);
    const isMessage = /(?:^|[;&|(] ?)(?:git|gh|glab) /.test(line.trimStart());
    delimiter = isMessage ? undefined : /(?<!<)<<-? ?["'\\]?([A-Za-z_]\w*)/.exec(line)?.[1];
    if (delimiter !== undefined) kept.push("[text left out]");
  }
  return kept.join("\n");
}
