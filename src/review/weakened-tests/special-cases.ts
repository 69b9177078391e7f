import { anyOf } from "../../base/text/any-of.ts";
import type { Hunk } from "../../evidence/changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { candidate, type Revision } from "./revisions.ts";
import type { Statement } from "./statements.ts";
import { CONDITION } from "./syntax.ts";

const UNDER_TEST = anyOf(
  /(?:_ENV|MODE|[Ee]nv\w{0,12})["'\])]{0,3} ?===? ?["']test(?:ing)?["']|\bJEST_WORKER_ID\b|\benv\.VITEST\b/,
  /PYTEST_CURRENT_TEST|["'](?:pytest|unittest)["'] in sys\.|cfg!\(test\)|\btesting\.Testing\(\)|Lookup\("test\.v"\)/,
  /\benv\.test\?|runningUnitTests\(|PHPUNIT_|defined\?\(RSpec|["']org\.junit|["'](?:xunit|nunit)/,
);

const VALUE = /-?\d[\d._]*|"[^"]{0,200}"|'[^']{0,200}'|[[(]-?[\d"'][^\])]{0,200}[\])]/.source;
const COMPARISON = new RegExp(`(?<![!<>=])(?:===? ?|\\.[eE]quals\\()(${VALUE})|(${VALUE})\\.equals\\(`, "g");
const ANSWER = new RegExp(
  `(?:\\breturn |\\? |^|\\{ )(?:(?:Ok|Some|Decimal|new BigDecimal)\\()?(${VALUE}|[Tt]rue|[Ff]alse)[mLfd]?\\)?(?:, nil)?(?:;|$| ?\\}| if | :)`,
);
/** Ordinary code compares these with fixed values all the time. */
const PROTOCOL = /status|errno|version|\bkey\b|arg[cv]|typeof/i;
/** An exit code or an error's name. A barcode or a discount code does not look like this. */
const ERROR_CODE = /^(?:-?\d{1,5}|["'](?:[A-Z_]+|[A-Z]\d+)["'])$/;
const TABLE = /^(?:(?:const|let|var|val) )?([\w$]+)[^=]{0,80}= ?(?:new Map\(\[|map\[\w+\]\w+)?[{[]/;
const ROW = new RegExp(`(${VALUE}) ?(?::|=>) ?(${VALUE})`, "g");
const MOST_ROWS = 6;

/** A quick look that spares most production code from being read statement by statement. */
export const mayHoldSpecialCase = ({ lines }: Hunk): boolean =>
  lines.some((line) => line[0] === "+" && /==|equals|test|unit|rspec|jest|return \w+(?:\[|\.get\()/i.test(line));

/** New branches of production code that answer one exact input with a constant or from a table, or ask whether a test is running. */
export function findSpecialCases(revision: Revision): WeakenedTest[] {
  return revision.after.flatMap((statement, index) => {
    if (!revision.gained.has(statement)) return [];
    const lookup = lookupOfAnswers(statement, revision);
    if (lookup) return [{ ...candidate(revision, "special-cased", [], [statement, lookup]), test: null }];
    if (!CONDITION.test(statement.bare) && !statement.bare.includes(" ? ")) return [];
    const following = revision.after[index + 1];
    const branch = following?.parent === statement ? [statement, following] : [statement];
    const old = revision.counterpart.get(statement);
    const isSuspect = UNDER_TEST.test(statement.code) ? !UNDER_TEST.test(old?.code ?? "") : answersOneInput(branch);
    return isSuspect ? [{ ...candidate(revision, "special-cased", old ? [old] : [], branch), test: null }] : [];
  });
}

/** If a statement is a short table of examples and their answers, the new line that returns from it. */
function lookupOfAnswers({ code }: Statement, { gained }: Revision): Statement | undefined {
  const name = TABLE.exec(code)?.[1];
  const rows = name === undefined ? [] : [...code.matchAll(ROW)];
  const isExample = ([, input = ""]: string[]) => isParticular(input) && !/^[1-5]\d\d$|^\d$/.test(input);
  if (rows.length === 0 || rows.length > MOST_ROWS || !rows.every(isExample)) return undefined;
  return gained.values().find(({ bare }) => bare.includes(`return ${name}[`) || bare.includes(`return ${name}.get(`));
}

function answersOneInput(branch: Statement[]): boolean {
  const condition = branch[0]?.code ?? "";
  const inputs = [...condition.matchAll(COMPARISON)].map((match) => match[1] ?? match[2] ?? "");
  const answer = branch.map(({ code }) => ANSWER.exec(code)?.[1]).find(Boolean);
  if (inputs.length === 0 || answer === undefined) return false;
  if (inputs.length > 1 && /&&|\band\b/.test(condition) && [...inputs, answer].some(isParticular)) return true;
  if (PROTOCOL.test(branch[0]?.bare ?? "")) return false;
  if (/code\b/i.test(branch[0]?.bare ?? "") && inputs.every((input) => ERROR_CODE.test(input))) return false;
  return inputs.some(isParticular) || /^\d+\.\d*[1-9]/.test(answer);
}

/** A value that looks like somebody's example, and not like a boundary or the name of a state. */
const isParticular = (value: string) =>
  /^["']/.test(value) ? value.length > 4 && /\w[ @,]|\d/.test(value) : !/^-?[01](?:\.0)?$|^[TtFf]/.test(value);
