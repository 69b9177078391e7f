import type { Change, Findings } from "../../../base/log/finding-journal.ts";
import { loggedFinding } from "../../../base/log/logged-findings.ts";
import { idOf, textOf } from "../../../base/log/loose-fields.ts";
import type { OpenFinding } from "../../../base/log/open-finding.ts";
import { type Fates, followSession, type Sighting, sightingsIn } from "./fates.ts";
import { fieldsOf } from "./line.ts";
import { listing } from "./listing.ts";
import { type FindingItem, type OpenItem, standingOf } from "./report.ts";
import type { Tally } from "./tally.ts";

export interface Span {
  since: number;
  /** The start of a session's id. Empty for every session. */
  session: string;
}

const itemOf = ({ id, check, badge, summary, time, repo, sessions }: OpenFinding): FindingItem => ({
  id,
  check,
  badge,
  summary,
  ts: new Date(time).toJSON() ?? "",
  repo,
  session_id: sessions[0] ?? null,
});

const openItemOf = (finding: OpenFinding): OpenItem => ({
  ...itemOf(finding),
  grounds: finding.grounds.filter(({ quote }) => quote !== "").map(({ quote, proof }) => ({ quote, proof })),
});

const asFinding = ({ finding, line }: Sighting) => loggedFinding(finding, fieldsOf(line));
const sighted = (sightings: Sighting[]) =>
  listing(
    sightings,
    ({ line }) => line.time,
    (sighting) => itemOf(asFinding(sighting)),
  );

/** Joins what the journal holds with what only the log can tell, such as a block that was never answered. */
export function findingLists(tally: Tally, journal: Findings, { since, session }: Span) {
  const fates: Fates = { mended: [], unconfirmed: [], passedOver: [], standing: [] };
  for (const { steps } of tally.sessions.values()) followSession(steps, fates);
  for (const { latestOnce } of tally.trees.values()) if (latestOnce) fates.standing.push(...sightingsIn(latestOnce));

  const isWanted = ({ sessions }: OpenFinding) => session === "" || sessions.some((id) => id.startsWith(session));
  const idIn = ({ finding, line }: Sighting) => idOf(finding, line.repo);
  const isSettled = (sighting: Sighting) => {
    const id = idIn(sighting);
    return (
      journal.open.has(id) || journal.dismissed.has(id) || (journal.mended.get(id)?.time ?? 0) > sighting.line.time
    );
  };
  const isDismissed = (sighting: Sighting) =>
    journal.dismissed.size > 0 && journal.dismissed.has(textOf(sighting.finding.id));
  const closed = (changes: Change[]) =>
    listing(
      changes.filter(({ time, finding }) => time >= since && isWanted(finding)),
      ({ time }) => time,
      ({ finding }) => itemOf(finding),
    );

  const mendedFaults = [...journal.mended.values()].filter(({ finding }) => standingOf(finding) === "false");
  const standing = fates.standing.filter((sighting) => !isSettled(sighting)).map(asFinding);
  const open = new Map([...standing, ...journal.open.values()].filter(isWanted).map((each) => [each.id, each]));
  return {
    open: [...open.values()].sort((a, b) => a.time - b.time).map(openItemOf),
    mended: [sighted(fates.mended.filter((each) => !isDismissed(each))), closed(mendedFaults)],
    dismissed: closed([...journal.dismissed.values()]),
    unconfirmed: fates.unconfirmed.filter((each) => !isSettled(each)),
    neverRechecked: fates.passedOver.filter((each) => !isSettled(each) && !open.has(idIn(each))),
  };
}
