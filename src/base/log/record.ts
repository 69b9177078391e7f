export const BADGES = [
  "CLEAR",
  "NITS",
  "KEEP GOING",
  "FALSE CLAIM",
  "DEVIATED",
  "INCOMPLETE",
  "NO PLAN",
  "FIX PLAN",
  "YOUR CALL",
  "YOUR MOVE",
  "ANSWERED",
  "HANDOVER",
  "WAITING",
  "FAILED",
  "RED",
  "UNVERIFIED",
  "CHECKED",
] as const;
export type Badge = (typeof BADGES)[number];

export const VERDICTS = ["on_track", "minor_issues", "deviated", "incomplete", "false_completion"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** `file`: that a file was made. `action`: something done outside the tree, such as a deploy. `work`: any other change. */
export const CLAIM_KINDS = ["tests", "build", "lint", "typecheck", "commit", "push", "file", "action", "work"] as const;
export type ClaimKind = (typeof CLAIM_KINDS)[number];

export const RUN_STATES = ["green", "red", "stale", "empty", "unread"] as const;

/** How one kind of check last came out in a session, whatever the agent said of it. */
export interface LoggedRun {
  kind: "tests" | "build" | "lint" | "typecheck";
  state: (typeof RUN_STATES)[number];
  command: string;
  /** The line of its output that tells the result. Empty if there is none. */
  shown: string;
}

export interface LoggedClaim {
  claim: string;
  /** Absent from the lines that the first release wrote. */
  kind?: ClaimKind;
  evidence_quote: string;
  /** `unproven`: the model called it proven, but its quote is not in the evidence. */
  status: "proven" | "no_trace_expected" | "cannot_tell" | "unsupported" | "unproven";
}

export interface LoggedIssue {
  kind: string;
  quote: string;
  detail: string;
}

export interface RuleFinding {
  rule_quote: string;
  /** Empty when the breach is a required command that never ran. */
  code_quote: string;
  explanation: string;
  /** Where the breach is. Both are null for a command. */
  file: string | null;
  line: number | null;
  /** The file that holds the rule. */
  rule_file: string;
  /** What `.overseer-exempt` lists to excuse the whole rule. */
  rule_hash: string;
}

export interface LoggedFinding {
  id: string;
  check: string;
  badge: Badge;
  summary: string;
  /** It would send the agent back, budgets and `advisory` aside. */
  blocks: boolean;
  /** An earlier turn left it open, and this one did not raise it. */
  carried: boolean;
  /** One for each of its grounds, so that it can be dismissed from this line alone. */
  keys: string[];
}

/** One line of a review log. The format is public (docs/log-format.md): fields may be added, never changed. */
export interface LogRecord {
  v: 1;
  ts: string;
  /** The hook's event name, or `once`. */
  event: string;
  session_id: string | null;
  repo: string;
  /** The main checkout, where `repo` is a linked worktree. */
  main_repo: string;
  /** The start of the owner's prompt for this turn. */
  asked: string;
  badge: Badge;
  verdict: Verdict | null;
  confidence: number | null;
  summary: string;
  owner_briefing: string;
  issues: LoggedIssue[];
  claims: LoggedClaim[];
  runs: LoggedRun[];
  /** When each of `runs` ended and, as `edit`, when the turn last changed source. In epoch milliseconds. */
  times: Partial<Record<LoggedRun["kind"] | "edit", number>>;
  rule_findings: RuleFinding[];
  /** What the agent was told, or would have been had the stop been blocked. */
  corrective_prompt: string;
  needs_human: boolean;
  human_question: string;
  continue_work: boolean;
  next_step: string;
  ungrounded_open_items: string[];
  /** What only the owner can do, under YOUR MOVE. */
  owner_actions: string[];
  /** What the owner was told beside the verdict: tampering, a spent budget, an admitted failure. */
  notices: string[];
  /** What each check raised, and then the session's findings that are still open. */
  findings: LoggedFinding[];
  blocked: boolean;
  cached: boolean;
  /** What could not be checked, and why. */
  error: string | null;
  model: string | null;
  calls: number;
  tokens_in: number;
  tokens_out: number;
  duration_ms: number;
}

export type RecordFields = Pick<LogRecord, "ts" | "event" | "repo" | "badge"> & Partial<Omit<LogRecord, "v">>;

export function logRecord({ ts, event, repo, badge, ...fields }: RecordFields): LogRecord {
  return {
    v: 1,
    ts,
    event,
    session_id: null,
    repo,
    main_repo: "",
    asked: "",
    badge,
    verdict: null,
    confidence: null,
    summary: "",
    owner_briefing: "",
    issues: [],
    claims: [],
    runs: [],
    times: {},
    rule_findings: [],
    corrective_prompt: "",
    needs_human: false,
    human_question: "",
    continue_work: false,
    next_step: "",
    ungrounded_open_items: [],
    owner_actions: [],
    notices: [],
    findings: [],
    blocked: false,
    cached: false,
    error: null,
    model: null,
    calls: 0,
    tokens_in: 0,
    tokens_out: 0,
    duration_ms: 0,
    ...fields,
  };
}
