import { DEPLOYS, LOOKS_AT_CI, OPENS_PULL_REQUEST } from "./deliveries.ts";
import { detoursOf } from "./detours.ts";
import { mayHideRun } from "./hidden-runs.ts";
import type { ProjectScripts } from "./project-scripts.ts";
import { RUN_KINDS } from "./run-kind.ts";
import { openCommands, runsOf, standingRuns } from "./runs.ts";
import type { ShellCommand } from "./shell-command.ts";

const RUNS_A_KIND = 8;
const OUTPUT_CHARS = 8000;

/** The few commands that a later turn's claims can rest on, oldest first. */
export function keepLatestRuns(commands: readonly ShellCommand[], scripts: ProjectScripts): ShellCommand[] {
  const record = openCommands(commands, scripts);
  const lastCall = (call: RegExp) =>
    record.findLast(({ invocations }) => invocations.some(({ line }) => call.test(line)));
  const ofKinds = RUN_KINDS.flatMap((kind) => {
    const runs = runsOf(kind, record, scripts.root);
    return [
      ...standingRuns(runs).slice(-RUNS_A_KIND),
      runs.at(-1),
      runs.findLast(({ result }) => result === "passed"),
      record.findLast((opened) => mayHideRun(kind, opened)),
    ];
  });
  // These explain a file that is newer than a run, or a red run of code that is gone.
  const rewrites = record.filter(({ invocations }) =>
    invocations.some(({ role, line }) => role === "tidies" && !/^git (?:add|fetch|stash(?! pop))/.test(line)),
  );
  const kept = new Set(
    [
      ...ofKinds,
      ...rewrites.slice(-RUNS_A_KIND),
      ...detoursOf(record)
        .slice(-RUNS_A_KIND)
        .flatMap(({ left, returned }) => [left, returned]),
      ...[/^git commit/, /^git push/, OPENS_PULL_REQUEST, LOOKS_AT_CI, DEPLOYS].map(lastCall),
    ].map((each) => each?.shell),
  );
  return record
    .map(({ shell }) => shell)
    .filter((shell) => kept.has(shell))
    .map((shell) =>
      shell.output.length > OUTPUT_CHARS
        ? { ...shell, output: shell.output.slice(-OUTPUT_CHARS), outputCut: true }
        : shell,
    );
}
