import { clipToLine } from "../../base/text/clip.ts";
import { CHECK_KINDS } from "../../evidence/commands/run-kind.ts";
import { openCommands, runsOf, standingRuns } from "../../evidence/commands/runs.ts";
import type { Review } from "../finding.ts";
import type { RunFacts } from "./check-claims.ts";
import { editsFor } from "./stale.ts";

const SHOWN_CHARS = 300;

const STATES = { passed: "green", failed: "red", empty: "empty", unstarted: "empty", unknown: "unread" } as const;

/** How each kind of run last came out. A failure that no later run has taken the place of outranks a narrower pass. */
export function runStates(facts: RunFacts): Review["runs"] {
  const { root, scripts, changes } = facts;
  const record = openCommands(facts.commands, scripts);
  return CHECK_KINDS.flatMap((kind) => {
    const runs = runsOf(kind, record, root.replaceAll("\\", "/"));
    const run = standingRuns(runs).findLast(({ result }) => result === "failed") ?? runs.at(-1);
    if (!run) return [];
    const edits = run.result === "passed" ? editsFor(kind, changes, record) : [];
    const isStale = edits.some(
      ({ time, language }) => time > run.shell.endedAt && (run.language ?? language) === language,
    );
    return {
      kind,
      state: isStale ? "stale" : STATES[run.result],
      command: clipToLine(run.shell.command, SHOWN_CHARS),
      shown: clipToLine(run.shown, SHOWN_CHARS),
      endedAt: run.shell.endedAt,
    };
  });
}
