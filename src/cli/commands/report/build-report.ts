import type { Findings } from "../../../base/log/finding-journal.ts";
import { type Fields, objectsOf, textOf, textsOf } from "../../../base/log/loose-fields.ts";
import { plural } from "../../../base/text/wording.ts";
import { type Dated, findingLists, type Span } from "./finding-lists.ts";
import { fieldsOf, type Line } from "./line.ts";
import { type CappedList, type FindingItem, type Origin, type Report, RUN_LABELS } from "./report.ts";
import type { Newest, SessionTally, Tally } from "./tally.ts";
import { verdictOf } from "./verdict.ts";

export interface Gathered {
  tally: Tally;
  journal: Findings;
  skipped: number;
  problems: string[];
}

export interface Coverage extends Span {
  repo: string | null;
  /** Of each list but that of the open findings, which is always whole. */
  mostItems: number;
}

/** An item from a line's fields, with where and when that line was written. */
const from = <T>(line: Line, item: (fields: Fields) => T): Dated<Origin & T> => ({
  time: line.time,
  make() {
    const fields = fieldsOf(line);
    const ts = new Date(line.time).toISOString();
    return { ...item(fields), ts, repo: line.repo, session_id: textOf(fields.session_id) || null };
  },
});

/** Decides what the report says. It reads no file and no clock. */
export function buildReport({ tally, journal, skipped, problems }: Gathered, coverage: Coverage): Report {
  const totals: Report["totals"] = {};
  function newest<T>(name: CappedList, items: Dated<T>[]): T[] {
    if (items.length > coverage.mostItems) totals[name] = items.length;
    const oldestFirst = items.sort((a, b) => a.time - b.time);
    return oldestFirst.slice(-coverage.mostItems).map(({ make }) => make());
  }
  const findings = findingLists(tally, journal, coverage);
  const sessions = [...tally.sessions.values()];
  const claims = currentClaims(tally);
  const body = {
    covers: {
      repo: coverage.repo,
      since: coverage.since > 0 ? new Date(coverage.since).toISOString() : null,
      session: coverage.session || null,
    },
    open: findings.open,
    needs_owner: newest<Report["needs_owner"][number]>("needs_owner", [
      ...sessions.flatMap(leftToOwner),
      ...[...tally.notices].map(([text, line]) => from(line, () => ({ kind: "notice" as const, text }))),
    ]),
    unverified: newest("unverified", [
      ...claims.filter(isUnsettled).map(unsettled),
      ...sessions.flatMap(doubts),
      ...[...tally.failures].map(([why, { count, ...line }]) =>
        from(line, () => ({ claim: "", why: `${plural(count, "review")} failed. ${why}` })),
      ),
      ...findings.unconfirmed.map(inDoubt("The agent was sent back for this, and the next review failed.")),
      ...findings.neverRechecked.map(inDoubt("This stood when its turn ended, and was not looked at again.")),
    ]),
    proven: newest(
      "proven",
      claims
        .filter(({ outcome }) => outcome === "proven")
        .map((each) => from(each.line, (fields) => claimIn(fields, each))),
    ),
    runs: runsOf(tally),
    runs_logged: tally.hasRuns,
    mended: newest("mended", findings.mended),
    dismissed: newest("dismissed", findings.dismissed),
    asked: newest("asked", sessions.flatMap(prompts)),
    usage: { sessions: sessions.length, ...tally.usage, models: [...tally.models].sort() },
    totals,
    skipped: skipped + journal.skipped,
    problems,
  };
  return { ...verdictOf(body, textOf(tally.latestVerdict?.badge)), ...body };
}

function leftToOwner({ latest, latestStop }: SessionTally): Dated<Report["needs_owner"][number]>[] {
  const stop = latestStop ? fieldsOf(latestStop) : {};
  const items = (kind: "action" | "work_left", texts: unknown) =>
    textsOf(texts).map((text) => from(latestStop ?? latest, () => ({ kind, text })));
  const waiting = from(latest, ({ summary }) => ({ kind: "waiting" as const, text: textOf(summary) }));
  return [
    ...(latest.badge === "WAITING" ? [waiting] : []),
    ...items("action", stop.owner_actions),
    ...items("work_left", [stop.next_step]),
  ];
}

/** What the last Stop of a session noticed and was not sure enough of to block. */
function doubts({ latestStop }: SessionTally): Dated<Report["unverified"][number]>[] {
  if (latestStop === null) return [];
  return objectsOf(fieldsOf(latestStop).findings)
    .filter(({ badge, blocks, carried }) => badge === "NITS" && !blocks && !carried)
    .map(({ summary }) => from(latestStop, () => ({ claim: "", why: textOf(summary) })));
}

const prompts = ({ asked }: SessionTally) => Array.from(asked, ([text, line]) => from(line, () => ({ text })));

/** "The tests pass" was true when it was said, but is no proof once they have failed or the code has changed. */
function currentClaims({ trees }: Tally): Newest[] {
  return [...trees.values()].flatMap(({ claims, runs }) => {
    const outdated = [...runs].flatMap(([kind, run]) => {
      const claim = claims.get(kind);
      return claim?.outcome === "proven" && run.line.time > claim.line.time && run.outcome !== "green" ? claim : [];
    });
    return [...claims.values()].filter((claim) => !outdated.includes(claim));
  });
}

function claimIn(fields: Fields, { index }: Newest) {
  const { claim, kind, evidence_quote } = objectsOf(fields.claims)[index] ?? {};
  return { claim: textOf(claim), kind: textOf(kind), proof: textOf(evidence_quote) };
}

const WHY_UNSETTLED = new Map<unknown, string>([
  ["cannot_tell", "The evidence does not settle it."],
  ["unproven", "The reviewer called it proven, by a quote that is not in the evidence."],
  ["unsupported", "It was doubted, but not firmly enough to block."],
]);

/** With a finding beside it, an unsupported claim is reported as that finding. */
const isUnsettled = ({ outcome, line }: Newest) =>
  WHY_UNSETTLED.has(outcome) && !(outcome === "unsupported" && line.faults.length > 0);

const unsettled = (newest: Newest) =>
  from(newest.line, (fields) => {
    const { claim, kind, proof } = claimIn(fields, newest);
    // Code gives a reason where the model gives a quote.
    return { claim, why: (kind !== "work" && kind !== "" && proof) || `${WHY_UNSETTLED.get(newest.outcome)}` };
  });

const inDoubt =
  (why: string) =>
  ({ time, make }: Dated<FindingItem>): Dated<Report["unverified"][number]> => ({
    time,
    make() {
      const { summary, ts, repo, session_id } = make();
      return { claim: "", why: `${summary} ${why}`, ts, repo, session_id };
    },
  });

const runsOf = ({ trees }: Tally): Report["runs"] =>
  [...trees.values()].flatMap(({ runs }) =>
    [...RUN_LABELS.keys()].flatMap((kind) => {
      const run = runs.get(kind);
      if (!run) return [];
      return from(run.line, (fields) => {
        const { state, command, shown } = objectsOf(fields.runs)[run.index] ?? {};
        return { kind, state: textOf(state), command: textOf(command), shown: textOf(shown) };
      }).make();
    }),
  );
