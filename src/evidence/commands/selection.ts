import type { Invocation } from "./shell/invocations.ts";

const NAME_FILTER =
  /^(?:-[kt]|-run|-Dtest|--(?:filter|grep|tests|example|test-?[nN]ame-?[pP]attern|testPathPatterns?|testsuite|group|package|test|project))(?:=(.*))?$/;
const RUNNERS_OWN_FILTER: Record<string, string> = {
  pytest: "-m",
  cargo: "-p",
  mocha: "-g",
  playwright: "-g",
  rspec: "-e",
  mvn: "-pl",
};
const NARROWING_SWITCH = /^--(?:lf|last-failed|only-failures|onlyChanged|changed|lib|doc|bins)$/;
const EVERYTHING = /^(?:\.{0,3}|run|discover|tests?|specs?|__tests__|src|lib|app|\d+)$|[*${]|\.(?:sln|slnx)$/;
const LOOKS_LIKE_TESTS = /(?:test|spec)s?\b.*\.\w+(?::|$)|test_\w+\.py|::|^(?:tests?|spec)\/\w/i;
const EXCLUSION = / --(?:ignore|deselect|exclude|skip|testPathIgnorePatterns)[ =](\S{4,})| -k not (\w{4,})/g;
const PICKS_BY_NAME =
  /^(?:pytest.* -k|(?:jest|vitest|bun).* -t|go.* -run|gradlew?.* --tests|mvnw?.* -Dtest)[ =](?!not |Test\W*(?: |$))([\w^][\w.]{2,})/;
const TAKES_GOALS = /^(?:mvnw?|gradlew?|sbt)$/;

/** The files and tests that a run is told to leave out. */
export const exclusionsOf = ({ line }: Invocation): string[] =>
  [...line.matchAll(EXCLUSION)].map(([, path, name]) => path ?? name ?? "");

/** The name by which a run picks a few tests. A pattern that leaves some out, or may match all, is none. */
export const testsPickedBy = ({ line }: Invocation): string | undefined => PICKS_BY_NAME.exec(line)?.[1];

/** The files, folders and name filters that narrow a run. Empty when it takes in everything, and in doubt. */
export function selectionOf({ argv, tool, limits }: Invocation): string[] {
  const [program = ""] = argv;
  const args = argv.slice(tool?.name.split(" ").length ?? 1);
  const chosen = args.flatMap((arg, index) => {
    const filter = NAME_FILTER.exec(arg);
    if (filter || arg === RUNNERS_OWN_FILTER[program]) return [filter?.[1] ?? args[index + 1] ?? ""];
    if (arg.startsWith("-")) return NARROWING_SWITCH.test(arg) ? [arg] : [];
    if (TAKES_GOALS.test(program)) return /^:?[\w-]+:[\w:-]*test$/i.test(arg) ? [arg] : [];
    const flag = args[index - 1] ?? "";
    const mayBeValue = /^-[^=]*$/.test(flag) && !/^(?:-[qvxs]+|--|--(?:test|run|verbose))$/.test(flag);
    const isExcluded = /ignore|exclude|deselect|config|require|import/.test(flag);
    return mayBeValue && (isExcluded || !LOOKS_LIKE_TESTS.test(arg)) ? [] : [arg];
  });
  const tidy = (word: string) => word.replace(/^\.\/|\/(?:\.\.\.)?$/g, "");
  return [...new Set([...limits, ...chosen].map(tidy))].filter((word) => !EVERYTHING.test(word));
}
