/** What a command's output says about one kind of run in it. */
import type { Opened } from "../opened-command.ts";
import type { RunKind } from "../run-kind.ts";
import type { Invocation } from "../shell/invocations.ts";
import { summarise, type Totals, testTotals } from "./test-totals.ts";
import { anyRunners, kindsNamed, type Tool } from "./tools.ts";

export interface Reading {
  /** The lines that are not known to be another kind's. */
  lines: string[];
  totals: Totals | null;
  /** What tells of a failure, and what of success. Both may be there. */
  fault: string | null;
  success: string | null;
}

export function readingOf(kind: RunKind, own: Invocation[], opened: Opened): Reading {
  const others = opened.invocations.filter((other) => other.tool && !own.includes(other));
  const lines = withoutOthersFaults(kind, own, others, linesOfKind(kind, opened));
  const last = (column: "passed" | "failed") => {
    const patterns = own.flatMap(({ tool }) => patternsOf(kind, tool, column));
    return lines.findLast((line) => patterns.some((pattern) => pattern.test(line))) ?? null;
  };
  if (kind !== "tests") return { lines, totals: null, fault: last("failed"), success: last("passed") };
  const totals = testTotals(withoutFalseEnds(own, lines));
  return {
    lines,
    totals,
    fault: totals?.isRed ? summarise(totals) : null,
    success: totals?.passed ? summarise(totals) : totals ? null : last("passed"),
  };
}

/** A script may have started any runner, and a bundler may pass on the compiler's errors. */
function patternsOf(kind: RunKind, tool: Tool | null, column: "passed" | "failed"): RegExp[] {
  const isOpenEnded = tool?.isScript || (column === "failed" && (kind === "build" || !tool?.failed));
  return [tool?.[column] ?? [], isOpenEnded ? anyRunners(kind, column) : []].flat();
}

/** Go and Cargo run no test after these lines. */
const LAST_WORD = /^FAIL$|^error: could not compile/;

/** If one run goes on to a passing summary after such a line, a test printed it. */
function withoutFalseEnds(own: Invocation[], lines: string[]): string[] {
  const end = own.length === 1 && !own[0]?.conditional ? lines.findLastIndex((line) => LAST_WORD.test(line)) : -1;
  const wentOn = end >= 0 && testTotals(lines.slice(end + 1))?.passed;
  return wentOn ? lines.filter((line) => !LAST_WORD.test(line)) : lines;
}

function linesOfKind(kind: RunKind, { lines, tasks }: Opened): string[] {
  // A build task is often the type check as well.
  const isOthers = (named: RunKind) => named !== kind && !(named === "build" && kind === "typecheck");
  const foreign = new Set([...new Set(tasks)].filter((task) => kindsNamed(task).some(isOthers)));
  return foreign.size === 0 ? lines : lines.filter((_, index) => !foreign.has(tasks[index] ?? ""));
}

/** Clippy and `go vet` word their faults as the compiler does, and a type error is no fault of a plain bundler. */
function withoutOthersFaults(kind: RunKind, own: Invocation[], others: Invocation[], lines: string[]): string[] {
  const checksTypes = ({ tool }: Invocation) => [tool?.kinds, tool?.touches].flat().includes("typecheck");
  const linter = others.find(({ tool }) => tool?.kinds.includes("lint") && (tool.compiles || tool.isScript));
  const onlyBundles = kind === "build" && !own.some(checksTypes) && others.some(checksTypes);
  const theirs = [
    ...(linter && kind !== "lint" ? patternsOf("lint", linter.tool, "failed") : []),
    ...(onlyBundles ? [anyRunners("typecheck", "failed")] : []),
  ];
  return theirs.length === 0 ? lines : lines.filter((line) => !theirs.some((pattern) => pattern.test(line)));
}
