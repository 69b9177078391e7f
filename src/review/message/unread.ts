import { MESSAGE_CHARS } from "../../base/files/limits.ts";
import { CUT_MARK } from "../../base/text/clip.ts";
import { failureGap, type Gap } from "../gaps.ts";
import { MOST_CLAIMS } from "./claims.ts";
import { MOST_SENTENCE_CHARS } from "./plain-words.ts";
import { sentencesOf } from "./statements.ts";

/** A gap for each limit that kept a part of the closing message from being read. */
export function unreadParts(message: string, claimCount: number): Gap[] {
  const over = (chars: number) => `is over the limit of ${chars.toLocaleString("en-US")} characters`;
  // The message is cut before it is masked, and masking can bring it back under the limit.
  const wasCut = message.length > MESSAGE_CHARS || message.slice(MESSAGE_CHARS / 4).includes(CUT_MARK);
  const isLong = sentencesOf(message).some(({ text }) => text.length > MOST_SENTENCE_CHARS);
  return [
    wasCut && `The closing message ${over(MESSAGE_CHARS)}, so its middle was not read.`,
    isLong && `A sentence of the closing message ${over(MOST_SENTENCE_CHARS)}, so its end was not read.`,
    claimCount >= MOST_CLAIMS &&
      `The closing message reaches the limit of ${MOST_CLAIMS} claims about runs, so any before those were not checked.`,
  ].flatMap((text) => (text ? failureGap(text) : []));
}
