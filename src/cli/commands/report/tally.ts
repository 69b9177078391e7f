import { mainRepoIn } from "../../../base/log/logged-findings.ts";
import { countOf, type Fields, objectsOf, textOf } from "../../../base/log/loose-fields.ts";
import { faultsIn, type Line, timeIn } from "./line.ts";
import { type Counts, RUN_LABELS } from "./report.ts";

/** A review, with what tells how its findings fared. */
export interface Step extends Line {
  isStop: boolean;
  isBlocked: boolean;
  badge: unknown;
  /** The prompt, which tells one turn from the next. */
  asked: string;
  faults: readonly Fields[];
}

export interface SessionTally {
  steps: Step[];
  latest: Step;
  latestStop: Step | null;
  /** Each prompt, with the first line that has it. */
  asked: Map<string, Line>;
}

/** The newest word on a claim or a run. */
export interface Newest {
  line: Step;
  /** Its place in the line's `claims` or `runs`. */
  index: number;
  /** A claim's `status`, or a run's `state`. */
  outcome: unknown;
}

/** What one session knew of a working tree. It repeats its runs at every Stop, however old they are. */
export interface SessionWork {
  runs: Map<unknown, Newest>;
  editedAt: number;
}

export interface TreeTally {
  /** The main checkout of its repository. */
  mainRepo: string;
  /** By their words or, for a claim about a run, by its kind. */
  claims: Map<unknown, Newest>;
  /** By the session's id. */
  work: Map<unknown, SessionWork>;
  latestOnce: Step | null;
}

/** What the lines add up to. They come in any order, and none is kept once a newer one has taken its place. */
export interface Tally {
  sessions: Map<string, SessionTally>;
  /** By the root of the working tree. */
  trees: Map<string, TreeTally>;
  /** Why turns went unreviewed. */
  failures: Map<string, Line & { count: number }>;
  notices: Map<string, Line>;
  latestVerdict: Step | null;
  usage: Counts;
  hasRuns: boolean;
  models: Set<string>;
}

export const emptyTally = (): Tally => ({
  sessions: new Map(),
  trees: new Map(),
  failures: new Map(),
  notices: new Map(),
  latestVerdict: null,
  usage: { reviews: 0, by_code_alone: 0, sent_back: 0, calls: 0, tokens_in: 0, tokens_out: 0 },
  hasRuns: false,
  models: new Set(),
});

/** The other notices repeat a finding or a badge, which the report gives in a place of its own. */
const NOTICE_FOR_THE_MORNING = /^(?:A guard was loosened|The agent reports)/;

const newer = <T extends Line>(known: T | null | undefined, line: T): T =>
  known && known.time > line.time ? known : line;

const newTree = (): TreeTally => ({ mainRepo: "", claims: new Map(), work: new Map(), latestOnce: null });
const newWork = (): SessionWork => ({ runs: new Map(), editedAt: 0 });

export function addLine(tally: Tally, fields: Fields, time: number, text: string): void {
  const [repo, isStop, isBlocked] = [textOf(fields.repo), fields.event === "Stop", fields.blocked === true];
  const line: Step = {
    time,
    repo,
    text,
    isStop,
    isBlocked,
    badge: fields.badge,
    asked: textOf(fields.asked),
    faults: faultsIn(fields),
  };
  const isVerdict = isStop || fields.event === "once";
  const tree = tally.trees.getOrInsertComputed(repo, newTree);
  addUsage(tally, fields, isVerdict);
  tally.hasRuns ||= isVerdict && Array.isArray(fields.runs);
  tree.mainRepo ||= mainRepoIn(fields);
  const work = tree.work.getOrInsertComputed(fields.session_id, newWork);
  work.editedAt = Math.max(work.editedAt, timeIn(fields, "edit"));
  keepNewest(work.runs, line, objectsOf(fields.runs), "state");
  keepNewest(tree.claims, line, objectsOf(fields.claims), "status");
  if (isVerdict) tally.latestVerdict = newer(tally.latestVerdict, line);
  if (fields.event === "once") tree.latestOnce = newer(tree.latestOnce, line);
  else addToSession(tally, line, fields);

  if (isVerdict && fields.badge === "FAILED") {
    const why = textOf(fields.summary) || textOf(fields.error);
    const known = tally.failures.get(why);
    tally.failures.set(why, { ...newer<Line>(known, line), count: (known?.count ?? 0) + 1 });
  }
  if (Array.isArray(fields.notices)) {
    for (const notice of fields.notices)
      if (NOTICE_FOR_THE_MORNING.test(textOf(notice)))
        tally.notices.set(notice, newer(tally.notices.get(notice), line));
  }
}

function addUsage({ usage, models }: Tally, fields: Fields, isVerdict: boolean): void {
  const calls = countOf(fields.calls);
  if (isVerdict) usage.reviews++;
  if (isVerdict && calls === 0 && fields.cached !== true) usage.by_code_alone++;
  if (fields.blocked === true) usage.sent_back++;
  usage.calls += calls;
  usage.tokens_in += countOf(fields.tokens_in);
  usage.tokens_out += countOf(fields.tokens_out);
  if (calls > 0 && typeof fields.model === "string") models.add(fields.model);
}

function keepNewest(newest: Map<unknown, Newest>, line: Step, items: readonly Fields[], field: string): void {
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Fields;
    // Claims about runs are kept by kind, so the latest about the tests replaces the earlier ones, whatever their
    // wording.
    const key = RUN_LABELS.has(textOf(item.kind)) ? item.kind : item.claim;
    const [known, outcome] = [newest.get(key), item[field]];
    // Of one line's claims about the tests, an unsettled one must not hide behind a proven one.
    if (!known || known.line.time < line.time || (known.line === line && outcome !== "proven"))
      newest.set(key, { line, index, outcome });
  }
}

function addToSession({ sessions }: Tally, line: Step, fields: Fields): void {
  const id = textOf(fields.session_id);
  const session =
    sessions.get(id) ?? sessions.getOrInsert(id, { steps: [], latest: line, latestStop: null, asked: new Map() });
  session.latest = newer(session.latest, line);
  if (line.isStop) session.latestStop = newer(session.latestStop, line);
  if (line.isStop || line.faults.length > 0) session.steps.push(line);
  const { asked } = line;
  if (asked !== "" && line.time < (session.asked.get(asked)?.time ?? Infinity)) session.asked.set(asked, line);
}
