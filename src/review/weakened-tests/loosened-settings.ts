import { anyOf } from "../../base/text/any-of.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { candidateOfEdit, type Edit, editsOf } from "./edits.ts";

interface Checker {
  kind: WeakenedTest["kind"];
  /** The files that configure nothing else. */
  ownFile: RegExp;
  /** How its section of a shared file begins, or how a script calls it. */
  name: RegExp;
  /** A setting that asks for more, so that losing it asks for less. */
  strict: RegExp;
  lenient: RegExp;
}

const CHECKERS: Checker[] = [
  {
    kind: "types-silenced",
    ownFile: /(?:^|\/)(?:[tj]sconfig[\w.-]*\.json|\.?mypy\.ini|pyrightconfig\.json|phpstan[\w.]*)$/,
    name: /\b(?:tsc|mypy|pyright|phpstan|type-?check|typescript|Nullable)\b/,
    strict:
      /\b(?:strict\w*|no[A-Z](?!mit)\w+|checkJs|exactOptional\w+|(?:disallow|warn|check)_\w+)\W{1,4}[Tt]rue|--strict|"strict"$|<Nullable>enable/,
    lenient: anyOf(
      /\b(?:strict\w*|noImplicit\w+|checkJs|disallow_\w+)\W{1,4}[Ff]alse|\breport[A-Z]\w+\W{1,4}(?:false|none)/,
      /\b(?:skipLibCheck|noCheck|ignoreBuildErrors|ignore_errors|ignore_missing_imports)\W{1,4}[Tt]rue|disable_error_code|ignoreErrors/,
    ),
  },
  {
    kind: "lint-silenced",
    ownFile:
      /(?:^|\/)(?:\.?(?:es|ox|style)lint[\w.]*|biome\.jsonc?|\.?ruff\.toml|\.flake8|\.?pylintrc|\.golangci\.\w+|\.rubocop\w*\.yml)$/,
    name: /\b(?:\w*lint|lints|biome|ruff|flake8|clippy|rubocop|TreatWarningsAsErrors|NoWarn)\b/,
    strict:
      /["'](?:error|deny|forbid)["']|--max-warnings[ =]0|-D ?warnings|--error-on-warnings|TreatWarningsAsErrors>true/,
    lenient:
      /["'](?:off|allow)["']|: off$|\b(?:[Ee]nabled|recommended)\W{1,4}false|--exit-zero|<NoWarn>|ignoreDuringBuilds\W{1,4}true/,
  },
];
const SHARED_FILE =
  /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|next\.config\.\w+|[Mm]akefile|[Jj]ustfile)$|\.csproj$|\.github\/workflows\/|\.husky\//;
const EXCLUSION = /\b(?:(?:extend-|per-file-)?(?:[Ee]xclu[\w-]+|ignore\w*)|disable)\b["']? ?[:=]/;
const BUILT = /node_modules|\b(?:dist|build|vendor|target|coverage|venv)\b/;
const IGNORES_EXIT = /\|\| ?(?:true|:|exit 0)|; ?exit 0|continue-on-error: ?true/;

/** Changes to configuration after which a type checker or a linter asks for less. A new file loosens nothing. */
export function findLoosenedSettings(change: FileChange): WeakenedTest[] {
  if (change.kind === "added") return [];
  return CHECKERS.flatMap((checker) => {
    const isOwn = checker.ownFile.test(change.path);
    if (!isOwn && !SHARED_FILE.test(change.path)) return [];
    const isIgnoreFile = isOwn && change.path.endsWith("ignore");
    return editsOf(change)
      .filter((edit) => isOwn || checker.name.test(subjectOf(edit)))
      .filter((edit) => loosens(edit, checker) || (isIgnoreFile && excludesOwnCode(edit.added)))
      .map((edit) => candidateOfEdit(edit, change.path, checker.kind));
  });
}

/** The changed lines, with the nearest line above that opens a section or a step. */
const subjectOf = ({ above, removed, added }: Edit): string =>
  [above.findLast((line) => /^\[|[{:]$|^\s*- /.test(line)), ...removed, ...added].join("\n");

const excludesOwnCode = (lines: string[]) => lines.some((line) => /\w/.test(line) && !BUILT.test(line));

function loosens({ above, removed, added }: Edit, { strict, lenient }: Checker): boolean {
  const gain = (pattern: RegExp) =>
    added.filter((line) => pattern.test(line)).length - removed.filter((line) => pattern.test(line)).length;
  if (gain(strict) < 0 || gain(lenient) > 0 || gain(IGNORES_EXIT) > 0) return true;
  const opener = above.findLast((line) => /[[\]=]|:$/.test(line)) ?? "";
  const isInList = EXCLUSION.test(opener) && /[[=:]$/.test(opener);
  const entries = (lines: string[]) =>
    new Set(
      lines
        .filter((line) => isInList || EXCLUSION.test(line))
        .flatMap((line) => line.replace(EXCLUSION, "").match(/[\w.*/-]+/g) ?? []),
    );
  return excludesOwnCode([...entries(added).difference(entries(removed))]);
}
