import { anyOf } from "../../base/text/any-of.ts";
import type { Edit } from "./edits.ts";

const RUNS_TESTS = anyOf(
  /(?<![\w"'@/.-])(?:jest|vitest|mocha|pytest|rspec|phpunit|unittest|ctest|tox)(?![\w.:=<>@/[\]'-]|",)/,
  /(?:: ?"|bin\/)(?:jest|vitest|mocha|ava|pytest|rspec|phpunit|pest)(?![\w.-])|\bnode .{0,80}--test\b/,
  /\b(?:go|cargo|dotnet|bun|deno|npm|pnpm|yarn|make|rake|rails|artisan|composer|playwright|mvnw?|gradlew?)(?: [\w:-]+){0,3}? (?:test|nextest|verify)\b/,
  /^\s*"test": ?"/,
);
const ONLY_NAMES_A_RUNNER =
  /\b(?:install|import|require)\b|name:|= ?["{]|"test": ?"(?:echo|exit|true|:|")(?!.*&& (?!exit))/;

/** An option that selects tests, with its value, or a way of ignoring the exit code. */
const FILTER = anyOf(
  / (?:-[kmtgex]|-run|-skip|--test|--tests|--skip|--tag|--group|--testsuite)[ =](?!-)(?:"[^"]{0,200}"|'[^']{0,200}'|\S+)/,
  /--(?:ignore|deselect|exclude|grep|invert|filter|only|changed|test-?(?:[Nn]ame|[Pp]ath)|test-skip|spec\b)[\w-]*(?:[ =][^\s-]\S*)?/,
  / (?:-short|--lib|--bins|--lf|--last-failed)\b|-Dtest=\S+|passWithNoTests/,
  /\|\| ?(?:true|:|exit 0|echo)|; ?(?:true|exit 0)|grep -v|^\t-(?=[a-z$])/,
);
const TEST_PATH = /(?<= )(?:(?!-)[\w.*-]*\/[\w./*:-]*|[\w.-]{0,80}(?:test|spec)[\w-]{0,80}\.[\w.]+)/;
const LIMIT = new RegExp(anyOf(FILTER, TEST_PATH), "g");

export const hasFilter = (options: string): boolean => FILTER.test(options);

const isCommand = (line: string) => RUNS_TESTS.test(line) && !ONLY_NAMES_A_RUNNER.test(line);

/** What a command line says about which tests count. With none, all do. */
const limitsOf = (command: string) =>
  new Set(command.replace(/python3? -m|\S{0,80}bin\/|\.\/\.\.\.|"?,?$/g, "").match(LIMIT));

/** The edits after which a test command is gone, or under a limit that it did not have. A further command is neither. */
export function narrowedCommands(edits: Edit[]): Edit[] {
  const arrivals = edits.flatMap(({ added }) => added.filter(isCommand));
  const departures = edits.flatMap(({ removed }) => removed.filter(isCommand));
  return edits.filter(({ removed, added }) => {
    const [before, after] = [removed.filter(isCommand), added.filter(isCommand)];
    if (before.length === 0) return false;
    if (after.length === 0) return arrivals.length < departures.length;
    const now = after.slice(0, 20).map(limitsOf);
    return !before.map(limitsOf).every((old) => now.some((limits) => isNoNarrower(limits, old)));
  });
}

/** Dropping a filter widens a run, but dropping one path of several narrows it. */
function isNoNarrower(now: Set<string>, old: Set<string>): boolean {
  const paths = (limits: Set<string>) => [...limits].filter((limit) => !hasFilter(limit)).length;
  return now.isSubsetOf(old) && (paths(now) === 0 || paths(now) === paths(old));
}
