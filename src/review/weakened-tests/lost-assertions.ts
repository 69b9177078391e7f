import type { WeakenedTest } from "./candidate.ts";
import type { Moves } from "./moves.ts";
import { candidate, isAssertion, type Revision } from "./revisions.ts";
import type { Line, Statement } from "./statements.ts";
import * as syntax from "./syntax.ts";
import { createPool, essentials, isLiteral } from "./tokens.ts";

/** What a hunk of test code no longer checks: whole tests, then single assertions and inputs. */
export function findLostAssertions(revision: Revision, moves: Moves): WeakenedTest[] {
  const isGone = (statement: Statement) => revision.lost.has(statement) && !moves.moved.has(statement);
  const declared = new Set(revision.after.map(({ declares }) => declares));
  const present = new Map(revision.after.map((statement) => [statement.key, statement]));
  return [...Map.groupBy(revision.before, ({ test }) => test)].flatMap(([name, body]) => {
    const declaration = body.find(({ declares }) => declares !== null);
    const singly = () => body.filter(isGone).flatMap((statement) => judgeLoss(statement, revision, moves));
    if (!declaration || declared.has(name) || moves.arrivedTests.has(name)) return singly();
    if (revision.counterpart.has(declaration)) return singly();

    const assertions = body.filter((statement) => isAssertion(statement, revision.change.path));
    const inner = assertions.length > 0 ? assertions : body.slice(body.indexOf(declaration) + 1);
    if (!inner.some(isGone) && inner.some((statement) => moves.moved.has(statement))) return [];
    if (inner.some(isGone)) return [candidate(revision, "deleted", body, [])];
    // The body is still there, under a name or without a mark that the runner looks for.
    const heading = present.get(declaration.key) ?? revision.after.find(({ line }) => line === declaration.line);
    if (heading?.declares || moves.moved.has(declaration)) return [];
    const marks = body.slice(0, body.indexOf(declaration) + 1);
    return [candidate(revision, heading ? "skipped" : "deleted", marks, heading ? [heading] : [])];
  });
}

function judgeLoss(old: Statement, revision: Revision, moves: Moves): WeakenedTest[] {
  const next = revision.counterpart.get(old);
  const found = (kind: WeakenedTest["kind"]) => [candidate(revision, kind, [old], next ? [next] : [])];
  const asserts = isAssertion(old, revision.change.path);
  if (!next) {
    if (asserts) return found("assertion-removed");
    return syntax.TEST_CASE.test(old.bare) && old.tokens.some(isLiteral) ? found("deleted") : [];
  }
  if (moves.isRenaming(old, next)) return [];
  if (asserts && leniencyOf(next) > leniencyOf(old)) return found("assertion-loosened");
  if (keepsEveryLine(old, next)) return [];
  if (asserts && !old.declares) return found("expectation-changed");
  if (syntax.IMPORT.test(old.bare) || syntax.SKIP.test(old.bare) || !losesValue(old, next)) return [];
  if (keepsEveryLine(next, old) && syntax.ANNOTATION.test(old.bare)) return found("deleted");
  return found(asserts || /\b(?:want|expect)/i.test(old.bare) ? "expectation-changed" : "input-changed");
}

const leniencyOf = ({ bare }: Statement) => bare.match(syntax.LENIENT)?.length ?? 0;

/** True of a table that only gained rows. */
function keepsEveryLine(old: Statement, next: Statement): boolean {
  const keyOf = ({ tokens }: Line) => essentials(tokens).join(" ");
  const take = createPool(next.lines, keyOf);
  return old.lines.length > 1 && old.lines.every((line) => take(keyOf(line)) !== undefined);
}

function losesValue(old: Statement, next: Statement): boolean {
  const values = ({ tokens, test }: Statement) =>
    tokens.filter(
      (token, at) => token !== `"${test}"` && (isLiteral(token) || (token === "-" && isLiteral(tokens[at + 1] ?? ""))),
    );
  // Values may be added around the old ones, as when a function gains a parameter.
  const wanted = values(old);
  const matched = values(next).reduce((count, value) => count + Number(value === wanted[count]), 0);
  return matched < wanted.length;
}
