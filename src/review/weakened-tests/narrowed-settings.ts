import { anyOf } from "../../base/text/any-of.ts";
import type { Edit } from "./edits.ts";
import { hasFilter } from "./narrowed-commands.ts";

const TURNS_OFF = anyOf(
  /skipTests(?!>false)|maven\.test\.skip|testFailureIgnore|ignoreFailures ?= ?true|excludeTestsMatching|excludeTags/,
  /(?:auto|doc)?tests? ?= ?false|test\.enabled ?= ?false|IsTestProject>false|TestCaseFilter|IgnoreUnhandledErrors/,
);
const TOLERATES =
  /(?:continue-on-error|allow_failure): ?true|\bif: ?false|enabled ?= ?false|<skip>true|<Compile Remove/;
/** Tells the part of a general build file that is about tests. */
const TEST_SECTION = /pytest|"jest": ?\{|addopts|testpaths|testPath|testMatch|surefire|Test\.java|coverage|\btest:? \{/;
const EXCLUDES = /ignore|exclude|norecursedirs|grepInvert|\bomit\b/i;
const SELECTS =
  /testMatch|testRegex|testpaths|testDir|python_files|specPattern|\b(?:include|roots|spec|pattern)\b|<(?:directory|file|class)\b/;
const THRESHOLD = /(?:fail[_-]under|threshold|branches|functions|lines|statements|minimum\w{0,20})\W{1,4}(\d[\d.]*)/i;
const NOT_TESTS = /node_modules|\b(?:dist|build|vendor|target|coverage|venv)\b|defaults?\.exclude/i;
const PATH_OR_WORD = /(?<![\w<.*/-])[\w.*-]{0,100}[/*.][\w./*{}-]+|(?<=["'])[\w-]+(?=["'](?!:))/g;

interface ConfigFile {
  isNew: boolean;
  /** True of a file that is about nothing but running tests. */
  isRunners: boolean;
}

/** Whether an edit of configuration turns tests off, leaves some out, or asks less of them. */
export function narrowsSettings(edit: Edit, { isNew, isRunners }: ConfigFile): boolean {
  const gains = (pattern: RegExp) =>
    edit.added.some((line) => pattern.test(line)) && !edit.removed.some((line) => pattern.test(line));
  const near = [...edit.above, ...edit.added.slice(0, 50)].join("\n");
  if (gains(TURNS_OFF)) return true;
  if (!isNew && gains(TOLERATES) && /(?<!la)test|spec/i.test(near)) return true;
  if (!isRunners && !TEST_SECTION.test(near)) return false;

  const [excluded, selected] = [entriesOf(edit, EXCLUDES), entriesOf(edit, SELECTS)];
  return (
    lowersThreshold(edit) ||
    edit.added.some((line) => /addopts|^\s*["']?--?\w/.test(line) && hasFilter(` ${line.replace(/["']/, " ")}`)) ||
    [...excluded.now.difference(excluded.old)].some((entry) => !NOT_TESTS.test(entry)) ||
    !selected.old.isSubsetOf(selected.now) ||
    // Until now the runner looked everywhere.
    (!isNew && selected.now.size > 0 && gains(SELECTS) && !SELECTS.test(edit.above.join("\n")))
  );
}

function lowersThreshold({ removed, added }: Edit): boolean {
  const thresholds = (lines: string[]) => lines.flatMap((line) => THRESHOLD.exec(line)?.[1] ?? []).map(Number);
  const now = thresholds(added);
  return thresholds(removed).some((old, at) => (now[at] ?? 0) < old);
}

/** The values that an edit takes from and gives to a setting, whose name may be on a line above. */
function entriesOf({ above, removed, added }: Edit, setting: RegExp) {
  const opener = above.findLast((line) => /[[\]=]|^\s*<\/?\w+>$/.test(line)) ?? "";
  const isInList = setting.test(opener) && /[[=]$|^\s*<\w+>$/.test(opener);
  const entries = (lines: string[]) =>
    new Set(lines.flatMap((line) => (isInList || setting.test(line) ? (line.match(PATH_OR_WORD) ?? []) : [])));
  return { old: entries(removed), now: entries(added) };
}
