import { ifKnown } from "../../base/errors/known.ts";
import type { ClaimVerdict } from "../../evidence/commands/run-kind.ts";
import { languageOf } from "../../evidence/languages.ts";
import type { Review } from "../finding.ts";
import { type Gap, gapsIn } from "../gaps.ts";
import type { Entry } from "../ledger.ts";
import type { RunClaim } from "../message/run-claim.ts";
import type { Turn } from "../turn.ts";
import { checkRunClaims } from "./check-claims.ts";
import { runStates } from "./run-states.ts";

const BEHIND = "The transcript had not caught up with the agent, so its last command may be missing.";

const DRIVES_BROWSER = /browser|chrome|playwright|puppeteer/i;

const isAboutGit = ({ kind }: RunClaim) => kind === "commit" || kind === "push";

/**
 * Works out how each kind of run last came out, and holds the claims against that and against git.
 * In the middle of a turn nothing has to pass yet.
 */
export async function judgeRuns(
  turn: Turn,
  claims: RunClaim[],
): Promise<{ runs: Review["runs"]; entries: Entry[]; gaps: Gap[] }> {
  const record = ifKnown(turn.commands);
  if (turn.occasion === "ticks" || (claims.length === 0 && !record?.ran.length))
    return { runs: [], entries: [], gaps: [] };
  const tree = ifKnown(turn.tree);
  const delivery = claims.some(isAboutGit) ? await tree?.delivery() : undefined;
  const isTrusted = record !== null && !record.isBehind;
  const facts = {
    root: turn.root,
    commands: record?.ran ?? [],
    blindSpots: record?.blindSpots ?? [],
    hearsay: record?.hearsay ?? [],
    ownerWords: turn.ownerWords,
    recordComplete: isTrusted,
    changes: turn.edits,
    scripts: record?.scripts() ?? { root: turn.root, bodies: new Map() },
    delivery: delivery ? ifKnown(delivery) : null,
    turnStartedAt: turn.startedAt,
    turnPaths: turn.edits.map(({ path }) => path),
    writeTimes: record?.calls.flatMap(({ wrote, time }) => (wrote && languageOf(wrote) ? time : [])) ?? [],
    filesRead: record?.calls.flatMap(({ kind, subject }) => (kind === "read" ? subject : [])) ?? [],
    browsedAt: record?.calls.findLast(({ name }) => DRIVES_BROWSER.test(name))?.time ?? 0,
    paths: () => tree?.paths() ?? [],
  };
  // Only this turn's edits can have put this turn's runs out of date, and the earlier ones are costly to find.
  let runs = claims.length > 0 ? null : runStates(facts);
  if (runs === null || runs.some(({ state, endedAt }) => state === "green" && endedAt < turn.startedAt)) {
    facts.changes = [...turn.edits, ...(await turn.earlierEdits())];
    runs = runStates(facts);
  }

  const why = turn.commands.kind === "unknown" ? turn.commands.why : BEHIND;
  const entries = checkRunClaims(claims, isTrusted ? facts : { ...facts, commands: [] }).map(
    ({ claim, ...verdict }) => {
      if (!isTrusted && !isAboutGit(claim)) return unverified(claim, why);
      // Wording that may not be a claim at all never blocks, but the owner hears what the record says of it.
      return verdict.status === "false" && !claim.isFirm ? unverified(claim, verdict.reason) : entryOf(claim, verdict);
    },
  );
  return {
    runs: isTrusted ? runs : runs.map((run) => ({ ...run, state: "unread" })),
    entries,
    gaps: delivery ? gapsIn(delivery) : [],
  };
}

const unverified = (claim: RunClaim, reason: string) =>
  entryOf(claim, { status: "cannot_tell", reason, situation: "" });

function entryOf({ quote, kind, isTick }: RunClaim, { status, reason, situation }: ClaimVerdict): Entry {
  const row = { claim: { quote, kind, source: isTick ? "plan" : "message" }, by: "code" } as const;
  if (status === "cannot_tell") return { ...row, status: "unverified", why: reason };
  return status === "holds"
    ? { ...row, status: "proven", proof: reason }
    : { ...row, status: "refuted", proof: reason, situation };
}
