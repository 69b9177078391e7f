/** What `--report --json` prints, and what the Markdown is made from. The names are public (docs/report.md). */
export interface Report {
  /** In one line. */
  verdict: string;
  exit_code: 0 | 1 | 2;
  /** Null stands for every project, for all time and for every session. */
  covers: { repo: string | null; since: string | null; session: string | null };
  open: OpenItem[];
  needs_owner: (Origin & { kind: "action" | "work_left" | "waiting" | "notice"; text: string })[];
  unverified: (Origin & { claim: string; why: string })[];
  proven: (Origin & { claim: string; kind: string; proof: string })[];
  runs: (Origin & { kind: string; state: string; command: string; shown: string })[];
  /** False for the logs of the first release, in which an empty `runs` does not mean that nothing ran. */
  runs_logged: boolean;
  mended: FindingItem[];
  dismissed: FindingItem[];
  asked: (Origin & { text: string })[];
  usage: Counts & { sessions: number; models: string[] };
  /** How many items each list had, where it had more than are given. Those given are the newest. */
  totals: Partial<Record<CappedList, number>>;
  /** Lines of the logs that are damaged. */
  skipped: number;
  /** Logs that could not be read. */
  problems: string[];
}

export type Counts = Record<"reviews" | "by_code_alone" | "sent_back" | "calls" | "tokens_in" | "tokens_out", number>;

export type CappedList = "needs_owner" | "unverified" | "proven" | "mended" | "dismissed" | "asked";

export interface Origin {
  ts: string;
  repo: string;
  session_id: string | null;
}

export interface FindingItem extends Origin {
  id: string;
  check: string;
  badge: string;
  summary: string;
}

export interface OpenItem extends FindingItem {
  grounds: { quote: string; proof: string }[];
}

export const RUN_LABELS = new Map([
  ["tests", "Tests"],
  ["build", "Build"],
  ["lint", "Lint"],
  ["typecheck", "Types"],
]);

/** A decision and a tick that nobody judged are open too, but neither is known to be false. */
export const standingOf = ({ badge }: { badge: string }): "decision" | "unjudged" | "false" =>
  badge === "YOUR CALL" ? "decision" : badge === "UNVERIFIED" ? "unjudged" : "false";
