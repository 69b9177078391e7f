import { posix } from "node:path";
import { addedLines, type FileChange } from "../changes/file-change.ts";

export interface Definition {
  kind: "symbol" | "module";
  name: string;
  path: string;
  line: number;
}

const NAME = String.raw`([\p{L}_$][\p{L}\p{N}_$]*)`;
const MODIFIER =
  "(?:(?:public|protected|private|internal|static|final|abstract|sealed|open|partial|data|async|suspend|readonly|virtual|inline) )";
const CLASS = `${MODIFIER}*(?:class|struct|record|object|trait) ${NAME}`;
/** A return type, then the name. */
const TYPED_METHOD = String.raw`${MODIFIER}+(?!override |class |record )[\w.?]+(?:<[^()]{1,80}>)?(?:\[\])? ${NAME}(?:<\w+>)?\(`;

/** Each pattern is tried at the start of a line. One that begins with ` *` allows indentation. */
const LANGUAGES: { extensions: string; importedByName: boolean; patterns: string[] }[] = [
  {
    extensions: "js jsx mjs cjs ts tsx mts cts vue svelte",
    importedByName: true,
    patterns: [
      String.raw`(?:export (?:default )?)?(?:async function|function|(?:abstract )?class)\b[ *]+(?!extends\b)${NAME}`,
      `export (?:const enum|const|let|var|enum) ${NAME}`,
      String.raw`(?:const|let) ${NAME}(?:: [^=]{1,80})? = (?:async )?(?:function\b|(?:\([^()]*\)(?:: [^=]{1,80})?|\w+) =>)`,
      String.raw`(?:module\.)?exports\.${NAME} =`,
      String.raw` +${MODIFIER}*(?!(?:if|for|while|switch|catch|with|function|return)\b)${NAME}(?:<[^()]{1,80}>)?\([^()"']*\)(?:: [^=;]{1,120})? \{`,
    ],
  },
  { extensions: "py", importedByName: true, patterns: [` {0,4}(?:async def|def|class) ${NAME}`] },
  {
    extensions: "go",
    importedByName: false,
    patterns: [String.raw`func (?:\([^()]*\) )?${NAME}`, `type ${NAME} struct`],
  },
  {
    extensions: "rs",
    importedByName: true,
    patterns: [String.raw` *(?:pub(?:\(\w+\))? )?(?:(?:const|async|unsafe) )*(?:fn|struct|enum|trait) ${NAME}`],
  },
  { extensions: "java cs", importedByName: false, patterns: [` *${CLASS}`, ` *${TYPED_METHOD}`] },
  {
    extensions: "kt swift scala",
    importedByName: false,
    patterns: [` *${CLASS}`, String.raw` *${MODIFIER}*(?:fun|func|def) (?:<[^()]{1,40}> )?(?:\w+\.)?${NAME}`],
  },
  {
    extensions: "rb",
    importedByName: false,
    patterns: [String.raw` *(?:def (?:self\.)?|(?:class|module) (?:\w+::)*)${NAME}`],
  },
  { extensions: "php", importedByName: false, patterns: [` *${CLASS}`, ` *${MODIFIER}*function &?${NAME}`] },
  {
    extensions: "c cc cpp",
    importedByName: false,
    patterns: [String.raw`(?:[\w:<>]+[ *&]+){1,5}(?:\w+::)?${NAME}\([^;]*$`],
  },
];

/** The language or a framework calls these; nothing has to name them. */
const CALLED_FOR_YOU =
  /^(?:main|Main|init|initialize|constructor|new|default|toString|render|__\w+|GET|POST|PUT|PATCH|DELETE)$/;
/** An override is reached through what it overrides, and a test by its runner. */
const MARKS_NEXT_AS_CALLED = /^\s*(?:@[Oo]verride\b|#\[(?:\w+::)?test\b)/;
const STANDS_FOR_ITS_FOLDER = /^(?:index|__init__|mod)$/;
const COMMENT = /^\s*(?:\/\/|\/\*|\* |#(?:\s|$)|<!--)/;
const LONGEST_LINE = 400;

export const isComment = (line: string): boolean => COMMENT.test(line);

const compiled = new Map<string, RegExp>();

function languageOf(path: string) {
  const extension = posix.extname(path).slice(1);
  return LANGUAGES.find(({ extensions }) => extensions.split(" ").includes(extension));
}

/** White space that the patterns do not allow for. Most lines have none, and are searched as they are. */
const UNTIDY = /[^\S ]|\S {2}| $|^ {17}/;

/** Gives the name that a line of this file defines, if it defines one. */
export function definitionReader(path: string): (line: string) => string | null {
  const language = languageOf(path);
  if (!language) return () => null;
  const pattern = compiled.getOrInsertComputed(
    language.extensions,
    () => new RegExp(`^(?:${language.patterns.join("|")})`, "u"),
  );
  return (line) => {
    if (line.length > LONGEST_LINE) return null;
    return (
      pattern
        .exec(UNTIDY.test(line) ? tidied(line) : line)
        ?.slice(1)
        .find(Boolean) ?? null
    );
  };
}

function tidied(line: string): string {
  const indent = /^\s*/.exec(line)?.[0] ?? "";
  return indent.replaceAll("\t", "    ").slice(0, 16) + line.trim().replace(/\s+/g, " ");
}

/** What the changes define for the first time. A name that a removed line also defined was only edited or moved. */
export function newDefinitions(changes: readonly FileChange[]): Definition[] {
  const sources = changes.filter(({ path }) => languageOf(path) && !/\.(?:d\.[cm]?ts|min\.js)$/.test(path));
  const defined = sources.flatMap((change) => [...newModule(change), ...symbolsAdded(change)]);
  if (defined.length === 0) return [];
  const removed = new Set<string | null>();
  for (const { path, hunks } of sources) {
    const nameIn = definitionReader(path);
    for (const { lines } of hunks) for (const line of lines) if (line[0] === "-") removed.add(nameIn(line.slice(1)));
  }
  return defined.filter(({ kind, name }) => kind === "module" || !removed.has(name));
}

function newModule({ kind, path }: FileChange): Definition[] {
  if (kind !== "added" || !languageOf(path)?.importedByName) return [];
  const { name: stem, dir } = posix.parse(path);
  const name = STANDS_FOR_ITS_FOLDER.test(stem) ? posix.basename(dir) : stem;
  const isEntryPoint = CALLED_FOR_YOU.test(name) || /^(?:|src|lib)$|^\.|\.config$/.test(name);
  return isEntryPoint ? [] : [{ kind: "module", name, path, line: 1 }];
}

function symbolsAdded(change: FileChange): Definition[] {
  const { path } = change;
  const [lines, nameIn] = [addedLines(change), definitionReader(path)];
  const inlineTests = lines.findIndex(({ text }) => text.startsWith("#[cfg(test)]"));
  return lines.slice(0, inlineTests < 0 ? undefined : inlineTests).flatMap(({ line, text }, index) => {
    const name = nameIn(text);
    if (name === null || CALLED_FOR_YOU.test(name) || MARKS_NEXT_AS_CALLED.test(lines[index - 1]?.text ?? ""))
      return [];
    return [{ kind: "symbol" as const, name, path, line }];
  });
}
