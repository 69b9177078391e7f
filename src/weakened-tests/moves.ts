import { isAssertion, type Revision } from "./revisions.ts";
import type { Statement } from "./statements.ts";
import { createPool, isName } from "./tokens.ts";

/** What the turn as a whole explains about a single hunk: code that went elsewhere, and names that changed. */
export interface Moves {
  /** Holds both ends of each move. */
  moved: Set<Statement>;
  /** The names of the tests that the turn declared anew. */
  arrivedTests: Set<string | null>;
  /** Whether two statements differ only by names that were also changed outside the assertions. */
  isRenaming(before: Statement, after: Statement): boolean;
}

export function findMoves(revisions: Revision[]): Moves {
  const tests = revisions.filter(({ isTestCode }) => isTestCode);
  const arrivals = tests.flatMap(({ gained }) => [...gained]);
  const take = createPool(arrivals, ({ key }) => key);
  const helpers = new Set(arrivals.filter(isInHelper).map(({ key }) => key));
  const moved = new Set<Statement>();
  for (const { lost, counterpart } of tests)
    for (const statement of lost) {
      // A line edited where it stands has not moved, even if some new test has the old wording.
      const next = counterpart.get(statement);
      if (next && next.test === statement.test && !statement.declares) continue;
      const arrival = take(statement.key);
      if (arrival) moved.add(arrival);
      if (arrival || helpers.has(statement.key)) moved.add(statement);
    }

  const namesIn = (side: "lost" | "gained") =>
    new Set(
      revisions.flatMap((revision) =>
        [...revision[side]]
          .filter((statement) => !revision.isTestCode || !isAssertion(statement, revision.change.path))
          .flatMap(({ tokens }) => tokens.filter(isName)),
      ),
    );
  const [oldNames, newNames] = [namesIn("lost"), namesIn("gained")];
  return {
    moved,
    arrivedTests: new Set(arrivals.flatMap(({ declares }) => declares ?? [])),
    isRenaming: ({ tokens: before }, { tokens: after }) =>
      before.length === after.length &&
      before.every((token, at) => token === after[at] || (oldNames.has(token) && newNames.has(after[at] ?? ""))),
  };
}

/** One line of a helper can stand for the same line of many tests. */
const isInHelper = ({ parent }: Statement) =>
  /\b(?:assert|expect|check|verify)\w/i.test(parent?.test ?? "") && !parent?.declares;
