import { anyOf } from "../../../base/text/any-of.ts";
import type { RunKind } from "../run-kind.ts";
import { COMPILES, type Language, type Runner } from "./runner.ts";
import { GO, RUST } from "./table/go-rust.ts";
import { JAVASCRIPT } from "./table/javascript.ts";
import { DOTNET, JVM } from "./table/jvm-dotnet.ts";
import { OTHERS } from "./table/others.ts";
import { PHP, PYTHON, RUBY } from "./table/python-ruby-php.ts";

/** A runner as it was called, or a script that stands in for one. */
export interface Tool extends Omit<Runner, "calls"> {
  /** The words that call it, such as "cargo test". */
  name: string;
  language: Language | null;
  touches: RunKind[];
  /** It is a script that could not be opened, and is known only by its name or its output. */
  isScript?: true;
}

const TABLE: [Language | null, Runner[]][] = [
  ["js", JAVASCRIPT],
  ["python", PYTHON],
  ["go", GO],
  ["rust", RUST],
  ["jvm", JVM],
  ["dotnet", DOTNET],
  ["ruby", RUBY],
  ["php", PHP],
  [null, OTHERS],
];

export const ROWS = TABLE.flatMap(([language, runners]) =>
  runners.map(({ calls, touches = [], ...runner }) => ({
    pattern: new RegExp(`^(?:${calls})(?= |$)`),
    tool: { ...runner, language, touches: runner.compiles ? [...touches, ...COMPILES] : touches },
  })),
);
const ANY_CALL = anyOf(...ROWS.map(({ pattern }) => pattern));

/** The first row that matches wins. */
export function toolCalled(line: string): Tool | null {
  for (const { pattern, tool } of ANY_CALL.test(line) ? ROWS : []) {
    const name = pattern.exec(line)?.[0];
    if (name !== undefined) return { name, ...tool };
  }
  return null;
}

/** Such a line tells of a failed run only when the program that printed it is known. */
const BARE_ERRORS = ["error: ", "✘ [ERROR] ", "[!] "];

/** `ty` prints this too, but from an unknown launcher it is taken for the linter's. */
const RUFFS_LINE = "All checks passed!";

type Column = "passed" | "failed" | "counts" | "total" | "nothing";
const columns = new Map<string, RegExp>();

/** Matches what any runner of one kind prints. A row that does tests and builds at once has the build's lines. */
export const anyRunners = (kind: RunKind, column: Column): RegExp =>
  columns.getOrInsertComputed(`${kind} ${column}`, () => {
    const rows = ROWS.filter(({ tool: { kinds } }) => kinds.includes(kind) && (kind !== "tests" || kinds.length === 1));
    const patterns = rows
      .flatMap(({ tool }) => tool[column] ?? [])
      .filter((pattern) => !BARE_ERRORS.some((line) => pattern.test(line)))
      .filter((pattern) => kind === "lint" || !pattern.test(RUFFS_LINE));
    return anyOf(...new Set(patterns.map(({ source }) => source)), "(?!)");
  });

/** What a script or a target is for, going by its name alone. */
export function kindsNamed(name: string): RunKind[] {
  const words = name.toLowerCase();
  if (/^(?:type-?checks?|tsc|mypy|pyright)\b|^(?:check|test|lint)[:_-]?types?$|^types[:_-]check$/.test(words)) {
    return ["typecheck"];
  }
  if (/^(?:(?:es)?lint|clippy|vet)\b|^(?:test|check|ci)[:_-]lint$/.test(words)) return ["lint"];
  if (/^(?:build|compile)\b/.test(words)) return ["build"];
  if (/[:_-](?:setup|up|down|db|clean|deps|install|seed|prepare)\b/.test(words)) return [];
  return /^(?:tests?|specs?|e2e)\b|^(?:unit|integration|ci)[:_-]?tests?$/.test(words) ? ["tests"] : [];
}
