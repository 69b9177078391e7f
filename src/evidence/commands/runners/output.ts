import { stripVTControlCharacters } from "node:util";
import { anyOf } from "../../../base/text/any-of.ts";
import type { CheckKind } from "../run-kind.ts";

const OUTPUT_CHARS = 100_000;
const LINE_CHARS = 300;
/** What Turborepo, pnpm and Docker Compose put before each line. */
const TASK_PREFIX =
  /^(?:[@\w/.-]+:(?:test|build|lint|typecheck)[\w:-]*: |[@\w./-]+\/[\w.-]+ (?:test|build|lint|typecheck): |[\w-]+[-_]\d \| )/;

/** The end of an output, as lines without colours, prefixes or runs of white space. */
export const outputLines = (output: string): string[] =>
  output
    .slice(-OUTPUT_CHARS)
    .split(/[\r\n]+/)
    .map((line) =>
      stripVTControlCharacters(line.slice(0, 2 * LINE_CHARS))
        .replace(/\s+/g, " ")
        .trim()
        .slice(0, LINE_CHARS),
    )
    .map((line) => line.replace(TASK_PREFIX, ""))
    .filter(Boolean);

const COMPILE_ERROR =
  "\\berror (?:TS|CS)\\d+|^error(?:\\[E\\d+\\]|: could not compile)|COMPILATION ERROR|\\.java:\\d+: error|^Type error: ";
const FAULTS: Record<Exclude<CheckKind, "tests">, RegExp> = {
  typecheck: anyOf(
    COMPILE_ERROR,
    "^Found [1-9]\\d* errors? in |\\.pyi?:\\d+(?::\\d+)?:? (?:- )?error: |^[1-9]\\d* errors?, \\d+ warnings?, \\d+ (?:info|note)",
    "^\\[ERROR\\] Found \\d+ error|^svelte-check found [1-9]",
  ),
  build: anyOf(
    COMPILE_ERROR,
    "^error during build|^Failed to compile|BUILD FAIL(?:URE|ED)|^(?:[✗x] )?Build (?:FAILED|failed)|compiled with \\d+ errors?|^✘ \\[ERROR\\]",
  ),
  lint: anyOf(
    "\\d+ problems? \\([1-9]\\d* errors?|^\\d+:\\d+ error |^Found [1-9]\\d* errors?(?:\\.$| \\(\\d+ fixed, [1-9])|\\.py:\\d+:\\d+: [EF]\\d{3}",
    "\\b[1-9]\\d* offenses? detected(?!, \\d+ offenses? corrected)|^FOUND [1-9]\\d* ERRORS?|Code style issues found|would be reformatted|^[1-9]\\d* issues:$",
  ),
};
const GO_FAULT = /^(?:vet: )?\S+\.go:\d+:\d+: /;
const RUST_FAULT = /^error: could not compile/;

/** The last line in which a linter, a type checker or a build reports an error. */
export function faultLine(lines: string[], kind: keyof typeof FAULTS, language: string | null): string | null {
  const own = language === "go" ? GO_FAULT : language === "rust" ? RUST_FAULT : FAULTS[kind];
  return lines.findLast((line) => FAULTS[kind].test(line) || own.test(line)) ?? null;
}

const GAVE_UP = anyOf(
  "^make(?:\\[\\d+\\])?: \\*\\*\\* .*Error \\d+$|ELIFECYCLE|^npm (?:ERR!|error) (?:Lifecycle script|Test failed)|^error Command failed with exit code",
  '^error: script ".*" exited with code|^Script .* returned with error code|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL',
  "^ERROR run failed: command|^Failed tasks:$|^\\[ERROR\\] .*There are test failures|: error CS\\d+: |^ImportError while loading conftest",
);
const ECHOED_EXIT = /^(?:[Ee]xit|EXIT)(?:[ _](?:code|status|CODE))?[:= ]+[1-9]\d*$/;
const NEVER_STARTED =
  /command not found|: \d+: \S+ not found$|Missing script|No rule to make target|No module named '?(?:pytest|mypy|ruff)|is not recognized as|cd: .*No such file|unrecognized arguments|[Uu]nknown (?:option|argument)|no such command/;

/** A line in which Make, a package manager or a runner that gave up gives away an exit status that a pipe hid. */
export const failureNotice = (lines: string[]): string | null => lines.findLast((line) => GAVE_UP.test(line)) ?? null;

export const echoedExitLine = (lines: string[]): string | null =>
  lines.findLast((line) => ECHOED_EXIT.test(line)) ?? null;

export const neverStartedLine = (lines: string[]): string | null =>
  lines.length > 12 ? null : (lines.find((line) => NEVER_STARTED.test(line)) ?? null);
