import { posix } from "node:path";
import type { Opened } from "./opened-command.ts";
import { LOOKS_LIKE_RESULTS } from "./result-words.ts";
import type { RunKind } from "./run-kind.ts";
import { outputLines } from "./runners/output.ts";
import { kindsNamed } from "./runners/tools.ts";
import type { Invocation } from "./shell/invocations.ts";
import { hasHooks, isEditingSnippet, isSnippet } from "./unknown-launchers.ts";

const word = (...words: string[]) => new RegExp(`(?<![a-z])(?:${words.join("|")})(?![a-z])`, "i");

/** These say that a program checks something, and not what. */
const ANY_RUN = word(
  "checks?|verify|validate|ci|qa|all|gate|pre-?(?:commit|push|flight)|[tn]ox|(?:run|x|do|dev|tasks?)\\.\\w+",
);
/** These say what: `validate:refs` and `check-links.sh` look at something other than the code. */
const OF_OTHER_THINGS =
  /(?:check|verify|validate)[:_ -](?:[a-z]+[:_-])?(?:docs?|refs|links|spelling|licen[cs]es?|env|config|schemas?|i18n|locales|deps)(?![a-z])|(?:format|fmt|docs):(?:check|validate)|validate:(?!all|ci|full)/gi;
const NAMED_FOR: Record<RunKind, RegExp> = {
  tests: word("[a-z]*tests?|testing|r?specs?|smoke|e2e|jest|mocha|coverage|assert\\w*"),
  build: word(
    "[a-z]*build(?:er)?|make|compile|bundle|dist|package|release|deploy|tsc|g?cc|g\\+\\+|clang|swiftc|cmake|hugo|export|vercel|tectonic|typst|[a-z]*latex[a-z]*",
  ),
  lint: word("[a-z]*lint(?:er)?|make|style|tidy|credo|cppcheck|vet|clippy|ruff|analy[sz]e"),
  typecheck: word("type-?check|make|types|tsc|mypy|pyright|dialyzer|build|compile|analy[sz]e"),
};
const GIT_HOOK_OUTPUT = /husky|lint-staged|lefthook|pre-(?:commit|push)|\.{5}|\bpass(?:ed|ing)\b|^> |^\$ /i;
const SHOWS_CI = /^(?:gh (?:pr checks|run (?!.*--log-failed))|glab ci )|^gh .*(?:statusCheckRollup|check-runs)/;
/** A container may be there to run the tests, and CI has servers that `gh` does not know. */
const RELAYS_RESULTS = /^docker(?:[ -]compose)? (?:up|logs)|^curl .*\b(?:ci|jenkins|jobs?|pipelines?)\b/;
const MAY_RUN_SCRIPTS = /^(?:npm|pnpm|yarn|bun|cargo) (?:publish|install)|^pip3? install/;
const ATTEMPTS: Partial<Record<RunKind, RegExp>> = {
  tests: /^[tn]ox\b|^(?:\S+ )?\S*(?<![a-z])tests?(?![a-z])\S*$/,
  build: /^(?:docker|podman)(?:[ -]compose| buildx)? build\b/,
};
/** A project's script with so short a name is typed often, and the name does not say for what. */
const TERSE_SCRIPT = /^\.\/[a-z]{1,2}(?:\.sh)?$/;
const NAME_WORDS = 3;
export const COUNTED_BY_EYE = 20;
const RUNNER_WORD = /^[a-z][a-z:-]{1,20}$/;

/** Whether the words suggest a run of this kind. */
const isNamedFor = (kind: RunKind, words: string): boolean =>
  NAMED_FOR[kind].test(words) || ANY_RUN.test(kind === "lint" ? words : words.replace(OF_OTHER_THINGS, ""));

export const showsResults = (kind: RunKind, lines: string[]): boolean =>
  lines.some((line) => LOOKS_LIKE_RESULTS[kind].test(line));

/**
 * Whether the agent could have learned from a command that so many tests pass. It can count a few by eye, or those in a
 * file that it wrote. But a command that is not named for tests, and printed neither a result nor the figure, gave no count.
 */
export const mayGiveCount = (count: number, { shell, invocations, lines }: Opened): boolean =>
  count <= COUNTED_BY_EYE ||
  shell.outputCut ||
  showsResults("tests", lines) ||
  lines.some((line) => line.includes(String(count))) ||
  invocations.some((each) => each.role !== "reads" && !isSnippet(each) && NAMED_FOR.tests.test(each.line));

/** A program that is named for such a run, and that failed with no word of a pass. Whatever it was, it backs no claim. */
export function isFailedAttempt(kind: RunKind, { shell, invocations, lines }: Opened): boolean {
  const programs = shell.outcome === "failed" ? invocations.filter(({ role }) => role !== "reads") : [];
  return (
    programs.length > 0 &&
    programs.every(
      ({ role, tool, decisive, line }) =>
        role !== "chore" && !tool?.kinds.length && decisive && ATTEMPTS[kind]?.test(line),
    ) &&
    (kind !== "tests" || !lines.some((line) => /\b(?:pass|ok\b|succe)|[✓✔✅]/i.test(line)))
  );
}

/** While some job is red or unfinished, a green one speaks only for what it is named after. */
function ciMayCover(kind: RunKind, lines: string[]): boolean {
  const green = lines.filter((line) => /\b(?:pass|success)|✓/i.test(line));
  const isAllGreen = !lines.some((line) => / (?:fail|pending) /.test(line));
  return green.some((line) => isAllGreen || isNamedFor(kind, line.replace(/https?:\S+/, "")));
}

/** Whether a command could have made a run of this kind that cannot be read, going by its name or its output. */
export function mayHideRun(kind: RunKind, opened: Opened): boolean {
  const { shell, invocations } = opened;
  const printsResults = () => showsResults(kind, opened.lines);
  if (invocations.length === 0) return isNamedFor(kind, shell.command) || printsResults();
  const isAlone = !invocations.some(({ role }) => role === "runner");
  return invocations.some((invocation) => {
    const { tool, role, line } = invocation;
    if (tool?.kinds.includes(kind)) return false;
    if (tool?.touches.includes(kind)) return true;
    if (line.startsWith("tail ") && line.endsWith(".log"))
      return kind === "build" && showsResults(kind, outputLines(shell.output));
    if (tool?.language === "jvm" && kind === "lint") return /lint|detekt|spotless|checkstyle/i.test(line);
    // `go run` and `cargo run` start a program of the agent's own, which may be a test.
    if (tool?.kinds.length === 0)
      return (
        kind === "tests" &&
        (/ run$/.test(tool.name)
          ? couldBe(kind, invocation) || printsResults()
          : tool.name === "pre-commit" && opened.lines.some((each) => /test.*Passed$/.test(each)))
      );
    // A build tool may have a target that runs the tests.
    if (kind === "tests" && tool?.kinds.includes("build") && /[ :=]tests?(?: |$)/i.test(line)) return printsResults();
    // A script that is known by its output to run the tests may also have linted in silence.
    if (tool)
      return (
        tool.isScript === true &&
        (kindsNamed(tool.name).length === 0 || invocation.argv[0] !== tool.name) &&
        !hasHooks(invocation) &&
        couldBe(kind, invocation)
      );
    if (MAY_RUN_SCRIPTS.test(line) || (role === "chore" && invocation.via.length > 0))
      return kind !== "tests" && printsResults();
    if (RELAYS_RESULTS.test(line)) return printsResults() || (kind === "build" && line.includes(" --build"));
    if (SHOWS_CI.test(line)) return ciMayCover(kind, opened.lines);
    if (hasHooks(invocation))
      return isAlone && opened.lines.some((each) => GIT_HOOK_OUTPUT.test(each) && !/^\[/.test(each));
    // A snippet that rewrites a file often ends by printing "OK".
    if (isEditingSnippet(invocation)) return couldBe(kind, invocation);
    return role === "unknown" && (couldBe(kind, invocation) || ((isAlone || kind === "tests") && printsResults()));
  });
}

/** Whether the name of a program or script, or its first words, suggest a run of this kind. */
export function couldBe(kind: RunKind, invocation: Invocation): boolean {
  const { argv, input } = invocation;
  if (isSnippet(invocation)) return kind === "tests" && /\bassert/.test(`${argv.join(" ")} ${input}`);
  // In most languages that have no row, the tests are built before they are run.
  if (kind === "build" && /(?:^|-)test$/.test(argv[1] ?? "")) return true;
  const isNameless = /[$`]/.test(argv[0] ?? "") || TERSE_SCRIPT.test(invocation.origins.at(-1)?.argv.join(" ") ?? "");
  const operands = argv.filter((each) => !each.startsWith("-"));
  // Later words are data, and the folders of a path say little of what a program does.
  const name = operands.slice(0, NAME_WORDS).map((each) => (each.startsWith("/") ? posix.basename(each) : each));
  const handsOver = isNamedFor(kind, operands.filter((each) => RUNNER_WORD.test(each) && each !== "all").join(" "));
  return isNameless || handsOver || isNamedFor(kind, `${name.join(" ")} ${input}`);
}
