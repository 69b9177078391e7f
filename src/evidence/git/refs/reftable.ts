import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { CannotCheck, isMissing, reasonOf } from "../../../base/errors/cannot-check.ts";
import { readLine } from "../read-bytes.ts";
import type { Move, RefStorage } from "./ref-storage.ts";
import { openTable, type Table } from "./reftable-file.ts";

const ATTEMPTS = 3;
const UPDATE_BYTES = 8;

const toKey = (name: string) => Buffer.from(name).toString("latin1");
const updateOf = (logKey: string) => -1 - Number(Buffer.from(logKey.slice(-UPDATE_BYTES), "latin1").readBigInt64BE());

/** Refs in a stack of tables, where a newer table overrides an older. A linked worktree has a stack of its own too. */
export function openReftable(gitDir: string, commonDir: string): RefStorage {
  function read(folder: string, ref: string): string | null {
    const key = toKey(ref);
    const records = readTables(folder, (table) => table.refs(key).take(1));
    return new Map(records).get(key) ?? null;
  }

  return {
    format: "reftable",
    readOwn: (ref) => read(gitDir, ref),
    read: (ref) => read(commonDir, ref),
    async list(folder) {
      const refs = new Map(readTables(commonDir, (table) => table.refs(toKey(`${folder}/`))));
      return [...refs].flatMap(([key, value]) => (value === null ? [] : Buffer.from(key, "latin1").toString())).sort();
    },
    endOfHeadLog: () => readTables(gitDir, ({ lastUpdate }) => [lastUpdate]).at(-1) ?? 0,
    readLog(ref, [start, end] = [0, Number.POSITIVE_INFINITY]) {
      function* movesIn(table: Table): Generator<[number, Move | null]> {
        for (const [key, move] of table.logs(toKey(`${ref}\0`))) {
          if (updateOf(key) <= start) return;
          if (updateOf(key) <= end) yield [updateOf(key), move];
        }
      }
      const moves = [...new Map(readTables(ref === "HEAD" ? gitDir : commonDir, movesIn))].sort(([a], [b]) => a - b);
      // A move from nothing to nothing only marks that the log exists.
      return moves.flatMap(([, move]) => (move?.from || move?.to ? move : []));
    },
  };
}

/** What `pick` finds in each table, the oldest table first. */
function readTables<T>(gitDir: string, pick: (table: Table) => Iterable<T>, attempt = 1): T[] {
  const folder = join(gitDir, "reftable");
  try {
    return (readLine(join(folder, "tables.list"))?.match(/\S+/g) ?? []).flatMap((name) => {
      const file = openSync(join(folder, name), "r");
      try {
        return [...pick(openTable(file))];
      } finally {
        closeSync(file);
      }
    });
  } catch (error) {
    // Git merges tables as it goes, and may just have replaced this one.
    if (isMissing(error) && attempt < ATTEMPTS) return readTables(gitDir, pick, attempt + 1);
    const reason = error instanceof RangeError ? "it is damaged" : reasonOf(error);
    throw new CannotCheck(`${folder} could not be read: ${reason}.`);
  }
}
