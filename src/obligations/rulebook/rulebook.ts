import { clip } from "../../base/text/clip.ts";
import { type Passage, passagesOf } from "./passages.ts";
import type { RuleFile } from "./rule-set.ts";

export interface Chapter {
  file: RuleFile;
  /** As far as `rules_chars` reaches. */
  passages: Passage[];
  /** The size before clipping. */
  chars: number;
  clipped: boolean;
}

export const sizeOf = (passages: readonly Passage[]): number =>
  passages.reduce((sum, passage) => sum + passage.text.length + 1, 0);

/** The files within `rules_chars`. The user's own are whole; the others share the rest, and a small one stays whole. */
export function compileRulebook(files: readonly RuleFile[], rulesChars: number): Chapter[] {
  const chapters = files.map((file): Chapter => {
    const passages = passagesOf(file.text);
    return { file, passages, chars: sizeOf(passages), clipped: false };
  });
  const isOwn = ({ file }: Chapter) => file.origin === "user";
  let left = Math.max(0, rulesChars - chapters.filter(isOwn).reduce((sum, { chars }) => sum + chars, 0));
  const sharing = chapters.filter((chapter) => !isOwn(chapter)).sort((a, b) => a.chars - b.chars);
  for (const [index, chapter] of sharing.entries()) {
    const share = Math.min(chapter.chars, Math.floor(left / (sharing.length - index)));
    left -= share;
    chapter.clipped = share < chapter.chars;
    if (chapter.clipped) chapter.passages = clipPassages(chapter.passages, share);
  }
  return chapters;
}

/** Ends between two rules where it can, since half a rule may have lost its exception. */
function clipPassages(passages: Passage[], chars: number): Passage[] {
  let used = 0;
  const kept = passages.filter((passage) => {
    used += sizeOf([passage]);
    return used <= chars;
  });
  const last = kept.at(-1);
  if (last && kept.some((passage) => !passage.isHeading))
    return kept.with(-1, { ...last, text: `${last.text}\n[... truncated]` });
  const [first] = passages.slice(kept.length);
  const room = chars - sizeOf(kept);
  return first && room > 0 ? [...kept, { ...first, text: clip(first.text, room) }] : [];
}

export function describeClipping(chapters: readonly Chapter[]): string[] {
  return chapters
    .filter(({ clipped }) => clipped)
    .map(({ file }) => `${file.name} is clipped by rules_chars, so its later rules are not enforced.`);
}
