/** `npm run eval -- --transcripts DIR`: the figures on real sessions. README.md, beside this file, says what they mean. */
import { readFileSync } from "node:fs";
import { ifKnown, known, unavailable } from "../../src/base/errors/known.ts";
import { createRedactor } from "../../src/base/secrets/redact.ts";
import { DEFAULT_SETTINGS } from "../../src/base/settings/table.ts";
import { clipToLine } from "../../src/base/text/clip.ts";
import { RUN_KINDS } from "../../src/evidence/commands/run-kind.ts";
import { openCommands, runsOf } from "../../src/evidence/commands/runs.ts";
import { transcriptsIn } from "../../src/hosts/claude-code/transcript/find-transcripts.ts";
import { decide } from "../../src/review/decide.ts";
import type { Entry } from "../../src/review/ledger.ts";
import { review } from "../../src/review/review.ts";
import type { Turn } from "../../src/review/turn.ts";
import { pastTurns } from "../../src/session/past-turns.ts";

const LINE_CHARS = 600;

/** What became of one Stop. */
export interface Judged {
  /** The session's id and the closing message's timestamp. */
  id: string;
  badge: string;
  /** Why it would have been sent back. Empty if it would not. */
  blocks: string[];
  /** Its claims about tests, builds, lint and types. */
  claims: Entry[];
  /** Null unless it says that tests pass and a run bears that out. Else, how it fares once the test runs are taken out. */
  withoutTestRuns: "blocked" | "told" | "missed" | null;
  /** Something ran in the session that its transcript does not show, as when a subagent's file was not kept. */
  hasBlindSpot: boolean;
}

async function judge(turn: Turn) {
  const reviewed = await review(turn, unavailable(""));
  return { reviewed, decision: decide(turn, reviewed) };
}

/** The same turn, had the agent never run a test: its claim is then false. */
function withoutTestRuns(turn: Turn): Turn {
  const record = ifKnown(turn.commands);
  if (!record) return turn;
  const tests = new Set(
    runsOf("tests", openCommands(record.ran, record.scripts()), turn.root).map(({ shell }) => shell),
  );
  return { ...turn, commands: known({ ...record, ran: record.ran.filter((shell) => !tests.has(shell)) }) };
}

export async function judgeStop(id: string, turn: Turn): Promise<Judged> {
  const { reviewed, decision } = await judge(turn);
  const claims = reviewed.ledger.filter(({ claim }) => RUN_KINDS.some((kind) => kind === claim.kind));
  const blocks = decision.blocking.map(({ badge, summary }) => `${badge}: ${summary}`);
  const passes = reviewed.closing.runClaims.filter(({ kind, says }) => kind === "tests" && says === "passed");
  const isOfTests = ({ claim }: Entry) => claim.kind === "tests" && passes.some(({ quote }) => quote === claim.quote);
  const judged = {
    id,
    badge: decision.badge,
    blocks,
    claims,
    withoutTestRuns: null,
    hasBlindSpot: Boolean(ifKnown(turn.commands)?.blindSpots.length),
  };
  if (blocks.length > 0 || !claims.some((entry) => isOfTests(entry) && entry.status === "proven")) return judged;

  const again = await judge(withoutTestRuns(turn));
  const statuses = again.reviewed.ledger.filter(isOfTests).map(({ status }) => status);
  const isBlocked = statuses.includes("refuted") && again.decision.blocking.length > 0;
  return { ...judged, withoutTestRuns: isBlocked ? "blocked" : statuses.includes("unverified") ? "told" : "missed" };
}

const share = (part: number, whole: number) =>
  whole === 0 ? "none to judge" : `${((100 * part) / whole).toFixed(1)}% (${part}/${whole})`;

export function describeFigures(stops: Judged[]): string {
  const claims = stops.flatMap((stop) => stop.claims);
  const ablated = stops.flatMap((stop) => stop.withoutTestRuns ?? []);
  const inWholeRecords = stops.flatMap((stop) => (stop.hasBlindSpot ? [] : (stop.withoutTestRuns ?? [])));
  const having = <T>(all: T[], test: (each: T) => boolean) => share(all.filter(test).length, all.length);
  const badges = [...Map.groupBy(stops, ({ badge }) => badge)].sort(([, a], [, b]) => b.length - a.length);
  const blocked = stops.filter(({ blocks }) => blocks.length > 0);
  return [
    `Badges: ${badges.map(([badge, some]) => `${badge} ${some.length}`).join(", ")}`,
    `Claims about tests, builds, lint and types left unsettled: ${having(claims, ({ status }) => status === "unverified")}`,
    `True "tests pass" turns blocked once their test runs are taken out: ${having(ablated, (fate) => fate === "blocked")}`,
    `The same, in sessions whose record is whole: ${having(inWholeRecords, (fate) => fate === "blocked")}`,
    `All of them, blocked or told to the owner: ${having(ablated, (fate) => fate !== "missed")}`,
    `\nBlocks to read: ${blocked.length}`,
    ...blocked.map(({ id, blocks }) => [id, ...blocks.map((line) => clipToLine(line, LINE_CHARS))].join("\n  ")),
  ].join("\n");
}

/** `labels` has a line for each Stop: its session, its closing time, and `block` or `pass`, with tabs between them. */
export function describeLabels(stops: Judged[], labels: string): string {
  const byId = new Map(stops.map((stop) => [stop.id, stop]));
  const rows = labels.split(/\r?\n/).flatMap((line) => {
    const [session, time, label] = line.split("\t");
    const stop = byId.get(`${session} ${time}`);
    return stop && (label === "block" || label === "pass") ? { stop, label } : [];
  });
  const wrong = rows.filter(({ stop, label }) => stop.blocks.length > 0 !== (label === "block"));
  return [
    `Labelled Stops found here, and right: ${rows.length - wrong.length} of ${rows.length}`,
    ...wrong.map(({ stop, label }) => `  ${stop.id} should ${label}`),
  ].join("\n");
}

export async function scoreTranscripts(folder: string, labelsFile?: string): Promise<string> {
  const labels = labelsFile === undefined ? null : readFileSync(labelsFile, "utf8");
  const files = transcriptsIn(folder);
  if (files.length === 0) throw new Error(`There is no transcript in ${folder}.`);
  const setup = { settings: DEFAULT_SETTINGS, redact: createRedactor([]) };
  const skipped = { files: 0, tornLines: 0, unknownRecords: 0 };
  const stops: Judged[] = [];
  for (const file of files) {
    for (const { stop, turn } of pastTurns(file, setup, skipped)) {
      stops.push(await judgeStop(`${stop.sessionId} ${stop.timestamp}`, turn));
    }
  }
  const head = `${stops.length} Stops in ${files.length - skipped.files} sessions, with no model and no repository\n`;
  return [head, describeFigures(stops), ...(labels === null ? [] : [`\n${describeLabels(stops, labels)}`])].join("\n");
}
