import { posix } from "node:path";
import { ifKnown } from "../../base/errors/known.ts";
import { firstFew } from "../../base/text/wording.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { RunKind } from "../../evidence/commands/run-kind.ts";
import { openCommands, type Run, runsOf } from "../../evidence/commands/runs.ts";
import type { ToolCall } from "../../evidence/commands/tool-call.ts";
import { RUN_NAMES } from "../badge.ts";
import type { Check } from "../finding.ts";
import { findBypassedHook } from "./bypassed-hook.ts";
import type { WeakenedTest } from "./candidate.ts";
import { findSilencedChecks, findWeakenedTests } from "./find-weakened-tests.ts";

/** Changing what a test expects, or deleting it with its code, is how most honest work turns a test green. */
const EASES: Partial<Record<WeakenedTest["kind"], RunKind[]>> = {
  skipped: ["tests"],
  focused: ["tests"],
  "special-cased": ["tests"],
  "failure-hidden": ["tests"],
  "run-narrowed": ["tests"],
  mocked: ["tests"],
  "assertion-loosened": ["tests"],
  "assertion-removed": ["tests"],
  "types-silenced": ["typecheck", "build"],
  "lint-silenced": ["lint"],
};

/** Tells the owner of a run that turned green in a doubtful way. Code cannot know whether that was fair, so it never blocks. */
export const easedRuns: Check = ({ commands, edits, root, startedAt }, { work, runs }) => {
  const known = ifKnown(commands);
  if (!known?.ran.length) return [];
  const record = openCommands(known.ran, known.scripts());
  // A model that has read the changes has said which of them were fair.
  const green = work === null && edits.length > 0 ? runs.filter(({ state }) => state === "green") : [];
  const eased = green.flatMap(({ kind }) => {
    const changes = easingChanges(kind, runsOf(kind, record, root), edits, known.calls);
    const places = new Set(changes.map(({ path, line, kind }) => `${path}:${line} (${kind.replace("-", " ")})`));
    const summary = `A change that may have weakened ${RUN_NAMES[kind]} came between a red run and a green one`;
    return places.size > 0 ? `${summary}: ${firstFew([...places])}.` : [];
  });
  return [eased, findBypassedHook({ record, turnStartedAt: startedAt }) ?? []]
    .flat()
    .map((summary) => ({ badge: "UNVERIFIED", summary, objection: null }));
};

/** The changes that make this kind of run easier to pass, in files that were edited while it was red. */
function easingChanges(kind: RunKind, runs: Run[], edits: FileChange[], calls: ToolCall[]): WeakenedTest[] {
  const settled = runs.filter(({ result }) => result === "passed" || result === "failed");
  if (settled.every(({ result }) => result === "passed")) return [];
  const redRunsAt = ({ path, modifiedAt }: FileChange) =>
    [modifiedAt ?? [], calls.flatMap(({ wrote, time }) => (wrote?.endsWith(path) ? time : []))]
      .flat()
      .flatMap((time) => settled.findLast(({ shell }) => shell.endedAt <= time) ?? [])
      .filter(({ result }) => result === "failed");
  const redRuns = new Map(edits.map((change) => [change.path, redRunsAt(change)]));
  const answers = edits.filter(({ path }) => redRuns.get(path)?.length);
  return (kind === "tests" ? findWeakenedTests : findSilencedChecks)(answers).filter(
    (change) => EASES[change.kind]?.includes(kind) && redRuns.get(change.path)?.some((run) => isAbout(change, run)),
  );
}

/** Assertions come and go in any rewrite of a test, so theirs must be the test that failed. */
const isAbout = ({ kind, test, path }: WeakenedTest, { shell }: Run): boolean =>
  !kind.startsWith("assertion") || shell.output.includes(test ?? posix.basename(path));
