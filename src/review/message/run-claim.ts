import type { RunClaimKind } from "../../evidence/commands/run-kind.ts";

/** One thing that the agent says of its tests, build, lint or types, or of a commit or a push. */
export interface RunClaim {
  /** A verbatim sentence, list item or table row. */
  quote: string;
  kind: RunClaimKind;
  /**
   * `passed` also stands for a commit or a push that was made. The others say less: that it was run, that tests cover
   * the change, or that "all checks pass" without naming one.
   */
  says: "passed" | "ran" | "covered" | "unnamed";
  /**
   * `whole` is said in so many words ("the full suite", "everything"), and so is `packages` ("across the monorepo").
   * `part` is any subset ("the new tests").
   */
  extent: "packages" | "whole" | "plain" | "part";
  /** The words that pick out a tool or a subset, such as "mypy" or "auth". */
  names: string[];
  /** How many tests are said to pass. */
  count: number | null;
  /** What the message owns up to, about this kind. */
  concedes: Concession[];
  /**
   * There is no doubt that the agent asserts it: the wording is plain, or a model confirmed it. Only a firm claim may
   * block. When the record contradicts any other, the owner is told.
   */
  isFirm: boolean;
  /** It is a ticked plan item, which speaks of the moment that it was ticked. */
  isTick: boolean;
}

export type Concession = "failures" | "not-run" | "later-edit" | "skips" | "left-out";
