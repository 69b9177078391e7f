import { posix } from "node:path";
import type { WeakenedTest } from "./candidate.ts";
import type { Moves } from "./moves.ts";
import { candidate, type Revision } from "./revisions.ts";
import { ancestorsOf, type Statement } from "./statements.ts";
import * as syntax from "./syntax.ts";

/** Lines whose arrival keeps a test from running or from failing. */
export function findSwitchedOff(revision: Revision, { moved }: Moves): WeakenedTest[] {
  const oldTests = new Set(revision.before.map(({ test }) => test));
  const lostKeys = [...revision.lost].map(({ bare }) => bare).join("\n");
  const wasSwallowed = new RegExp(syntax.SWALLOW.source, "m").test(lostKeys);
  return revision.after.flatMap((statement, index) => {
    if (!revision.gained.has(statement)) return [];
    const old = revision.counterpart.get(statement);
    const gains = (pattern: RegExp) => pattern.test(statement.bare) && !(old && pattern.test(old.bare));
    // A marker says little without the line that it applies to.
    const next = revision.after.slice(index + 1, index + (statement.declares ? 1 : 2));
    const found = (kind: WeakenedTest["kind"]) =>
      moved.has(statement) ? [] : [candidate(revision, kind, old ? [old] : [], [statement, ...next])];
    const isInNewTest = statement.test !== null && !oldTests.has(statement.test);

    if (gains(syntax.FOCUS)) return found("focused");
    if (gains(syntax.SKIP)) return isInNewTest && isConditional(statement) ? [] : found("skipped");
    if (old && statement.declares && gains(/\.todo\b/)) return found("skipped");
    if (gains(syntax.DROPS_TESTS)) return found("run-narrowed");
    if (gains(syntax.FORCED_EXIT) && !isInProgram(statement)) return found("failure-hidden");
    if (isInNewTest || revision.change.kind === "added" || isInNewFunction(statement, revision)) return [];
    if (gains(syntax.EARLY_EXIT)) return found("skipped");
    if (gains(syntax.SWALLOW) && !wasSwallowed) return found("assertion-loosened");
    if (gains(syntax.MOCK) && statement.test !== null) return found("mocked");
    if (mocksOwnSubject(statement, revision.change.path)) return found("mocked");
    return !old && statement.test !== null && setsWhatIsChecked(statement, next[0]) ? found("input-changed") : [];
  });
}

/** As in `vi.mock("./cart")` at the top of cart.test.ts. */
function mocksOwnSubject({ code }: Statement, path: string): boolean {
  const mocked = /^(?:\w+\.(?:mock|doMock)|mock\.module)\(["'][^"']*?([\w-]+)(?:\.\w+)?["']/.exec(code)?.[1];
  return mocked !== undefined && posix.basename(path).startsWith(`${mocked}.`);
}

/** A helper program among the tests may end with 0 on a branch of its own. */
const isInProgram = ({ parent }: Statement) => syntax.CONDITION.test(parent?.bare ?? "");

/** As in `result.total = 3` just before an assertion on `result.total`. */
function setsWhatIsChecked({ code }: Statement, next: Statement | undefined): boolean {
  const target = /^([\w$]+(?:\.|->|\[)[^\s=]+) ?= ?[^=]/.exec(code)?.[1];
  return target !== undefined && next !== undefined && syntax.ASSERTION.test(next.bare) && next.code.includes(target);
}

/** A new test that needs a certain platform or service weakens nothing. */
const isConditional = ({ bare, parent }: Statement) =>
  syntax.CONDITIONAL_SKIP.test(bare) || syntax.CONDITION.test(bare) || syntax.CONDITION.test(parent?.bare ?? "");

const isInNewFunction = (statement: Statement, { gained, counterpart }: Revision) =>
  ancestorsOf(statement).some(
    (outer) =>
      gained.has(outer) &&
      !counterpart.has(outer) &&
      (syntax.FUNCTION.test(outer.bare) || syntax.CLOSURE.test(outer.bare)),
  );
