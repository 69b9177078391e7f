import type { CheckKind } from "../run-kind.ts";
import type { Invocation } from "../shell/invocations.ts";
import type { ShellCommand } from "../shell-command.ts";
import { echoedExitLine, failureNotice, faultLine, neverStartedLine } from "./output.ts";
import { type Totals, testTotals } from "./test-totals.ts";

export interface Opened {
  shell: ShellCommand;
  /** Empty when the command could not be parsed. */
  invocations: Invocation[];
  lines: string[];
}

export interface RunResult {
  /** `empty`: it ran no test. `unstarted`: the runner was missing, or a step before it failed. */
  result: "passed" | "failed" | "empty" | "unstarted" | "unknown";
  /** What the output says about it. */
  shown: string;
  /** Null unless the output is known to hold every summary of the run. */
  totals: Totals | null;
}

const CANNOT_FAIL = /^(?:cd|echo|printf|export|set|source|\.|true|:|tail|head|tee|cat)$/;
/** The client drops the blank lines at both ends of an output, which `tail` had counted. */
const TRIMMED_LINES = 4;
const NEVER_FAILS = / (?:--exit-zero|-Dmaven\.test\.failure\.ignore)/;
const ONE_SUMMARY = /^(?:js|python|ruby|php)$/;

/** How the programs in `own`, which are all of one kind and in one command, came out. */
export function resultOf(kind: CheckKind, own: Invocation[], opened: Opened): RunResult {
  const { shell, invocations } = opened;
  const others = invocations.filter((other) => !own.includes(other));
  const lines = withoutOthersFaults(kind, own, others, opened.lines);
  const printed = testTotals(lines);
  const totals = kind === "tests" && showsEverySummary(own, opened) ? printed : null;
  const as = (result: RunResult["result"], shown = "") => ({ result, shown, totals });
  if (shell.outcome === "unknown" || own.some(({ detached }) => detached)) return as("unknown");

  const summary = kind === "tests" ? summarise(printed) : "";
  const fault =
    kind === "tests" ? (printed?.isRed ? summary : null) : faultLine(lines, kind, own[0]?.tool?.language ?? null);
  if (totals && !totals.isRed && totals.passed === 0) return as("empty", summary);
  if (shell.outcome === "ok" && own.every(({ decisive }) => decisive)) {
    if (fault === null) return as("passed", summary);
    // A real runner's exit status outranks its output, where a test may have printed anything. A script may hide it.
    return own.every((each) => isUnopenedScript(each) || NEVER_FAILS.test(each.line))
      ? as("failed", fault)
      : as("unknown");
  }

  const isAlone = others.every(({ role, argv, decisive }) =>
    decisive ? CANNOT_FAIL.test(argv[0] ?? "") : !/check|unknown/.test(role),
  );
  const testsRanToo =
    kind !== "tests" &&
    printed !== null &&
    printed.passed + printed.failed > 0 &&
    own.some(({ tool }) => tool?.kinds.includes("tests"));
  const exitFailed = shell.outcome === "failed" && isAlone && own.some(({ decisive }) => decisive);
  if (testsRanToo || isRetried(own, invocations) || (shell.outputCut && !exitFailed)) return as("unknown");
  if (fault !== null) return as("failed", fault);
  if (kind === "tests" && printed !== null && printed.passed > 0)
    return as(totals && !exitFailed ? "passed" : "unknown", summary);

  const missing = isAlone || exitFailed ? neverStartedLine(lines) : null;
  const obstacle = missing ?? faultBefore(own, opened);
  if (obstacle !== null) return as("unstarted", obstacle);
  // After `| grep`, `$?` is grep's, and is 1 when it found nothing to complain of.
  const isSearched = own.some(({ filters }) => filters.some(([program]) => /grep$|^rg$/.test(program ?? "")));
  const exit = isAlone ? (failureNotice(lines) ?? (isSearched ? null : echoedExitLine(lines))) : null;
  return exitFailed || exit !== null ? as("failed", exit ?? lines.at(-1) ?? "") : as("unknown");
}

/** Clippy and `go vet` word their faults as the compiler does, and a type error is no fault of a plain bundler. */
function withoutOthersFaults(kind: CheckKind, own: Invocation[], others: Invocation[], lines: string[]): string[] {
  const checksTypes = ({ tool }: Invocation) => [tool?.kinds, tool?.touches].flat().includes("typecheck");
  const linter = others.find(({ tool }) => tool?.kinds.includes("lint") && /^(?:go|rust)$/.test(tool.language ?? ""));
  if (linter) return lines.filter((line) => !faultLine([line], "lint", linter.tool?.language ?? null));
  const onlyBundles = kind === "build" && !own.some(checksTypes) && others.some(checksTypes);
  return onlyBundles ? lines.filter((line) => !faultLine([line], "typecheck", null)) : lines;
}

const isUnopenedScript = ({ tool }: Invocation): boolean => tool?.isScript === true;

function summarise(totals: Totals | null): string {
  const telling = totals?.lines.filter((line) => !/^[#ℹ] (?:skipped|cancelled) 0/.test(line)) ?? [];
  const red = telling.length > 3 ? telling.filter((line) => testTotals([line])?.isRed) : [];
  return (red.length > 0 ? red : telling).slice(-3).join("; ");
}

/** A second run of the same thing, or one after a change, may have put right what the output shows of the first. */
function isRetried(own: Invocation[], all: Invocation[]): boolean {
  const between = all.slice(all.indexOf(own[0] as Invocation), all.indexOf(own.at(-1) as Invocation));
  const tools = new Set(own.map(({ line, dir }) => `${dir} ${line}`));
  const mayRepair =
    own.length > 1 && own.some(({ conditional, line }) => conditional || / --(?:fix|write|lf|last-failed)/.test(line));
  return (
    mayRepair ||
    tools.size < own.length ||
    between.some((each) => !own.includes(each) && /tidies|chore|unknown/.test(each.role))
  );
}

/** Cargo prints a summary for each target, so that `| tail` may show only an empty one. */
function showsEverySummary(own: Invocation[], { shell, lines }: Opened): boolean {
  const passesAll = ([program, ...args]: string[]) =>
    /^(?:tee|cat)$/.test(program ?? "") ||
    (/^(?:tail|head)$/.test(program ?? "") &&
      shell.output.trim().split("\n").length + TRIMMED_LINES < Number(/\d+/.exec(args.join(" "))?.[0] ?? 10));
  const printsOne = (each: Invocation) =>
    own.length === 1 &&
    !each.conditional &&
    ONE_SUMMARY.test(each.tool?.language ?? "") &&
    !isUnopenedScript(each) &&
    each.filters.every(([program]) => /^(?:tail|tee)$/.test(program ?? ""));
  return (
    lines.length > 0 &&
    !shell.outputCut &&
    own.every((each) => printsOne(each) || (each.redirectedTo === null && each.filters.every(passesAll)))
  );
}

/** In `npm run build && npm test`, a build error means that no test started. */
function faultBefore(own: Invocation[], { shell, invocations, lines }: Opened): string | null {
  if (shell.outcome !== "failed" || !own.every(({ after, decisive }) => after !== null && decisive)) return null;
  const earlier = invocations.slice(0, invocations.indexOf(own[0] as Invocation)).filter(({ decisive }) => decisive);
  const faults = earlier.flatMap(({ tool }) =>
    (tool?.kinds ?? []).map((kind) =>
      kind === "tests"
        ? testTotals(lines)?.isRed && summarise(testTotals(lines))
        : faultLine(lines, kind, tool?.language ?? null),
    ),
  );
  return faults.find(Boolean) || null;
}
