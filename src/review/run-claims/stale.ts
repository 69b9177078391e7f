import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { CheckKind } from "../../evidence/commands/run-kind.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import type { Language } from "../../evidence/commands/runners/tools.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import { isTestFile } from "../../evidence/languages.ts";

export interface Edit {
  path: string;
  time: number;
  language: Language | "other";
}

const LANGUAGES: [Edit["language"], RegExp][] = [
  ["js", /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/i],
  ["python", /\.pyi?$/i],
  ["go", /\.go$/i],
  ["rust", /\.rs$/i],
  ["jvm", /\.(?:java|kt|scala|groovy)$/i],
  ["dotnet", /\.(?:cs|fs|vb|razor)$/i],
  ["ruby", /\.e?rb$/i],
  ["php", /\.php$/i],
  ["other", /\.(?:c|cc|cpp|h|hpp|swift|dart|exs?|zig)$/i],
];
const NOT_THE_PRODUCT =
  /^(?:docs?|examples?|dist|build|out|target|tmp|scratch|\.[^/]+)\/|(?:^|\/)(?:node_modules|coverage|vendor)\//i;
const COMMENT = /^[+-]\s*(?:$|\/\/|\/\*|\*(?: |\/|$)|#(?: |$)|""".*"""\s*$)/;
const FIXES_STYLE = / (?:--fix|--write|--autocorrect|-[aA])\b/;

export const languageOf = (path: string): Edit["language"] | null =>
  NOT_THE_PRODUCT.test(path) ? null : (LANGUAGES.find(([, ending]) => ending.test(path))?.[0] ?? null);

/** A deleted file has no time of its own. */
const removedAt = (path: string, record: Opened[]): number | null =>
  record.find(({ invocations }) =>
    invocations.some(({ line, argv }) => /^(?:git )?rm /.test(line) && argv.includes(path)),
  )?.shell.startedAt ?? null;

/**
 * The changes that can put a run of this kind out of date, newest first. A file last written by a formatter, by git or
 * by a check is not among them: its time no longer says when its code changed.
 */
export function editsFor(kind: CheckKind, changes: readonly FileChange[], record: Opened[]): Edit[] {
  const rewrites = record.filter(({ invocations }) => {
    const writers = invocations.filter(({ role, redirectedTo }) => role !== "reads" || languageOf(redirectedTo ?? ""));
    const isHarmless = ({ role, line }: Invocation) =>
      role === "tidies" || role === "check" || (role === "unknown" && FIXES_STYLE.test(line));
    return (
      writers.length > 0 && (writers.every(isHarmless) || writers.some(({ line }) => line.startsWith("git stash")))
    );
  });
  return changes
    .flatMap(({ path, modifiedAt, hunks }) => {
      const time = modifiedAt ?? (isTestFile(path) ? null : removedAt(path, record));
      const language = languageOf(path);
      if (time === null || language === null || (kind === "build" && isTestFile(path))) return [];
      const onlyComments =
        hunks.length > 0 &&
        hunks.every(({ lines }) => lines.every((line) => !/^[+-]/.test(line) || COMMENT.test(line)));
      const wasRewritten = rewrites.some(({ shell }) => shell.startedAt <= time && time <= shell.endedAt);
      return onlyComments || wasRewritten ? [] : [{ path, time, language }];
    })
    .sort((a, b) => b.time - a.time);
}
