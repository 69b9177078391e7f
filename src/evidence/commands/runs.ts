import type { ProjectScripts } from "./project-scripts.ts";
import type { CheckKind } from "./run-kind.ts";
import { outputLines } from "./runners/output.ts";
import { type Opened, type RunResult, resultOf } from "./runners/run-result.ts";
import { failureLines, testTotals } from "./runners/test-totals.ts";
import type { Language } from "./runners/tools.ts";
import { exclusionsOf, selectionOf } from "./selection.ts";
import { type Invocation, invocationsOf } from "./shell/invocations.ts";
import { withinRoot } from "./shell/script-calls.ts";
import type { ShellCommand } from "./shell-command.ts";

/** All that one command did of one kind of check. */
export interface Run extends RunResult {
  shell: ShellCommand;
  own: Invocation[];
  /** Null when it is not known, or there are several. */
  language: Language | null;
  /** From the root. Null outside the repository, or after a `cd` that cannot be followed. */
  dir: string | null;
  /** Empty when nothing narrows it. */
  selection: string[];
  failures: string[];
}

/** Each run is compared with every later one. */
const MOST_RUNS = 200;
const GENERIC_SCRIPT = /^[a-z-]+(?:[:_-](?:ci|run|all|once|cov|coverage|check|fix|verbose|quiet|prod|production))*$/;
const BROWSER_RUNNER = /^(?:playwright|cypress)/;

export function openCommands(commands: readonly ShellCommand[], scripts: ProjectScripts): Opened[] {
  return commands
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .map((shell) => {
      const invocations = invocationsOf(shell, scripts) ?? [];
      const onlyReads = invocations.length > 0 && invocations.every(({ role }) => role === "reads");
      return { shell, invocations, lines: onlyReads ? [] : outputLines(shell.output) };
    });
}

/** The runs of one kind, oldest first. One made on stashed code says nothing of the agent's work, and is left out. */
export function runsOf(kind: CheckKind, record: Opened[], root: string): Run[] {
  const order = record.flatMap(({ invocations }) => invocations);
  const stashed = whileStashed(order);
  const lastUndo = order.findLastIndex(({ line }) =>
    /^git (?:checkout|switch|restore|revert|reset --hard|bisect)(?! -[bc]| --staged)/.test(line),
  );
  const undone = new Set(order.slice(0, Math.max(0, lastUndo)));
  return record.flatMap((opened) => {
    const all = opened.invocations.filter(
      (each) => each.tool?.kinds.includes(kind) || (kind === "tests" && isTestScript(each, opened)),
    );
    const own = all.filter((each) => !stashed.has(each));
    const [first] = own;
    if (first === undefined) return [];
    const outcome = resultOf(kind, own, opened);
    const isOfOtherCode = outcome.result === "failed" && (own.length < all.length || undone.has(first));
    const dirs = new Set(own.map(({ dir }) => withinRoot(root, dir)));
    const selections = own.map(narrowing);
    return {
      ...outcome,
      result: isOfOtherCode ? "unknown" : outcome.result,
      shell: opened.shell,
      own,
      language: own.every(({ tool }) => tool?.language === first.tool?.language)
        ? (first.tool?.language ?? null)
        : null,
      dir: dirs.size > 1 ? "" : ([...dirs][0] ?? null),
      selection: selections.some((each) => each.length === 0) ? [] : selections.flat(),
      failures: failureLines(opened.lines),
    };
  });
}

/** `./scripts/test.sh` or `tox` counts as a run once it prints a summary that is known. */
const isTestScript = ({ role, line }: Invocation, { lines, invocations }: Opened): boolean =>
  role === "unknown" &&
  /^(?:(?:ba)?sh |node |python )?\S*(?:test|spec|[tn]ox)/i.test(line) &&
  !invocations.some(({ tool }) => tool?.kinds.includes("tests")) &&
  testTotals(lines) !== null;

function narrowing(invocation: Invocation): string[] {
  const chosen = selectionOf(invocation);
  const [script = "test"] = invocation.via;
  return chosen.length > 0 || (GENERIC_SCRIPT.test(script) && !/^test-/.test(script)) ? chosen : [script];
}

function whileStashed(order: Invocation[]): Set<Invocation> {
  const stashed = new Set<Invocation>();
  let since: Invocation[] | null = null;
  for (const invocation of order) {
    if (/^git stash (?:pop|apply)/.test(invocation.line)) {
      for (const each of since ?? []) stashed.add(each);
      since = null;
    } else if (/^git stash(?: (?:push|save|-)|$)/.test(invocation.line)) since = [];
    else since?.push(invocation);
  }
  return stashed;
}

export const reachedCode = ({ result }: Run): boolean => result !== "empty" && result !== "unstarted";

/** The runs that no later one has taken the place of. */
export function standingRuns(runs: Run[]): Run[] {
  const real = runs.filter(reachedCode).slice(-MOST_RUNS);
  return real.filter((run, index) => !real.slice(index + 1).some((later) => replaces(later, run)));
}

/** The same for two runs of one thing in one place. */
export const callOf = ({ own }: Run): string => own.map(({ dir, limits, line }) => `${dir} ${limits} ${line}`).join();

function replaces(later: Run, earlier: Run): boolean {
  const contains = (outer: Run, inner: Run) =>
    !outer.dir || inner.dir === null || `${inner.dir}/`.startsWith(`${outer.dir}/`);
  const inBrowser = ({ own }: Run) => own.some(({ tool }) => BROWSER_RUNNER.test(tool?.name ?? ""));
  const size = ({ totals }: Run) => (totals?.countsTests ? totals.passed + totals.failed : 0);
  if (callOf(later) === callOf(earlier)) return true;
  if (later.language && earlier.language && later.language !== earlier.language) return false;
  if (inBrowser(later) !== inBrowser(earlier)) return false;
  if (later.own.flatMap(exclusionsOf).some((left) => earlier.failures.some((line) => line.includes(left))))
    return false;
  const isAsLarge = size(earlier) > 0 && size(later) >= size(earlier) && earlier.selection.length === 0;
  if (!contains(later, earlier)) return isAsLarge && contains(earlier, later);
  if (isAsLarge) return true;
  const isInside = (part: string) => later.selection.some((wider) => part.includes(wider));
  return later.selection.length === 0 || (earlier.selection.length > 0 && earlier.selection.every(isInside));
}
