import type { Findings } from "../../../base/log/finding-journal.ts";
import { objectsOf, textOf, textsOf } from "../../../base/log/loose-fields.ts";
import { plural } from "../../../base/text/wording.ts";
import { sightingsIn } from "./fates.ts";
import { type Dated, findingLists, type Span } from "./finding-lists.ts";
import { type CappedList, type FindingItem, type Origin, type Report, RUN_LABELS } from "./report.ts";
import type { Line, Newest, SessionTally, Tally } from "./tally.ts";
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

const originOf = ({ time, fields }: Line): Origin => ({
  ts: new Date(time).toISOString(),
  repo: textOf(fields.repo),
  session_id: textOf(fields.session_id) || null,
});

const from = <T>(line: Line, item: T): Dated<Origin & T> => ({
  time: line.time,
  make: () => ({ ...item, ...originOf(line) }),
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
      ...[...tally.notices].map(([text, line]) => from(line, { kind: "notice" as const, text })),
    ]),
    unverified: newest("unverified", [
      ...claims.flatMap(unsettled),
      ...sessions.flatMap(doubts),
      ...[...tally.failures].map(([why, { count, ...line }]) =>
        from(line, { claim: "", why: `${plural(count, "review")} failed. ${why}` }),
      ),
      ...findings.unconfirmed.map(inDoubt("The agent was sent back for this, and the next review failed.")),
      ...findings.neverRechecked.map(inDoubt("This stood when its turn ended, and was not looked at again.")),
    ]),
    proven: newest("proven", claims.flatMap(proven)),
    runs: runsOf(tally),
    mended: newest("mended", findings.mended),
    dismissed: newest("dismissed", findings.dismissed),
    asked: newest("asked", sessions.flatMap(prompts)),
    usage: { sessions: sessions.length, ...tally.usage, models: [...tally.models].sort() },
    totals,
    skipped: skipped + journal.skipped,
    problems,
  };
  return { ...verdictOf(body, textOf(tally.latestVerdict?.fields.badge)), ...body };
}

function leftToOwner({ latest, latestStop }: SessionTally): Dated<Report["needs_owner"][number]>[] {
  const waiting = latest.fields.badge === "WAITING" ? [latest] : [];
  const stops = latestStop ? [latestStop] : [];
  return [
    ...waiting.map((line) => from(line, { kind: "waiting" as const, text: textOf(line.fields.summary) })),
    ...stops.flatMap((line) => [
      ...textsOf(line.fields.owner_actions).map((text) => from(line, { kind: "action" as const, text })),
      ...textsOf([line.fields.next_step]).map((text) => from(line, { kind: "work_left" as const, text })),
    ]),
  ];
}

/** What the last Stop of a session noticed and was not sure enough of to block. */
function doubts({ latestStop }: SessionTally): Dated<Report["unverified"][number]>[] {
  if (latestStop === null) return [];
  return objectsOf(latestStop.fields.findings)
    .filter(({ badge, blocks, carried }) => badge === "NITS" && !blocks && !carried)
    .map(({ summary }) => from(latestStop, { claim: "", why: textOf(summary) }));
}

const prompts = ({ asked, latest }: SessionTally) =>
  [...asked].map(([text, time]) => from({ ...latest, time }, { text }));

/** "The tests pass" was true when it was said, but is no proof once they have failed or the code has changed. */
const currentClaims = ({ trees }: Tally): Newest[] =>
  [...trees.values()].flatMap(({ claims, runs }) =>
    [...claims.values()].filter(({ item, time }) => {
      const run = runs.get(textOf(item.kind));
      return !(run && run.time > time && item.status === "proven" && run.item.state !== "green");
    }),
  );

function proven({ item, ...line }: Newest) {
  if (item.status !== "proven") return [];
  return from(line, {
    claim: textOf(item.claim),
    kind: textOf(item.kind) || "work",
    proof: textOf(item.evidence_quote),
  });
}

function unsettled({ item, ...line }: Newest) {
  const because = (why: string) => from(line, { claim: textOf(item.claim), why });
  switch (item.status) {
    case "cannot_tell":
      return because((item.kind !== "work" && textOf(item.evidence_quote)) || "The evidence does not settle it.");
    case "unproven":
      return because("The reviewer called it proven, by a quote that is not in the evidence.");
    case "unsupported":
      // With a finding beside it, the claim is reported as that finding.
      return sightingsIn(line).length > 0 ? [] : because("It was doubted, but not firmly enough to block.");
    default:
      return [];
  }
}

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
      const { state, command, shown } = run.item;
      return { kind, state: textOf(state), command: textOf(command), shown: textOf(shown), ...originOf(run) };
    }),
  );
