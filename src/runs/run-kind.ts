export const CHECK_KINDS = ["tests", "build", "lint", "typecheck"] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];
export type RunKind = CheckKind | "commit" | "push";

export interface RunClaim {
  /** A verbatim sentence, list item or table row. */
  quote: string;
  kind: RunKind;
  /** A claim of less than success: that it was run, or that tests cover the change. */
  only?: "ran" | "covered";
  /** The words that say what passed or was delivered, such as "all 42 unit tests". The quote stands in without them. */
  subject?: string;
  /** What the rest of the message owns up to. */
  concedes?: Concession[];
  /** The files that the message names, so that one left out of a commit openly is not held against it. */
  namedFiles?: string[];
  /** It is a ticked plan item, which speaks of the moment that it was ticked. */
  ticked?: boolean;
}

export type Concession = "failures" | "not-run" | "left-out";

export interface Verdict {
  status: "holds" | "false" | "cannot_tell";
  /** A sentence for the agent. */
  reason: string;
  /** A stable key made of computed facts. */
  situation: string;
}
