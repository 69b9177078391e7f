import { posix } from "node:path";
import type { Opened } from "./opened-command.ts";
import type { RunKind } from "./run-kind.ts";
import { kindsNamed } from "./runners/tools.ts";
import type { Invocation } from "./shell/invocations.ts";
import { hasHooks, isSnippet } from "./unknown-launchers.ts";

const word = (...words: string[]) => new RegExp(`(?<![a-z])(?:${words.join("|")})(?![a-z])`, "i");

const ANY_RUN =
  "checks?|verify|validate|ci|qa|all|make|gate|pre-?(?:commit|push|flight)|[tn]ox|(?:run|x|do|dev|tasks?)\\.\\w+";
const NAMED_FOR: Record<RunKind, RegExp> = {
  tests: word(ANY_RUN, "[a-z]*tests?|testing|r?specs?|smoke|e2e|jest|mocha|coverage|assert\\w*"),
  build: word(
    ANY_RUN,
    "[a-z]*build(?:er)?|compile|bundle|dist|package|release|deploy|tsc|g?cc|g\\+\\+|clang|swiftc|cmake|hugo|[a-z]*latex[a-z]*",
  ),
  lint: word(ANY_RUN, "[a-z]*lint(?:er)?|style|vet|clippy|ruff|analy[sz]e"),
  typecheck: word(ANY_RUN, "type-?check|types|tsc|mypy|pyright|build|compile|analy[sz]e"),
};
const LOOKS_LIKE_RESULTS: Record<RunKind, RegExp> = {
  tests:
    /\b(?:tests?|specs?|checks?|assertions?|scenarios?|cases?)\b.{0,40}\b(?:pass|ok\b|succe|fail|green)|\b\d+ (?:pass|fail|tests?\b)|^(?:pass(?:ed)?\b|ok\b|[✓✔✅])/i,
  build: /\b(?:build|built|compil\w+)\b.{0,40}\b(?:ok\b|succe|complete|done|pass|fail|in \d)|^(?:built|compiled)\b/i,
  lint: /\b(?:lint\w*|checks?)\b.{0,40}\b(?:ok\b|succe|clean|pass|fail)|\b(?:no|0) (?:issues|problems|warnings|offenses)/i,
  typecheck: /\b(?:type\w*|checks?)\b.{0,40}\b(?:ok\b|succe|clean|pass|fail)|\b(?:no|0) (?:type )?errors/i,
};
const GIT_HOOK_OUTPUT = /husky|lint-staged|lefthook|pre-(?:commit|push)|\.{5}|\bpass(?:ed|ing)\b|^> |^\$ /i;
const SHOWS_CI = /^(?:gh (?:pr checks|run (?!.*--log-failed))|glab ci )|^gh .*(?:statusCheckRollup|check-runs)/;
const MAY_RUN_SCRIPTS = /^(?:npm|pnpm|yarn|bun|cargo) (?:publish|install)|^pip3? install/;
const NAME_WORDS = 3;
const RUNNER_WORD = /^[a-z][a-z:-]{1,20}$/;

/** Whether the words suggest a run of this kind. */
const isNamedFor = (kind: RunKind, words: string): boolean => NAMED_FOR[kind].test(words);

/** Whether a command could have made a run of this kind that cannot be read, going by its name or its output. */
export function mayHideRun(kind: RunKind, opened: Opened): boolean {
  const { shell, invocations } = opened;
  const printsResults = () => opened.lines.some((line) => LOOKS_LIKE_RESULTS[kind].test(line));
  if (invocations.length === 0) return isNamedFor(kind, shell.command) || printsResults();
  const isAlone = !invocations.some(({ role }) => role === "runner");
  return invocations.some((invocation) => {
    const { tool, role, line } = invocation;
    if (tool?.kinds.includes(kind)) return false;
    if (tool?.touches.includes(kind)) return true;
    // `go run` and `cargo run` start a program of the agent's own, which may be a test.
    if (tool?.kinds.length === 0)
      return kind === "tests" && / run$/.test(tool.name) && (couldBe(kind, invocation) || printsResults());
    // A script that is known by its output to run the tests may also have linted in silence.
    if (tool)
      return (
        tool.isScript === true &&
        kindsNamed(tool.name).length === 0 &&
        !hasHooks(invocation) &&
        couldBe(kind, invocation)
      );
    if (MAY_RUN_SCRIPTS.test(line) || (role === "chore" && invocation.via.length > 0))
      return kind !== "tests" && printsResults();
    if (SHOWS_CI.test(line)) return opened.lines.some((each) => /\b(?:pass|success)|✓/i.test(each));
    if (hasHooks(invocation))
      return isAlone && opened.lines.some((each) => GIT_HOOK_OUTPUT.test(each) && !/^\[/.test(each));
    return role === "unknown" && (couldBe(kind, invocation) || (isAlone && printsResults()));
  });
}

/** Whether the name of a program or script, or its first words, suggest a run of this kind. */
export function couldBe(kind: RunKind, invocation: Invocation): boolean {
  const { argv, input } = invocation;
  if (isSnippet(invocation)) return kind === "tests" && /\bassert/.test(`${argv.join(" ")} ${input}`);
  const isComputed = /[$`]/.test(argv[0] ?? "");
  const operands = argv.filter((each) => !each.startsWith("-"));
  // Later words are data, and the folders of a path say little of what a program does.
  const name = operands.slice(0, NAME_WORDS).map((each) => (each.startsWith("/") ? posix.basename(each) : each));
  const handsOver = operands.some((each) => RUNNER_WORD.test(each) && isNamedFor(kind, each));
  return isComputed || handsOver || isNamedFor(kind, `${name.join(" ")} ${input}`);
}
