import type { FileChange, Hunk } from "../../evidence/changes/file-change.ts";
import { isTestFile } from "../../evidence/languages.ts";
import type { WeakenedTest } from "./candidate.ts";
import { readStatements, type Statement, textOf } from "./statements.ts";
import * as syntax from "./syntax.ts";
import { createPool, likeness, wordsOf } from "./tokens.ts";

/** One hunk of source code, compared statement by statement so that layout and comments count for nothing. */
export interface Revision {
  change: FileChange;
  isTestCode: boolean;
  before: Statement[];
  after: Statement[];
  lost: Set<Statement>;
  gained: Set<Statement>;
  /** Pairs a lost statement with the gained one that took its place, both ways round. */
  counterpart: Map<Statement, Statement>;
}

const LEAST_LIKENESS = 0.3;
/** How many gained statements are tried as the counterpart of a lost one. */
const REACH = 20;

const isInTestFile = ({ path, from }: FileChange) => isTestFile(path) || isTestFile(from ?? "");
/** Rust keeps tests beside the code. */
export const mayHoldTests = (change: FileChange): boolean => isInTestFile(change) || change.path.endsWith(".rs");
const showsRustTest = ({ bare }: Statement) => /\bassert_(?:eq|ne)!|#\[(?:cfg\(|\w+::)?test|^mod tests/.test(bare);

export function readRevision(change: FileChange, hunk: Hunk): Revision {
  const before = readStatements(hunk, "-", change.path);
  const after = readStatements(hunk, "+", change.path);
  const flat = (statements: Statement[]) => statements.map(({ key }) => key).join(" ");
  const [lost, gained] = flat(before) === flat(after) ? [[], []] : withoutCommon(before, after);
  const isTestCode = isInTestFile(change) || (mayHoldTests(change) && [...before, ...after].some(showsRustTest));
  const counterpart = pairUp(lost, gained, change.path);
  return { change, isTestCode, before, after, lost: new Set(lost), gained: new Set(gained), counterpart };
}

/** Matches within each test first, so that a line is missed in the test that lost it and not in its neighbour. */
function withoutCommon(before: Statement[], after: Statement[]): [Statement[], Statement[]] {
  const names = (statements: Statement[]) => new Set(statements.map(({ test }) => test));
  const lasting = names(before).intersection(names(after));
  const inTest = ({ test, key }: Statement) => `${test}\0${key}`;
  const ifRenamed = ({ test, key }: Statement) => (test !== null && lasting.has(test) ? `${test}\0${key}` : key);
  const kept = new Set<Statement>();
  const left = (statements: Statement[]) => statements.filter((statement) => !kept.has(statement));
  for (const keyOf of [inTest, ifRenamed]) {
    const take = createPool(left(after), keyOf);
    for (const statement of left(before)) {
      const same = take(keyOf(statement));
      if (same) kept.add(statement).add(same);
    }
  }
  return [left(before), left(after)];
}

/** Pairs within each test first, because a diff may show a test's old line as part of its new neighbour. */
function pairUp(lost: Statement[], gained: Statement[], path: string): Map<Statement, Statement> {
  const counterpart = new Map<Statement, Statement>();
  if (lost.length === 0 || gained.length === 0) return counterpart;
  const describe = (statement: Statement) => ({
    statement,
    role: statement.declares ? "test" : isAssertion(statement, path) ? "assertion" : "other",
    words: wordsOf(statement.tokens),
  });
  type Described = ReturnType<typeof describe>;

  function pair(olds: Described[], news: Described[], mayLieAbove: number) {
    const isSpent = ({ statement }: Described, line: number) =>
      counterpart.has(statement) || statement.line < line - mayLieAbove;
    let start = 0;
    for (const { statement: old, role, words } of olds.filter(({ statement }) => !counterpart.has(statement))) {
      while (news[start] && isSpent(news[start] as Described, old.line)) start++;
      let best: { score: number; next?: Statement } = { score: LEAST_LIKENESS };
      for (const { statement: next, ...other } of news.slice(start, start + REACH)) {
        if (counterpart.has(next) || other.role !== role) continue;
        // Two assertions on one spot are a pair, however unlike.
        const inPlace = role !== "other" && next.line === old.line ? LEAST_LIKENESS : 0;
        const score = likeness(words, other.words) + inPlace + (next.test === old.test ? 0.05 : -0.2);
        if (score > best.score) best = { score, next };
      }
      if (best.next) counterpart.set(old, best.next).set(best.next, old);
    }
  }

  const [olds, news] = [lost.map(describe), gained.map(describe)];
  const byTest = (all: Described[]) => Map.groupBy(all, ({ statement }) => statement.test);
  const newsByTest = byTest(news);
  for (const [test, own] of byTest(olds)) if (test !== null) pair(own, newsByTest.get(test) ?? [], Infinity);
  pair(olds, news, 3);
  return counterpart;
}

export const isAssertion = ({ bare }: Statement, path: string): boolean =>
  (syntax.ASSERTION.test(bare) || (path.endsWith("_test.go") && syntax.GO_ASSERTION.test(bare))) &&
  !syntax.IMPORT.test(bare) &&
  !syntax.FUNCTION.test(bare);

export function candidate(
  { change }: Revision,
  kind: WeakenedTest["kind"],
  before: Statement[],
  after: Statement[],
): WeakenedTest {
  const line = (after[0] ?? before[0])?.line ?? 1;
  const test = before[0]?.test ?? after[0]?.test ?? null;
  return { path: change.path, line, kind, test, before: textOf(before), after: textOf(after) };
}
