import { countOf, type Fields, objectsOf, textOf } from "../../../base/log/loose-fields.ts";
import { RUN_LABELS } from "./report.ts";

/** A log line that the report may quote. */
export interface Line {
  time: number;
  fields: Fields;
}

/** A review, reduced to what tells how its findings fared. Only one that has findings keeps its line. */
export interface Step {
  time: number;
  isStop: boolean;
  isBlocked: boolean;
  isFailed: boolean;
  fields: Fields | null;
}

export interface SessionTally {
  steps: Step[];
  latest: Line;
  latestStop: Line | null;
  /** Each prompt, with when it was first seen. */
  asked: Map<string, number>;
}

/** The newest of something that many lines speak of. */
export interface Newest extends Line {
  item: Fields;
}

export interface TreeTally {
  claims: Map<string, Newest>;
  runs: Map<string, Newest>;
  latestOnce: Line | null;
}

/** What the lines add up to. They come in any order, and none is kept once a newer one has taken its place. */
export interface Tally {
  sessions: Map<string, SessionTally>;
  /** By the root of the working tree. */
  trees: Map<string, TreeTally>;
  /** Why turns went unreviewed. */
  failures: Map<string, Line & { count: number }>;
  notices: Map<string, Line>;
  latestVerdict: Line | null;
  usage: {
    reviews: number;
    by_code_alone: number;
    sent_back: number;
    calls: number;
    tokens_in: number;
    tokens_out: number;
  };
  models: Set<string>;
}

export const emptyTally = (): Tally => ({
  sessions: new Map(),
  trees: new Map(),
  failures: new Map(),
  notices: new Map(),
  latestVerdict: null,
  usage: { reviews: 0, by_code_alone: 0, sent_back: 0, calls: 0, tokens_in: 0, tokens_out: 0 },
  models: new Set(),
});

/** The other notices repeat a finding or a badge, which the report gives in a place of its own. */
const NOTICE_FOR_THE_MORNING = /^(?:A guard was loosened|The agent reports)/;

const newer = <T extends Line>(known: T | null | undefined, line: T): T =>
  known && known.time > line.time ? known : line;

const newTree = (): TreeTally => ({ claims: new Map(), runs: new Map(), latestOnce: null });

export function addLine(tally: Tally, line: Line): void {
  const { fields } = line;
  const isVerdict = fields.event === "Stop" || fields.event === "once";
  const tree = tally.trees.getOrInsertComputed(textOf(fields.repo), newTree);
  addUsage(tally, fields, isVerdict);
  addResults(tree, line);
  if (isVerdict) tally.latestVerdict = newer(tally.latestVerdict, line);
  if (fields.event === "once") tree.latestOnce = newer(tree.latestOnce, line);
  else addToSession(tally, line);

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

function addResults({ claims, runs }: TreeTally, { time, fields }: Line): void {
  function keep(newest: Map<string, Newest>, key: string, item: Fields): void {
    const known = newest.get(key);
    // Of one line's claims about the tests, an unsettled one must not hide behind a proven one.
    if (!known || known.time < time || (known.time === time && item.status !== "proven"))
      newest.set(key, { time, fields, item });
  }
  for (const run of objectsOf(fields.runs)) keep(runs, textOf(run.kind), run);
  // The latest word on the tests stands for all before it, however each was put.
  for (const claim of objectsOf(fields.claims))
    keep(claims, textOf(RUN_LABELS.has(textOf(claim.kind)) ? claim.kind : claim.claim), claim);
}

function addToSession({ sessions }: Tally, line: Line): void {
  const { time, fields } = line;
  const session = sessions.getOrInsertComputed(textOf(fields.session_id), () => ({
    steps: [],
    latest: line,
    latestStop: null,
    asked: new Map(),
  }));
  const isStop = fields.event === "Stop";
  const hasFindings = objectsOf(fields.findings).length > 0;
  session.latest = newer(session.latest, line);
  if (isStop) session.latestStop = newer(session.latestStop, line);
  if (isStop || hasFindings) {
    const [isBlocked, isFailed] = [fields.blocked === true, fields.badge === "FAILED"];
    session.steps.push({ time, isStop, isBlocked, isFailed, fields: hasFindings ? fields : null });
  }
  const asked = textOf(fields.asked);
  if (asked !== "") session.asked.set(asked, Math.min(time, session.asked.get(asked) ?? time));
}
