const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^---[ \t]*$/m;
/** A glob after `paths:` or a list marker, which YAML would refuse or misread unless it is quoted. */
const BARE_GLOB = /^([ \t]*(?:paths:|-)[ \t]+)([*{!].*)$/gim;
/** A longer header is taken for one that cannot be parsed. */
const HEADER_CHARS = 20_000;
const MOST_GLOBS = 1000;
const GLOB_CHARS = 1000;

/** A rule file's text in two parts. `globs` is empty where the file applies to every path. */
export function readFrontmatter(text: string): { globs: string[]; body: string } {
  const start = OPENING.exec(text)?.[0].length ?? 0;
  const closing = start > 0 ? CLOSING.exec(text.slice(start)) : null;
  if (!closing) return { globs: [], body: text };
  const header = text.slice(start, start + closing.index);
  return { globs: globsIn(header), body: text.slice(start + closing.index + closing[0].length) };
}

function globsIn(header: string): string[] {
  const declared = [header.length <= HEADER_CHARS ? declaredPaths(header) : undefined]
    .flat()
    .flatMap((entry) => (typeof entry === "string" ? (entry.match(/(?:\{[^{}]*\}|[^,])+/g) ?? []) : []));
  const globs = expandBraces(declared.map((glob) => glob.trim()))
    // Claude Code drops this ending, so `api/**` matches a directory of that name at any depth.
    .map((glob) => glob.replace(/\/\*\*$/, ""))
    .filter((glob) => glob !== "");
  return globs.every((glob) => glob === "**") ? [] : globs;
}

function declaredPaths(header: string): unknown {
  try {
    const fields = Bun.YAML.parse(header.replace(BARE_GLOB, (_, lead, glob) => lead + JSON.stringify(glob.trim())));
    return Object.entries(fields ?? {}).find(([key]) => key.toLowerCase() === "paths")?.[1];
  } catch {
    // Claude Code loads such a file for every path.
    return undefined;
  }
}

function expandBraces(globs: string[]): string[] {
  const pending = globs.toReversed();
  const expanded: string[] = [];
  for (let next = pending.pop(); next !== undefined && expanded.length < MOST_GLOBS; next = pending.pop()) {
    const group = next.length <= GLOB_CHARS ? /\{([^{}]*)\}/.exec(next) : null;
    if (!group) expanded.push(next.slice(0, GLOB_CHARS));
    else
      for (const choice of (group[1] ?? "").split(",").reverse())
        pending.push(next.slice(0, group.index) + choice.trim() + next.slice(group.index + group[0].length));
  }
  return expanded;
}
