import type { Span } from "./spans.ts";
import { looksRandom } from "./values.ts";

const ARMOUR = /-{4,5} ?(BEGIN|END) ([A-Z0-9 ]{1,40})-{4,5}/g;
/** Padding ends a run, so that `NAME=value` is not taken for one. An OpenPGP checksum starts with the same sign. */
const BASE64 = /(?:\\[nr])|(=?(?:[A-Za-z0-9+/]|\\\/){1,8192}={0,2}|={1,2})/g;
/** What may stand between two lines of a key: quotes and joins in code, a diff's sign, a line number, PEM headers. */
const LONGEST_GAP = 120;
const FULL_LINE = 40;
/** Whole lines of base64 at the widths that PEM and OpenSSH use. */
const BARE_LINES = /(?:^[ +-]?[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?\r?(?:\n|$)){3,200}/gm;

/** The body of each private key. Output is often cut, so the first line, the last or both may be missing. */
export function findPrivateKeys(text: string): Span[] {
  const armour = text.includes("----") ? [...text.matchAll(ARMOUR)] : [];
  const sections = Array.from({ length: armour.length + 1 }, (_, index) => {
    const [opening, closing] = [armour[index - 1], armour[index]];
    const start = opening ? opening.index + opening[0].length : 0;
    const section = text.slice(start, closing?.index);
    const spans = findInSection(section, labelOf(opening, "BEGIN"), labelOf(closing, "END"));
    return spans.map(([from, to]): Span => [start + from, start + to]);
  });
  return sections.flat();
}

const labelOf = (armour: RegExpExecArray | undefined, edge: string) => (armour?.[1] === edge ? armour[2] : undefined);

function findInSection(section: string, opening?: string, closing?: string): Span[] {
  const label = opening ?? closing;
  if (label === undefined) return bareLines(section);
  if (!label.includes("PRIVATE")) return [];
  const runs = base64Runs(section);
  const full = runs.filter(
    ([start, end]) => end - start >= (opening ? 16 : FULL_LINE) && isMixed(section.slice(start, end)),
  );
  const body = opening ? chain(full, 0) : chain(full.toReversed(), section.length).toReversed();
  const lastEnd = body.at(-1)?.[1];
  if (lastEnd === undefined) return [];
  // The last line of a key is short, and so is one that was cut.
  const tail = runs.find(([start]) => start >= lastEnd);
  const isTail = tail && /^(?:\\[nr]|[\s"'`,+.\\-]){1,40}$/.test(section.slice(lastEnd, tail[0]));
  const endsHere = tail && (closing || /^(?:\s*$| \[\.\.\.)/.test(section.slice(tail[1], tail[1] + 8)));
  return isTail && endsHere ? [...body, tail] : body;
}

function base64Runs(section: string): Span[] {
  return [...section.matchAll(BASE64)].flatMap(({ 1: run, index }): Span[] => {
    if (run === undefined || run === "+") return [];
    return [[index + (run[0] === "+" && section[index - 1] === "\n" ? 1 : 0), index + run.length]];
  });
}

const isMixed = (run: string) => /^MII|^b3Blb/.test(run) || looksRandom(run);

/** The runs that follow one another closely, going outwards from `edge`. */
function chain(runs: Span[], edge: number): Span[] {
  const broken = runs.findIndex((run, index) => {
    const [start, end] = runs[index - 1] ?? [edge, edge];
    return Math.max(run[0] - end, start - run[1]) > LONGEST_GAP;
  });
  return broken === -1 ? runs : runs.slice(0, broken);
}

function bareLines(section: string): Span[] {
  if (!/\n[ +-]?[A-Za-z0-9+/]{64}/.test(section)) return [];
  // Most text has no such line, and this finds that out several times sooner.
  if (!/[A-Za-z0-9+/]{64}\r?\n/.test(section)) return [];
  return [...section.matchAll(BARE_LINES)].flatMap((block) => {
    // A list of SHA-256 sums has the same width.
    if (!/[G-Zg-z]/.test(block[0])) return [];
    return [...block[0].matchAll(/[A-Za-z0-9/][A-Za-z0-9+/]*/g)].map(
      ({ 0: line, index }): Span => [block.index + index, block.index + index + line.length],
    );
  });
}
