import type { Findings } from "../../../base/log/finding-journal.ts";
import { type Fields, objectsOf, textOf, textsOf } from "../../../base/log/loose-fields.ts";
import { plural } from "../../../base/text/wording.ts";
import type { Sighting } from "./fates.ts";
import { findingLists, type Span } from "./finding-lists.ts";
import { type LatestRun, latestRuns } from "./latest-runs.ts";
import { fieldsOf, type Line } from "./line.ts";
import { type Listing, listing, newestOf } from "./listing.ts";
import type { CappedList, Origin, Report } from "./report.ts";
import type { Newest, SessionTally, Tally } from "./tally.ts";
import { verdictOf } from "./verdict.ts";

export interface Gathered {
  tally: Tally;
  journal: Findings;
  skipped: number;
  problems: string[];
  /** The working trees that the logs name, and that no longer exist. */
  removed: ReadonlySet<string>;
}

export interface Coverage extends Span {
  repo: string | null;
  /** Of each list but that of the open findings, which is always whole. */
  mostItems: number;
}

/** Items that are each made from a line's fields, with where and when that line was written. */
const fromLines = <Source extends { line: Line }, T>(sources: Source[], make: (fields: Fields, source: Source) => T) =>
  listing(
    sources,
    ({ line }) => line.time,
    (source): T & Origin => {
      const fields = fieldsOf(source.line);
      const { time, repo } = source.line;
      return {
        ...make(fields, source),
        ts: new Date(time).toISOString(),
        repo,
        session_id: textOf(fields.session_id) || null,
      };
    },
  );

/** Decides what the report says. It reads no file and no clock. */
export function buildReport({ tally, journal, skipped, problems, removed }: Gathered, coverage: Coverage): Report {
  const totals: Report["totals"] = {};
  function newest<T>(name: CappedList, ...listings: Listing<T>[]): T[] {
    const size = listings.reduce((sum, each) => sum + each.size, 0);
    if (size > coverage.mostItems) totals[name] = size;
    return newestOf(listings, coverage.mostItems);
  }
  const findings = findingLists(tally, journal, coverage);
  const sessions = [...tally.sessions.values()];
  const runs = latestRuns(tally, removed);
  const claims = currentClaims(tally, runs);
  const forOwner = [
    ...sessions.flatMap(leftToOwner),
    ...[...tally.notices].map(([text, line]) => ({ line, kind: "notice" as const, text })),
  ];
  const doubts = [
    ...sessions.flatMap(doubtsOf),
    ...[...tally.failures].map(([why, line]) => ({ line, why: `${plural(line.count, "review")} failed. ${why}` })),
    ...findings.unconfirmed.map(inDoubt("The agent was sent back for this, and its answer was not reviewed.")),
    ...findings.neverRechecked.map(inDoubt("This stood when its turn ended, and was not looked at again.")),
  ];
  const body = {
    covers: {
      repo: coverage.repo,
      since: coverage.since > 0 ? new Date(coverage.since).toISOString() : null,
      session: coverage.session || null,
    },
    open: findings.open,
    needs_owner: newest(
      "needs_owner",
      fromLines(forOwner, (_, { kind, text }) => ({ kind, text })),
    ),
    unverified: newest(
      "unverified",
      fromLines(claims.filter(isUnsettled), unsettled),
      fromLines(doubts, (_, { why }) => ({ claim: "", why })),
    ),
    proven: newest(
      "proven",
      fromLines(
        claims.filter(({ outcome }) => outcome === "proven"),
        claimIn,
      ),
    ),
    runs: runs.flatMap((run) => newestOf([fromLines([run], runIn)], 1)),
    runs_logged: tally.hasRuns,
    mended: newest("mended", ...findings.mended),
    dismissed: newest("dismissed", findings.dismissed),
    asked: newest(
      "asked",
      fromLines(sessions.flatMap(prompts), ({ asked }) => ({ text: textOf(asked) })),
    ),
    usage: { sessions: sessions.length, ...tally.usage, models: [...tally.models].sort() },
    totals,
    skipped: skipped + journal.skipped,
    problems,
  };
  return { ...verdictOf(body, textOf(tally.latestVerdict?.badge)), ...body };
}

function leftToOwner({ latest, latestStop }: SessionTally) {
  const items = (line: Line | null, kind: Report["needs_owner"][number]["kind"], texts: (fields: Fields) => unknown) =>
    line ? textsOf(texts(fieldsOf(line))).map((text) => ({ line, kind, text })) : [];
  return [
    ...items(latest.badge === "WAITING" ? latest : null, "waiting", ({ summary }) => [summary]),
    ...items(latestStop, "action", ({ owner_actions }) => owner_actions),
    ...items(latestStop, "work_left", ({ next_step }) => [next_step]),
  ];
}

/** What the last Stop of a session noticed and was not sure enough of to block. */
function doubtsOf({ latestStop: line }: SessionTally) {
  if (line === null) return [];
  return objectsOf(fieldsOf(line).findings)
    .filter(({ badge, blocks, carried }) => badge === "NITS" && !blocks && !carried)
    .map(({ summary }) => ({ line, why: textOf(summary) }));
}

const prompts = ({ asked }: SessionTally) => Array.from(asked.values(), (line) => ({ line }));

/** "The tests pass" was true when it was said, but is no proof once they have failed or the code has changed. */
function currentClaims({ trees }: Tally, runs: LatestRun[]): Newest[] {
  const outdated = runs.flatMap(({ kind, tree, line, outcome, changedAt }) => {
    const claim = tree.claims.get(kind);
    const isOlder = claim?.outcome === "proven" && claim.line.time < Math.max(line.time, changedAt);
    return isOlder && outcome !== "green" ? claim : [];
  });
  return [...trees.values()].flatMap(({ claims }) => [...claims.values()].filter((claim) => !outdated.includes(claim)));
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

function unsettled(fields: Fields, newest: Newest) {
  const { claim, kind, proof } = claimIn(fields, newest);
  // For a claim that code judged, the proof is the reason. For the model's it is only a quote, so a stock reason is
  // given.
  return { claim, why: (kind !== "work" && kind !== "" && proof) || `${WHY_UNSETTLED.get(newest.outcome)}` };
}

const inDoubt =
  (why: string) =>
  ({ line, finding }: Sighting) => ({ line, why: `${textOf(finding.summary)} ${why}` });

function runIn(fields: Fields, { index, outcome }: Newest) {
  const { kind, command, shown } = objectsOf(fields.runs)[index] ?? {};
  return { kind: textOf(kind), state: textOf(outcome), command: textOf(command), shown: textOf(shown) };
}
