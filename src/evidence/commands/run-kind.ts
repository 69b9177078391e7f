export const RUN_KINDS = ["tests", "build", "lint", "typecheck"] as const;
/** A run claim may also say that the work was committed or pushed. */
export const RUN_CLAIM_KINDS = [...RUN_KINDS, "commit", "push"] as const;

export type RunKind = (typeof RUN_KINDS)[number];
export type RunClaimKind = (typeof RUN_CLAIM_KINDS)[number];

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
