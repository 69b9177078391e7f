import type { RunKind } from "../run-kind.ts";

export type Language = "js" | "python" | "go" | "rust" | "jvm" | "dotnet" | "ruby" | "php";

/**
 * One row of the table of runners: how a program is called, and what it prints. Each pattern for output is tried on one
 * line, which has no colours, no task label and no runs of white space.
 */
export interface Runner {
  /** The words that call it. A lookahead tests the arguments without making them part of its name. */
  calls: string;
  /** What a run of it is. */
  kinds: RunKind[];
  /** What it may do on the way, as Gradle's `check` may lint. */
  touches?: RunKind[];
  /** It compiles the code first, so a pass also shows that the code builds and that its types are right. */
  compiles?: true;
  /** It checks layout only, which a formatter then puts right. */
  checksLayout?: true;
  /** It says nothing when all is well, and names each fault when not. */
  silent?: true;
  /** The line with which it reports success. Of a test runner, one that tells when the count of passes is cut away. */
  passed?: RegExp;
  /** A line that it prints only when it fails. For tests, this and the next three must match from the line's start. */
  failed?: RegExp;
  /** A test summary that counts each outcome: "1 failed, 2 passed". */
  counts?: RegExp;
  /** A test summary that gives the total, as the sum of its groups, and then what did not pass: "3 examples, 1 failure". */
  total?: RegExp;
  /** What it prints when it finds no test to run. */
  nothing?: RegExp;
}

export const COMPILES: RunKind[] = ["build", "typecheck"];
