import type { ClaimKind, LoggedClaim } from "../base/log/record.ts";
import { flatten } from "../base/text/quotes.ts";

/** Something that the agent says it did. One sentence can make several claims, each of another kind. */
export interface Claim {
  quote: string;
  /** `history`: a commit message or a pull request. */
  source: "message" | "plan" | "history";
  kind: ClaimKind;
}

/** One row of the ledger: a claim, and what became of it. Code's `proof` is a sentence, and the model's a quote. */
export type Entry = { claim: Claim; by: "code" | "model" } & (
  | { status: "proven"; proof: string }
  /** `situation` holds the computed facts that make it the same complaint as before. */
  | { status: "refuted"; proof: string; situation: string }
  /** `isMisquoted`: the model called it proven, by a quote that is not in the evidence. */
  | { status: "unverified"; why: string; isMisquoted?: boolean }
  | { status: "leaves-no-trace" }
);

export type Refuted = Extract<Entry, { status: "refuted" }>;

export const refutedIn = (ledger: readonly Entry[], by: Entry["by"]): Refuted[] =>
  ledger.filter((entry) => entry.status === "refuted").filter((entry) => entry.by === by);

const overlap = (a: string, b: string) => flatten(a).includes(flatten(b)) || flatten(b).includes(flatten(a));

/**
 * Gives each claim one row, and code's verdict stands over the model's. A sentence such as "Added the export, and the
 * tests pass" also claims work, so the model may still refute that part of it, unless code has refuted it already.
 */
export function ledgerOf(byCode: Entry[], byModel: Entry[], workClaims: readonly string[]): Entry[] {
  const isNews = (entry: Entry) => {
    const { quote, source } = entry.claim;
    const settled = byCode.filter(({ claim }) => overlap(claim.quote, quote));
    if (settled.length === 0) return true;
    if (entry.status !== "refuted" || settled.some(({ status }) => status === "refuted")) return false;
    return entry.proof !== "" || source === "plan" || workClaims.some((claimed) => overlap(claimed, quote));
  };
  const rows = Map.groupBy(
    [...byModel.filter(isNews), ...byCode],
    ({ claim }) => `${claim.kind} ${flatten(claim.quote)}`,
  );
  // One sentence may claim two actions, and the proof of one must not hide the doubt about the other.
  const worstOf = (same: Entry[]) =>
    same.find(({ status }) => status === "refuted") ??
    same.find(({ status, by }) => status === "unverified" && by === "code") ??
    same.slice(0, 1);
  return [...rows.values()].flatMap(worstOf);
}

export function asLogged(entry: Entry): LoggedClaim {
  const logged = (status: LoggedClaim["status"], evidence_quote: string) => ({
    claim: entry.claim.quote,
    kind: entry.claim.kind,
    evidence_quote,
    status,
  });
  switch (entry.status) {
    case "proven":
      return logged("proven", entry.proof);
    case "refuted":
      return logged("unsupported", entry.proof);
    case "unverified":
      return logged(entry.isMisquoted ? "unproven" : "cannot_tell", entry.why);
    case "leaves-no-trace":
      return logged("no_trace_expected", "");
  }
}
