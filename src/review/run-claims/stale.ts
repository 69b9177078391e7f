import { posix } from "node:path";
import type { Language } from "../../base/files/file-types.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { changesOnlyLayout } from "../../evidence/changes/layout-only.ts";
import { detoursOf } from "../../evidence/commands/detours.ts";
import type { Opened } from "../../evidence/commands/opened-command.ts";
import type { RunKind } from "../../evidence/commands/run-kind.ts";
import type { Run } from "../../evidence/commands/runs.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import { isTestFile, languageOf } from "../../evidence/languages.ts";

export interface Edit {
  path: string;
  time: number;
  language: Language;
  /** It may have changed only tests, which in Rust stand in the same file as the code. */
  mayBeOfTests: boolean;
}

const NOT_THE_PRODUCT =
  /^(?:docs?|examples?|dist|build|out|target|tmp|scratch|\.[^/]+)\/|(?:^|\/)(?:node_modules|coverage|vendor)\//i;
const FIXES_STYLE = / (?:--fix|--write|--autocorrect|-[aA])\b/;
const MAY_EDIT = /^(?:sed|perl|awk|patch|cp|mv|tee|git (?:apply|am|revert))\b/;
/** A new file of such a name is the agent's own aid, which nothing else reads. */
const THROWAWAY = /(?:^|[/_-])(?:scratch|demo|repro|reproduce|tmp|probe|backup)(?:[_-][^/]*)?\.\w+$/;
const RUST_TEST = /^\+\s*#\[(?:cfg\(test\)|(?:\w+::)?test)/;
const SKIPS_TESTS = /^(?:go (?:build|install)|cargo (?!.* --(?:all-targets|tests|no-run))(?:build|check|clippy))/;
const MOST_OPERANDS = 20;

/** Null for anything that is not the product's own code, such as an example or a build's output. */
export const productLanguageOf = (path: string): Language | null =>
  NOT_THE_PRODUCT.test(path) ? null : languageOf(path);

/** A deleted file has no time of its own. */
const removedAt = (path: string, record: Opened[]): number | null =>
  record.find(({ invocations }) =>
    invocations.some(({ line, argv }) => /^(?:git )?rm /.test(line) && argv.includes(path)),
  )?.shell.startedAt ?? null;

const layoutOnly = new WeakMap<FileChange["hunks"], boolean>();

/**
 * The changes after a given time that can put a run out of date, newest first. A file last written by a formatter, by git, by
 * a run or to end a detour is not among them: its time no longer says when its code changed.
 */
export function editsOf(changes: readonly FileChange[], record: Opened[], after: number): Edit[] {
  return changes
    .flatMap(({ path, kind, modifiedAt, codeChangedAt, hunks }) => {
      const time = codeChangedAt ?? modifiedAt ?? (isTestFile(path) ? null : removedAt(path, record));
      const language = time !== null && time > after ? productLanguageOf(path) : null;
      if (time === null || language === null || (kind === "added" && THROWAWAY.test(path))) return [];
      const wasRewritten = record.some(
        (each) =>
          each.shell.startedAt <= time &&
          time <= each.shell.endedAt &&
          (onlyRewrites(each) || detoursOf(record).some(({ returned }) => returned === each)),
      );
      if (wasRewritten || layoutOnly.getOrInsertComputed(hunks, () => changesOnlyLayout(path, hunks))) return [];
      const mayBeOfTests =
        isTestFile(path) ||
        (language === "rust" && hunks.some(({ lines }) => lines.some((line) => RUST_TEST.test(line))));
      return { path, time, language, mayBeOfTests };
    })
    .sort((a, b) => b.time - a.time);
}

function onlyRewrites({ invocations }: Opened): boolean {
  const writers = invocations.filter(
    ({ role, redirectedTo }) => role !== "reads" || productLanguageOf(redirectedTo ?? ""),
  );
  const rewrites = ({ role, line }: Invocation) =>
    role === "tidies" || role === "runner" || (role === "unknown" && FIXES_STYLE.test(line));
  const isHarmless = (each: Invocation) => rewrites(each) || (each.role === "chore" && !MAY_EDIT.test(each.line));
  return (
    (writers.some(rewrites) && writers.every(isHarmless)) || writers.some(({ line }) => line.startsWith("git stash"))
  );
}

/** An edit that came after a run, to code that the run reads. For lint and types, one to tests is the last choice. */
export function editAfter(
  { shell, language, dir, own }: Run,
  { kind, edits, paths }: { kind: RunKind; edits(after: number): Edit[]; paths(): readonly string[] },
): Edit | undefined {
  const skipsTests = kind === "build" || own.every(({ line }) => SKIPS_TESTS.test(line));
  const later = edits(shell.endedAt).filter(
    (edit) =>
      !(skipsTests && edit.mayBeOfTests) &&
      (language ?? edit.language) === edit.language &&
      (!dir || isWithin(edit.path, dir)),
  );
  // `mypy src` never looked at the tests. Tests and builds reach beyond the files that they are given.
  if (later.length === 0 || kind === "tests" || kind === "build") return later[0];
  later.sort((a, b) => Number(a.mayBeOfTests) - Number(b.mayBeOfTests));
  const given = own.map((each) => sourcesGiven(each, dir, paths()));
  return later.find(({ path }) =>
    given.some((places) => places.length === 0 || places.some((place) => isWithin(path, place))),
  );
}

const isWithin = (path: string, place: string) => path === place || path.startsWith(`${place}/`);

const sourcesGiven = ({ argv }: Invocation, dir: string | null, paths: readonly string[]): string[] =>
  argv
    .slice(1, MOST_OPERANDS)
    .map((word) => posix.join(dir ?? "", word, "."))
    .filter((place) => paths.some((path) => isWithin(path, place) && productLanguageOf(path) !== null));
