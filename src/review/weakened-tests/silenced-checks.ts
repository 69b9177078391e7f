import { anyOf } from "../../base/text/any-of.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { LINE_CHARS } from "./tokens.ts";

/** Comments, annotations and casts that tell a type checker or a linter to look away. */
const SUPPRESSIONS: [WeakenedTest["kind"], RegExp][] = [
  [
    "types-silenced",
    anyOf(
      /(?:\/\/|\/\*)\s*(?:@ts-(?:ignore|nocheck|expect-error)|\$FlowFixMe|@phpstan-ignore)|@psalm-suppress/,
      /#\s*(?:(?:type|pyright|ty): ?ignore|mypy: ?(?:ignore-errors|disable)|nullable disable)|\bas any(?=[).,;\]]|$)/,
    ),
  ],
  [
    "lint-silenced",
    anyOf(
      /(?:\/\/|\/\*)\s*(?:(?:es|ox|style)lint-disable|(?:biome|deno-lint)-ignore|nolint|NOLINT|lint:ignore|phpcs:(?:ignore|disable))/,
      /#\s*(?:(?:ruff: |flake8: )?noqa|nosec|(?:pylint|rubocop): ?disable|shellcheck disable|pragma warning disable)/,
      /^\s*(?:#!?\[allow\(|@Suppress(?:Warnings)?\()/,
    ),
  ],
];

/** Every suppression has one of these, and most hunks have none. */
const HINT = /ignore|disable|suppress|@ts-|FlowFixMe|as any|nolint|noqa|nosec|\[allow/i;

/** The suppressions that a turn added. One that was only moved or reworded is not new. */
export function findSuppressions(sources: readonly FileChange[]): WeakenedTest[] {
  return SUPPRESSIONS.flatMap(([kind, pattern]) => {
    const marked = (side: string) =>
      sources.flatMap(({ path, hunks }) =>
        hunks
          .filter(({ lines }) => HINT.test(lines.join("\n")))
          .flatMap(({ lines, newStart }) => {
            let line = newStart - 1;
            return lines.flatMap((raw, index) => {
              if (raw[0] === "+" || raw[0] === " ") line++;
              const text = raw[0] === side ? raw.slice(1, LINE_CHARS).trimEnd() : "";
              return pattern.test(text) ? { path, line, text, next: lines[index + 1] ?? "" } : [];
            });
          }),
      );
    const [added, removed] = [marked("+"), marked("-")];
    const byPath = (all: typeof added) => Map.groupBy(all, ({ path }) => path);
    const before = byPath(removed);
    const known = new Set(removed.map(({ text }) => text.trim()));
    return [...byPath(added)]
      .flatMap(([path, own]) => (own.length > (before.get(path)?.length ?? 0) ? own : []))
      .filter(({ text }) => !known.has(text.trim()))
      .map(({ path, line, text, next }) => {
        const after = /^[ +]/.test(next) ? `${text}\n${next.slice(1)}` : text;
        return { path, line, kind, test: null, before: "", after };
      });
  });
}
