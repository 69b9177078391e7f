import type { FileChange } from "../changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { type Edit, editsOf } from "./edits.ts";
import { anyOf } from "./syntax.ts";

/** Files that are about nothing but running tests. */
const RUNNER_CONFIG =
  /(?:^|\/)(?:(?:jest|vitest|playwright|cypress|karma|ava)\.(?:conf|workspace)[\w.]*|\.mocharc[\w.]*|\.?pytest\.(?:ini|toml)|\.rspec|phpunit[\w.]*|[\w.-]*\.runsettings|testng\.xml|nextest\.toml|\.coveragerc|\.nycrc[\w.]*)$/i;
const BUILD_FILE = anyOf(
  /(?:^|\/)(?:package\.json|composer\.json|deno\.jsonc?|bunfig\.toml|vite\.config\.\w+|pyproject\.toml|setup\.cfg|tox\.ini)$/,
  /(?:^|\/)(?:noxfile\.py|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|Rakefile|(?:GNU)?[Mm]akefile|[Jj]ustfile|Jenkinsfile)$/,
  /(?:^|\/)(?:\.github\/workflows\/|\.circleci\/|\.husky\/|\.ci\/)|(?:\.gitlab-ci|azure-pipelines|Taskfile)\.ya?ml$/,
  /\.(?:[cf]sproj|mk|sh|ps1)$/,
);

export const configuresTests = (path: string): boolean => RUNNER_CONFIG.test(path) || BUILD_FILE.test(path);

const RUNS_TESTS = anyOf(
  /(?<![\w"'@/.-])(?:jest|vitest|mocha|pytest|rspec|phpunit|unittest|ctest|tox)(?![\w.:=<>@/[\]'-]|",)/,
  /(?:: ?"|bin\/)(?:jest|vitest|mocha|ava|pytest|rspec|phpunit|pest)(?![\w.-])|\bnode .{0,80}--test\b/,
  /\b(?:go|cargo|dotnet|bun|deno|npm|pnpm|yarn|make|rake|rails|artisan|composer|playwright|mvnw?|gradlew?)(?: [\w:-]+){0,3}? (?:test|nextest|verify)\b/,
);
const FILTER = new RegExp(
  anyOf(
    / (?:-[kmtge]|-run|-skip|-short|-x test|--lib|--bins?|--test|--tests|--skip|--tag|--group|--testsuite)(?=[ =",]|$)/,
    /--(?:ignore|deselect|exclude|grep|invert|filter|only|changed|last-failed|lf\b|test-?(?:name|path)|test-skip|spec\b)[\w-]*/,
    /-Dtest=|\|\| ?(?:true|:|exit 0|echo)|; ?(?:true|exit 0)|grep -v|passWithNoTests|^\s*-(?=[a-z$])/,
  ).source,
  "gi",
);
const TEST_PATH = /(?<=[ "'])(?!-)[\w.*-]*\/[\w./*:-]+|(?<= )[\w.-]*(?:test|spec)[\w.-]*\.\w+/g;
const TURNS_OFF = anyOf(
  /skipTests(?!>false)|maven\.test\.skip|testFailureIgnore|ignoreFailures ?= ?true|excludeTestsMatching|excludeTags/,
  /(?:auto|doc)?tests? ?= ?false|test\.enabled ?= ?false|IsTestProject>false|TestCaseFilter|IgnoreUnhandledErrors/,
);
const TOLERATES =
  /(?:continue-on-error|allow_failure): ?true|\bif: ?false|enabled ?= ?false|<skip>true|<Compile Remove/;
const EXCLUDES = /ignore|exclude|norecursedirs|grepInvert|\bomit\b/i;
const SELECTS =
  /testMatch|testRegex|testpaths|testDir|python_files|specPattern|\b(?:include|roots|spec|pattern)\b|<(?:directory|file|testsuite|class)\b/;
const THRESHOLD = /(?:fail[_-]under|threshold|branches|functions|lines|statements|minimum\w*)\W{1,4}(\d[\d.]*)/i;
const NOT_TESTS = /node_modules|\b(?:dist|build|vendor|target|coverage|venv)\b|defaults?\.exclude/i;

/** Changes to scripts and configuration after which fewer tests run, or their failure no longer counts. */
export function findNarrowedRuns(change: FileChange): WeakenedTest[] {
  const edits = editsOf(change).map(withoutComments);
  const commands = edits.flatMap(({ added }) => added.filter(isCommand));
  return edits
    .filter((edit) => narrowsCommand(edit, commands.length > 0) || narrowsSettings(edit, change))
    .map(({ line, removed, added }) => ({
      path: change.path,
      line,
      kind: "run-narrowed",
      test: null,
      before: removed.join("\n"),
      after: added.join("\n"),
    }));
}

/** Also leaves out the lines that only moved or gained a comma. */
function withoutComments(edit: Edit): Edit {
  const keyOf = (line: string) => line.replace(/[\s,"']/g, "");
  const only = (lines: string[], others: string[]) => {
    const known = new Set(others.map(keyOf));
    return lines.filter((line) => !/^\s*(?:#|\/\/|<!--|$)/.test(line) && !known.has(keyOf(line)));
  };
  return { ...edit, removed: only(edit.removed, edit.added), added: only(edit.added, edit.removed) };
}

const isCommand = (line: string) => RUNS_TESTS.test(line) && !/\b(?:install|import|require)\b|name:|= ?["{]/.test(line);

function narrowsCommand({ removed, added }: Edit, stillRuns: boolean): boolean {
  const [before, after] = [removed.filter(isCommand), added.filter(isCommand)];
  // A further command beside the old ones takes nothing away.
  if (before.length === 0) return false;
  if (after.length === 0) return !stillRuns;
  const matches = (line: string, pattern: RegExp) => line.replace(/python3? -m/, "").match(pattern) ?? [];
  const reach = (line: string) => [...matches(line, FILTER), ...matches(line, TEST_PATH)].join(" ");
  const reaches = new Set(after.map(reach));
  const isKept = (line: string) => reaches.has(reach(line)) && !(matches(line, FILTER).length > 0);
  return !before.every(isKept) && !reaches.has("");
}

function narrowsSettings({ removed, added, above }: Edit, { path, kind }: FileChange): boolean {
  const gains = (pattern: RegExp) =>
    added.some((line) => pattern.test(line)) && !removed.some((line) => pattern.test(line));
  if (gains(TURNS_OFF)) return true;
  const near = [...above, ...added.slice(0, 50)].join("\n");
  if (kind !== "added" && gains(TOLERATES) && /test|spec/i.test(near.replaceAll("latest", ""))) return true;
  if (!RUNNER_CONFIG.test(path) && !/pytest|jest|addopts|testpaths|testPath|surefire|coverage|\btest:? \{/.test(near))
    return false;

  const thresholds = (lines: string[]) => lines.flatMap((line) => THRESHOLD.exec(line)?.[1] ?? []).map(Number);
  const [old, now] = [thresholds(removed), thresholds(added)];
  if (old.some((value, at) => (now[at] ?? 0) < value)) return true;

  const options = (lines: string[]) =>
    lines.filter((line) => /addopts|^\s*["']?-/.test(line)).map((line) => ` ${line}`);
  if (!/\.ya?ml$/.test(path) && options(added).some((line) => line.replace(/^\s*-(?=[a-z])/, "x -").match(FILTER)))
    return true;

  // An entry of a list that spans lines is known by the line that opened the list.
  const list = above.findLast((line) => /[[\]=]|<\/?\w+s?>\s*$/.test(line)) ?? "";
  const isUnder = (pattern: RegExp, line: string) => pattern.test(line) || (pattern.test(list) && !/\]|<\//.test(list));
  const entries = (lines: string[], pattern: RegExp) =>
    new Set(
      lines
        .filter((line) => isUnder(pattern, line))
        .flatMap((line) => line.match(/[\w<>.*-]*[/*.][\w./*{}-]+|(?<=["'])[\w-]+(?=["'](?!:))/g) ?? []),
    );
  const excluded = entries(added, EXCLUDES).difference(entries(removed, EXCLUDES));
  if ([...excluded].some((entry) => !NOT_TESTS.test(entry))) return true;
  return (
    entries(removed, SELECTS).difference(entries(added, SELECTS)).size > 0 ||
    (kind !== "added" && gains(SELECTS) && !/<\w/.test(added.join()))
  );
}
