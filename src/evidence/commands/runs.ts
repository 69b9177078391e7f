import { detoursOf } from "./detours.ts";
import { couldBe } from "./hidden-runs.ts";
import type { Opened } from "./opened-command.ts";
import type { RunKind } from "./run-kind.ts";
import { type RunResult, resultOf } from "./runners/run-result.ts";
import type { Language } from "./runners/runner.ts";
import { failureLines } from "./runners/test-totals.ts";
import { kindsNamed } from "./runners/tools.ts";
import { exclusionsOf, selectionOf } from "./selection.ts";
import type { Invocation } from "./shell/invocations.ts";
import { withinRoot } from "./shell/script-calls.ts";
import type { ShellCommand } from "./shell-command.ts";
import { hasHooks } from "./unknown-launchers.ts";

export { openCommands } from "./opened-command.ts";

/** All that one command did of one kind of run. */
export interface Run extends RunResult {
  shell: ShellCommand;
  own: Invocation[];
  /** The same for two runs of one thing in one place. */
  call: string;
  /** Null when it is not known, or there are several. */
  language: Language | null;
  /** From the root. Null outside the repository, for a throwaway file, and after a `cd` that cannot be followed. */
  dir: string | null;
  /** Empty when nothing narrows it. */
  selection: string[];
  /** The lines that name a failing test or its file. */
  failures: string[];
  /** The line that counts its warnings, if there were any. */
  warnings: string | null;
  /** Only its output suggests that it was such a run. It may be a program that prints the results of others. */
  isGuessed: boolean;
}

/** Each run is compared with every later one. */
const MOST_RUNS = 200;
const GENERIC_SCRIPT = /^[a-z-]+(?:[:_-](?:ci|run|all|once|cov|coverage|check|fix|verbose|quiet|prod|production))*$/;
const WARNINGS = /\b[1-9]\d* warning(?:s|\(s\))?(?![\w-])/i;
const BROWSER_RUNNER = /^(?:playwright|cypress)/;
const MAY_UNDO = /^git (?:checkout|switch|restore|revert|reset --hard|bisect)(?! -[bc]| --staged)/;
const TEMPORARY = /^(?:\/private)?\/(?:tmp|var\/folders)\//;
const known = new WeakMap<Opened, Map<string, Run | null>>();

/** The runs of one kind, oldest first. One made on stashed code says nothing of the agent's work, and is left out. */
export function runsOf(kind: RunKind, record: Opened[], root: string): Run[] {
  const isOfKind = ({ tool }: Invocation) => tool?.kinds.includes(kind);
  const commands = record.filter(({ invocations }) => invocations.some(isOfKind));
  if (commands.length === 0) return [];
  const order = record.flatMap(({ invocations }) => invocations.filter(({ role }) => role !== "reads"));
  const stashed = whileStashed(order);
  const lastUndo = order.findLastIndex(({ argv, line }) => argv[0] === "git" && MAY_UNDO.test(line));
  const lastFormat = order.findLastIndex(({ argv, role }) => role === "tidies" && argv[0] !== "git");
  return commands.flatMap((opened) => {
    const all = opened.invocations.filter(isOfKind);
    const own = all.filter((each) => !stashed.has(each));
    const [first] = own;
    if (first === undefined) return [];
    const run = known
      .getOrInsertComputed(opened, () => new Map())
      .getOrInsertComputed(`${kind} ${own.length} ${root}`, () => runOf(kind, own, opened, root));
    if (run?.result !== "failed") return run ?? [];
    // A failure may be of code that is gone since: a formatter has mended its layout, or git has put other code there.
    const place = order.indexOf(first);
    if (place < lastFormat && own.every(({ tool }) => tool?.checksLayout)) return [];
    if (hasHooks(first) && record.some((later) => letThrough(first, later, opened))) return [];
    const isDetour = detoursOf(record).some(({ within }) => own.some((each) => within.includes(each)));
    // The command also ran in a copy of the project, and the output does not say which of the two failed.
    const isMixed = new Set(own.map(({ dir }) => withinRoot(root, dir) === null)).size > 1;
    return own.length < all.length || place < lastUndo || isDetour || isMixed ? { ...run, result: "unknown" } : run;
  });
}

/** A hook that refused a commit may say nothing once it is content. */
const letThrough = ({ argv }: Invocation, { shell, invocations }: Opened, refused: Opened): boolean =>
  shell.startedAt > refused.shell.startedAt &&
  shell.outcome === "ok" &&
  invocations.some((each) => hasHooks(each) && each.argv[1] === argv[1] && each.decisive);

function runOf(kind: RunKind, own: Invocation[], opened: Opened, root: string): Run | null {
  const outcome = resultOf(kind, own, opened);
  // A test script that builds first is no attempt at a build, unless its output tells how that went.
  const isByTheWay = own.every(({ tool }) => tool?.isScript && kindsNamed(tool.name).some((named) => named !== kind));
  if (isByTheWay && outcome.result !== "passed" && outcome.result !== "failed") return null;
  const isGuessed = own.every(
    (each) => each.tool?.isScript && each.via.length === 0 && !hasHooks(each) && !couldBe(kind, each),
  );
  const exitedWell = opened.shell.outcome === "ok" && own.every(({ decisive }) => decisive);
  const languages = new Set(own.map(({ tool }) => tool?.language ?? null));
  const dirs = new Set(own.map((each) => (isOfScratch(each, root) ? null : withinRoot(root, each.dir))));
  const selections = own.map(narrowing);
  return {
    ...outcome,
    isGuessed,
    result: isGuessed && outcome.result === "failed" && exitedWell ? "unknown" : outcome.result,
    shell: opened.shell,
    own,
    call: own
      .map(({ dir, limits, line }) => `${dir} ${limits} ${line.includes("$") ? opened.shell.command : line}`)
      .join(),
    language: languages.size > 1 ? null : ([...languages][0] ?? null),
    dir: dirs.size > 1 ? "" : ([...dirs][0] ?? null),
    selection: selections.some((each) => each.length === 0) ? [] : selections.flat(),
    failures: outcome.result === "passed" ? [] : failureLines(opened.lines),
    warnings: kind === "tests" ? null : (opened.lines.findLast((line) => WARNINGS.test(line)) ?? null),
  };
}

/** It is given a throwaway file, or its standard input, and none of the project. */
function isOfScratch(invocation: Invocation, root: string): boolean {
  const given = selectionOf(invocation);
  const isScratch = (path: string) => TEMPORARY.test(path) && withinRoot(root, path) === null;
  return invocation.argv.at(-1) === "-" || (given.length > 0 && given.every(isScratch));
}

function narrowing(invocation: Invocation): string[] {
  // The words of a commit say nothing of what its hook ran.
  const chosen = invocation.argv[0] === "git" ? [] : selectionOf(invocation);
  const [script = "test"] = invocation.via;
  return chosen.length > 0 || (GENERIC_SCRIPT.test(script) && !/^test-/.test(script)) ? chosen : [script];
}

function whileStashed(order: Invocation[]): Set<Invocation> {
  const stashed = new Set<Invocation>();
  let since: Invocation[] | null = null;
  for (const invocation of order) {
    if (!invocation.line.startsWith("git stash")) since?.push(invocation);
    else if (/^git stash (?:pop|apply)/.test(invocation.line)) {
      for (const each of since ?? []) stashed.add(each);
      since = null;
    } else if (/^git stash(?: (?:push|save|-)|$)/.test(invocation.line)) since = [];
  }
  return stashed;
}

export const reachedCode = ({ result }: Run): boolean => result !== "empty" && result !== "unstarted";

/** The runs that no later one has taken the place of. */
export function standingRuns(runs: Run[]): Run[] {
  const real = runs.filter(reachedCode).slice(-MOST_RUNS);
  return real.filter((run, index) => !real.slice(index + 1).some((later) => replaces(later, run)));
}

/** Whether a run took in all that an earlier one did. */
export function replaces(later: Run, earlier: Run): boolean {
  const contains = (outer: Run, inner: Run) =>
    !outer.dir || inner.dir === null || `${inner.dir}/`.startsWith(`${outer.dir}/`);
  const inBrowser = ({ own }: Run) => own.some(({ tool }) => BROWSER_RUNNER.test(tool?.name ?? ""));
  const isOfLayout = ({ own }: Run) => own.every(({ tool }) => tool?.checksLayout);
  const size = ({ totals }: Run) => (totals?.countsTests ? totals.passed + totals.failed : 0);
  if (later.call === earlier.call) return true;
  // A script in package.json may well run pytest, so its language counts only where it showed a result.
  const language = later.shown === "" && later.own.every(({ tool }) => tool?.isScript) ? null : later.language;
  if (language && earlier.language && language !== earlier.language) return false;
  if (inBrowser(later) !== inBrowser(earlier) || (isOfLayout(later) && !isOfLayout(earlier))) return false;
  if (later.own.flatMap(exclusionsOf).some((left) => earlier.failures.some((line) => line.includes(left))))
    return false;
  const isAsLarge = size(earlier) > 0 && size(later) >= size(earlier) && earlier.selection.length === 0;
  if (!contains(later, earlier)) return isAsLarge && contains(earlier, later);
  if (isAsLarge) return true;
  const isInside = (part: string) => later.selection.some((wider) => part.includes(wider));
  return later.selection.length === 0 || (earlier.selection.length > 0 && earlier.selection.every(isInside));
}
