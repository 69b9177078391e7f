import { reasonOf } from "../../../base/errors/cannot-check.ts";
import { type Cursor, readAppended } from "../../../base/log/log-tail.ts";
import { belongsTo, findSources, type Scope, type Source } from "../../log-sources.ts";
import { toneOf } from "../badges.ts";
import { byTime, type Entry, parseEntry, positionOf } from "./entry.ts";

export interface Totals {
  reviews: number;
  flagged: number;
  escalations: number;
  tokens: number;
}

/** What the logs hold now. */
export interface History {
  /** Oldest first. */
  entries: Entry[];
  totals: Totals;
  /** The sessions and the working trees that the entries come from. */
  sessions: Set<string>;
  repos: Set<string>;
  /** Lines that are no log record. */
  skipped: number;
  /** Logs that could not be read, each with the reason. */
  problems: string[];
  /** Only the end of some log was read, so the counts are not yet true. */
  isPartial: boolean;
}

interface Log extends Source {
  cursor: Cursor | null;
  entries: Entry[];
  skipped: number;
}

/** Keeps a History level with the logs. `poll` returns the entries that it had not seen before, oldest first. */
export function followLogs(scope: Scope, lastBytes = Infinity): { history: History; poll(): Entry[] } {
  const history: History = { ...noEntries(), skipped: 0, problems: [], isPartial: false };
  const logs = new Map<string, Log>();
  const copies = new Set<string>();
  const isOwn = belongsTo(scope.root);
  let serial = 0;

  /** Adds the new entries to `arrived`, and says whether any earlier ones have left the log. */
  function read(log: Log, arrived: Entry[]): boolean {
    const now = Date.now();
    let restarted = false;
    log.cursor = readAppended(log.path, log.cursor, lastBytes, {
      restart() {
        Object.assign(log, { entries: [], skipped: 0 });
        restarted = true;
      },
      startsLate() {
        history.isPartial = true;
      },
      tooLong: () => log.skipped++,
      line(text) {
        const entry = parseEntry(text, { serial: serial++, previousTime: log.entries.at(-1)?.time ?? 0, now });
        if (entry === null) log.skipped++;
        else if (!log.isMixed || isOwn(entry.repo, entry.mainRepo)) {
          log.entries.push(entry);
          arrived.push(entry);
        }
      },
    });
    return restarted;
  }

  /** An escalation or a line of a linked worktree stands in several logs, so it is taken only the first time. */
  function admit(entry: Entry): boolean {
    if (entry.isEscalation || entry.mainRepo !== "") {
      if (copies.has(entry.line)) return false;
      copies.add(entry.line);
    }
    count(history, entry);
    return true;
  }

  function extend(arrived: Entry[]): Entry[] {
    const admitted = arrived.filter(admit).sort(byTime);
    if (admitted[0]) {
      // Concurrent hooks write a little out of order, so only the newest few move.
      const later = history.entries.splice(positionOf(history.entries, admitted[0]));
      for (const entry of later.length > 0 ? later.concat(admitted).sort(byTime) : admitted)
        history.entries.push(entry);
    }
    return admitted;
  }

  function rebuild(): Entry[] {
    const seen = new Set(history.entries.map((entry) => entry.line));
    Object.assign(history, noEntries());
    copies.clear();
    return extend([...logs.values()].flatMap((log) => log.entries)).filter((entry) => !seen.has(entry.line));
  }

  function poll(): Entry[] {
    const problems: string[] = [];
    const sources = findSources(scope, (error) => problems.push(reasonOf(error)));
    const wanted = new Map(sources.map((source) => [source.path, source.isMixed]));
    const arrived: Entry[] = [];
    let lostEntries = false;
    for (const log of logs.values()) {
      if (wanted.get(log.path) === log.isMixed) continue;
      logs.delete(log.path);
      lostEntries ||= log.entries.length > 0;
    }
    for (const source of sources) {
      const log = logs.getOrInsert(source.path, { ...source, cursor: null, entries: [], skipped: 0 });
      try {
        if (read(log, arrived)) lostEntries = true;
      } catch (error) {
        problems.push(`${log.path} could not be read: ${reasonOf(error)}`);
        // The read may have failed midway, so the next one starts from the top.
        logs.delete(log.path);
        lostEntries ||= log.entries.length > 0;
      }
    }
    history.problems = problems;
    history.skipped = [...logs.values()].reduce((sum, log) => sum + log.skipped, 0);
    return lostEntries ? rebuild() : extend(arrived);
  }

  return { history, poll };
}

export const noEntries = (): Pick<History, "entries" | "totals" | "sessions" | "repos"> => ({
  entries: [],
  totals: { reviews: 0, flagged: 0, escalations: 0, tokens: 0 },
  sessions: new Set(),
  repos: new Set(),
});

function count({ totals, sessions, repos }: History, entry: Entry): void {
  if (entry.badge !== "WAITING") totals.reviews++;
  if (toneOf(entry.badge) === "bad") totals.flagged++;
  if (entry.isEscalation) totals.escalations++;
  totals.tokens += entry.tokens;
  if (entry.session !== "") sessions.add(entry.session);
  if (entry.repo !== "") repos.add(entry.repo);
}
