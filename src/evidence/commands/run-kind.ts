export const CHECK_KINDS = ["tests", "build", "lint", "typecheck"] as const;
export const RUN_KINDS = [...CHECK_KINDS, "commit", "push"] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];
export type RunKind = (typeof RUN_KINDS)[number];

export interface ClaimVerdict {
  status: "holds" | "false" | "cannot_tell";
  /** A sentence for the agent. */
  reason: string;
  /** A stable key made of computed facts. */
  situation: string;
}

export const holds = (reason: string): ClaimVerdict => ({ status: "holds", reason, situation: "holds" });
export const cannotTell = (reason: string): ClaimVerdict => ({
  status: "cannot_tell",
  reason,
  situation: "cannot-tell",
});
export const isFalse = (reason: string, ...facts: (string | number)[]): ClaimVerdict => ({
  status: "false",
  reason,
  situation: facts.join(":"),
});
