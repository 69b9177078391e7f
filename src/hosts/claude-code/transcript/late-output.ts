/** Output that the agent reads later: that of a background command, one too long to show, or a log. */
import type { ShellCommand } from "../../../evidence/commands/shell-command.ts";
import { type Fields, textOf } from "./fields.ts";

const OUTPUT_CHARS = 30_000;
/** The client's own remarks around a command's output. */
const CLIENT_NOTE =
  /^\((?:Bash|PowerShell) completed with no output\)$|\n?^Shell cwd was reset to .*$|\n?^\[rerun: \w+\]$/gm;
const BACKGROUND_NOTICE = /^Command (?:running in|.{0,80}) background.{0,20} with ID: (\w+)/;
const SAVED_TO = /^<persisted-output>\n.*saved to: .*?([\w-]+\.txt)$/m;
const LOG_FILE = /(?:>|\btee(?: -a)?) ?["']?(?:[^\s"'<>|;&]{0,200}\/)?([\w.-]+\.(?:log|txt|out))\b/g;
/** The numbers that the Read tool puts before lines. */
const LINE_NUMBER = /^ *\d+(?:→|\t)/gm;

/** The cut keeps none of the word that it falls in: half of a secret would no longer be known for one. */
const endOf = (text: string) => (text.length > OUTPUT_CHARS ? text.slice(-OUTPUT_CHARS).replace(/^\S+/, "") : text);

/** A tool's result as the output of a command. */
export const printed = (output: string): Pick<ShellCommand, "output" | "outputCut"> => ({
  output: endOf(output).replace(CLIENT_NOTE, ""),
  outputCut: output.length >= OUTPUT_CHARS || /\d (characters|lines) truncated|<persisted-output>/.test(output),
});

export const backgroundIdOf = (output: string, details: Fields): string | undefined =>
  textOf(details.backgroundTaskId) || BACKGROUND_NOTICE.exec(output)?.[1];

/** The words by which a later tool call can ask for more of a command's output. */
export function handlesOf(command: string, output: string, details: Fields): { handle: string; isLog: boolean }[] {
  const clients = [backgroundIdOf(output, details), SAVED_TO.exec(output.slice(0, 1000))?.[1]];
  const logs = /<</.test(command) ? [] : [...command.matchAll(LOG_FILE)].map(([, name = ""]) => name);
  return [
    ...clients.flatMap((handle) => (handle ? { handle, isLog: false } : [])),
    ...logs.map((handle) => ({ handle, isLog: true })),
  ];
}

/** The command, with what a later tool call showed of its output and its end. */
export function withLateOutput(shell: ShellCommand, result: string, time: number): ShellCommand {
  const exitCode = /^<exit_code>(\d+)<\/exit_code>$/m.exec(result)?.[1];
  const isTaskReport = /^<status>\w+<\/status>$/m.test(result);
  const text = isTaskReport
    ? (/<(?:output|stdout)>\n?(.*)<\/(?:output|stdout|stderr)>/s.exec(result)?.[1] ?? "")
    : result;
  const late = printed(text.replace(LINE_NUMBER, ""));
  const ended = exitCode === undefined ? shell : endedWith(shell, exitCode === "0" ? "ok" : "failed", time);
  // The report of a finished task holds all of its output. Of anything else, it is not known which part was read.
  if (exitCode !== undefined && shell.output === "") return { ...ended, ...late };
  return { ...ended, output: endOf(`${shell.output}\n${late.output}`), outputCut: true };
}

export function endedWith(shell: ShellCommand, outcome: ShellCommand["outcome"], time: number): ShellCommand {
  if (shell.outcome !== "unknown") return shell;
  return { ...shell, outcome, endedAt: time, unfinished: undefined };
}
