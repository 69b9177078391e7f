import { clip } from "../../base/text/clip.ts";
import { mayInstruct } from "./may-instruct.ts";
import type { Passage } from "./passages.ts";
import type { Scope } from "./rule-set.ts";
import { type Chapter, sizeOf } from "./rulebook.ts";

/** The rules that one call sees. */
export interface Slice {
  scope: Scope | null;
  /** Small files share a slice. */
  parts: { name: string; passages: Passage[] }[];
}

const SLICE_CHARS = 2500;
/** How much of a heading or lead-in is repeated in the slice that continues below it. */
const REPEATED_CHARS = 300;

/**
 * Splits at headings, and leaves out a slice that holds no instruction. Only files of one scope share a slice, so a
 * nested file never moves the others.
 */
export function sliceRulebook(chapters: readonly Chapter[]): Slice[] {
  const byScope = Map.groupBy(chapters, ({ file }) => JSON.stringify(file.scope));
  return [...byScope.values()].flatMap(pack).filter(({ parts }) => parts.some(({ passages }) => mayInstruct(passages)));
}

export const textOf = (passages: readonly Passage[]): string =>
  passages
    .map(({ text }) => text)
    .join("\n")
    .replace(/^\n+/, "");

function pack(chapters: Chapter[]): Slice[] {
  const slices: Slice[] = [];
  let used = 0;
  for (const { file, passages } of chapters) {
    let part: Slice["parts"][number] | undefined;
    for (const run of sectionsOf(passages).flatMap(inRunsThatFit)) {
      if (slices.length === 0 || used + sizeOf(run) > SLICE_CHARS) {
        slices.push({ scope: file.scope, parts: [] });
        part = undefined;
        used = 0;
      }
      if (!part) {
        const above = run[0]?.under.map((passage) => ({ ...passage, text: clip(passage.text, REPEATED_CHARS) }));
        part = { name: file.name, passages: above ?? [] };
        slices.at(-1)?.parts.push(part);
      }
      part.passages.push(...run);
      used += sizeOf(run);
    }
  }
  return slices;
}

function sectionsOf(passages: Passage[]): Passage[][] {
  const sections: Passage[][] = [];
  for (const [index, passage] of passages.entries()) {
    if (index === 0 || (passage.isHeading && !passages[index - 1]?.isHeading)) sections.push([]);
    sections.at(-1)?.push(passage);
  }
  return sections;
}

/** A section stays together if it fits. Otherwise it parts between rules, and a rule parts between words. */
function inRunsThatFit(section: Passage[]): Passage[][] {
  if (sizeOf(section) <= SLICE_CHARS) return [section];
  // Once it is in pieces, a long file tree can no longer be told from rules.
  if (!mayInstruct([...(section[0]?.under ?? []), ...section])) return [];
  const piece = new RegExp(`[^]{1,${SLICE_CHARS - 1}}(?=\\s|$)|[^]{1,${SLICE_CHARS - 1}}`, "gu");
  return section.flatMap((passage) => (passage.text.match(piece) ?? []).map((text) => [{ ...passage, text }]));
}
