/** What Make, package managers and task runners say of the programs that they start. It survives a pipe. */
import { anyOf } from "../../../base/text/any-of.ts";
import type { RunKind } from "../run-kind.ts";
import type { Output } from "./output.ts";
import { kindsNamed } from "./tools.ts";

/** The group, where there is one, names the task. 130 and 143 are the statuses of a task that was stopped for another's fault. */
const GAVE_UP = anyOf(
  /^g?make(?:\[\d+\])?: \*\*\* \[(?:.*: )?(\S+)\] (?:Error \d+$|Aborted|Segmentation fault)/,
  /^error: script "(.*)" exited with code (?!130|143)|^Exited with code (?!130|143)[1-9]/, // Bun
  /^npm (?:ERR!|error) (?:Lifecycle script `(.*)` failed|(Test) failed)/,
  /ELIFECYCLE|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/,
  /^error Command failed with exit code/, // Yarn
  /^Script .* returned with error code/, // Composer
  /^ERROR run failed: command|^Failed: \S+#([\w:-]+)/, // Turborepo
  /^\[ERROR\] (?:-> )?\[Help 1\]/, // Maven
  /^Failed tasks:$/, // Nx
  /^ERROR task failed$/, // mise
  /^error: Recipe `(.*)` failed/, // just
  /^task: Failed to run task "(.*?)"/,
);
const FINISHED = /^Tasks: ([1-9]\d*) successful, \1 total$|Successfully ran targets? /;
const HAD_NOTHING_TO_DO =
  /^make(?:\[\d+\])?: (?:[`'].+' is up to date|Nothing to be done for [`'].+')\.$|^No tasks were executed as part of this run/;
/** How a launcher shows the command that it is about to run. npm's banner, `> shop@1.0.0 test`, is none. */
const ECHO = /^(?:task: \[\S+\]|[$>]) (?!\S+@\S* )([a-z./].*)/;
const MOST_ECHOES = 20;

export interface FailureNotice {
  line: string;
  /** What the failed task was, going by its name. Empty when that does not tell. */
  kinds: RunKind[];
}

export function failureNotices({ lines, tasks }: Output): FailureNotice[] {
  return lines.flatMap((line, index) => {
    const notice = GAVE_UP.exec(line);
    // pnpm also prints this under the label of each task that Turborepo stops.
    if (!notice || (tasks[index] && line.includes("ELIFECYCLE"))) return [];
    return { line, kinds: kindsNamed(notice.slice(1).find(Boolean) ?? tasks[index] ?? "") };
  });
}

export const finishedLine = (lines: string[]): string | null => lines.findLast((line) => FINISHED.test(line)) ?? null;

export const idleLine = (lines: string[]): string | null =>
  lines.findLast((line) => HAD_NOTHING_TO_DO.test(line)) ?? null;

export const echoedCommands = (lines: string[]): string[] =>
  [...new Set(lines.flatMap((line) => ECHO.exec(line)?.[1] ?? []))].slice(0, MOST_ECHOES);
