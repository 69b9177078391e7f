import { Database, SQLiteError } from "bun:sqlite";
import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod/mini";
import { orElse, reasonOf } from "../errors/cannot-check.ts";
import { makePrivateDirectory, OWNER_ONLY_FILE } from "../files/write.ts";

/** Values of one shape, by key. A stored value that no longer fits its schema reads as absent. */
export interface Table<T> {
  get(key: string): T | undefined;
  set(key: string, value: T): void;
  /** Reads and writes under one lock, so that concurrent hooks lose nothing. */
  update(key: string, change: (current: T | undefined) => T): T;
  delete(key: string): void;
  entries(keyPrefix?: string): [key: string, value: T][];
}

/**
 * State that hook processes share, and that may be lost at any time. SQLite gives it locks that die with their process
 * and writes that a kill cannot tear. No method throws: on a disk that fails, the store carries on in memory.
 */
export interface Store {
  table<T>(name: string, schema: z.ZodMiniType<T>): Table<T>;
  /** False once anything written by this process may not reach the next one. */
  isDurable(): boolean;
  /** What went wrong with the disk, if anything has. */
  fault(): string | null;
  /** Drops whatever has not been written for a month, and gives the space back once a quarter of the file is empty. */
  prune(): void;
}

const LOCK_WAIT_MS = 5000;
/** A megabyte. */
const FEW_PAGES = 256;
const KEPT_MS = 30 * 24 * 3600_000;

/** With a null `cacheDir` the store lives in memory only. */
export function openStore(cacheDir: string | null): Store {
  let database: Database | undefined;
  let fault: string | null = null;
  // Tried in turn. A copy keeps readable what a full or read-only disk still holds.
  const sources = [
    ...(cacheDir === null ? [] : [() => openFile(cacheDir), () => copyOfFile(cacheDir)]),
    () => connect(":memory:"),
  ];

  function attempt<R>(work: (database: Database) => R, mayRecreate = true): R {
    try {
      database ??= (sources[0] as () => Database)();
      return work(database);
    } catch (error) {
      if (cacheDir === null || sources.length === 1 || (database && !isStorageFault(error))) throw error;
      database?.close();
      database = undefined;
      if (fault === null && mayRecreate && isCorrupt(error) && discardFile(cacheDir)) return attempt(work, false);
      fault ??= `${cacheDir}: ${reasonOf(error)}`;
      sources.shift();
      return attempt(work);
    }
  }

  return {
    table: (name, schema) => openTable(name, schema, attempt),
    isDurable: () => cacheDir !== null && fault === null,
    fault: () => fault,
    prune: () => attempt(prune),
  };
}

function prune(db: Database): void {
  db.run("DELETE FROM state WHERE written < ?", [Date.now() - KEPT_MS]);
  const pages = (pragma: string) => Number(db.query(`PRAGMA ${pragma}`).values()[0]?.[0]);
  const free = pages("freelist_count");
  // Rewriting the file needs room on the disk and a moment alone with it. Failing that, the next session tries again.
  if (free > FEW_PAGES && free > pages("page_count") / 4) orElse(() => db.run("VACUUM"), null);
}

type Attempt = <R>(work: (database: Database) => R) => R;
type Row = { key: string; value: string };

function openTable<T>(name: string, schema: z.ZodMiniType<T>, attempt: Attempt): Table<T> {
  const decode = (row: Row | null): T | undefined =>
    row ? orElse(() => schema.safeParse(JSON.parse(row.value)).data, undefined) : undefined;
  const read = (db: Database, key: string) =>
    decode(db.query<Row, string[]>("SELECT key, value FROM state WHERE name = ? AND key = ?").get(name, key));
  const write = (db: Database, key: string, value: T) => {
    db.query("REPLACE INTO state VALUES (?, ?, ?, ?)").run(name, key, Date.now(), JSON.stringify(value));
    return value;
  };
  const RANGE = "SELECT key, value FROM state WHERE name = ? AND key >= ? AND key < ?";
  return {
    get: (key) => attempt((db) => read(db, key)),
    set: (key, value) => void attempt((db) => write(db, key, value)),
    update: (key, change) => attempt((db) => db.transaction(() => write(db, key, change(read(db, key)))).immediate()),
    delete: (key) => void attempt((db) => db.run("DELETE FROM state WHERE name = ? AND key = ?", [name, key])),
    entries: (prefix = "") =>
      attempt((db) => db.query<Row, string[]>(RANGE).all(name, prefix, `${prefix}\u{10ffff}`)).flatMap((row) => {
        const value = decode(row);
        return value === undefined ? [] : [[row.key, value]];
      }),
  };
}

const databasePath = (cacheDir: string) => join(cacheDir, "state.db");

function openFile(cacheDir: string): Database {
  makePrivateDirectory(cacheDir);
  // SQLite would create the file readable by everyone.
  closeSync(openSync(databasePath(cacheDir), "a", OWNER_ONLY_FILE));
  return connect(databasePath(cacheDir));
}

const copyOfFile = (cacheDir: string) => Database.deserialize(readFileSync(databasePath(cacheDir)));

function connect(path: string): Database {
  const database = new Database(path);
  // No fsync: after a power cut a corrupt file is simply started again.
  // Keeping the journal saves making and deleting a file at each write.
  database.run(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}; PRAGMA synchronous = OFF;
    PRAGMA journal_mode = PERSIST; PRAGMA journal_size_limit = 65536;
    CREATE TABLE IF NOT EXISTS state (name TEXT, key TEXT, written INTEGER, value TEXT, PRIMARY KEY (name, key))`);
  return database;
}

function discardFile(cacheDir: string): boolean {
  try {
    for (const suffix of ["", "-journal"]) rmSync(databasePath(cacheDir) + suffix, { force: true });
    return true;
  } catch {
    return false;
  }
}

/** SQLite's ERROR, as for a table of another layout, its CORRUPT and its NOTADB. Extended codes add higher bits. */
const CORRUPT_CODES = [1, 11, 26];

const isStorageFault = (error: unknown) => error instanceof Error && "errno" in error;
const isCorrupt = (error: unknown) => error instanceof SQLiteError && CORRUPT_CODES.includes(error.errno & 0xff);
