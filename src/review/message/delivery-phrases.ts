import type { Phrase } from "./check-phrases.ts";
import { oneOf } from "./claim-words.ts";
import { isHedged } from "./hedges.ts";

const WORK =
  "(?:everything|all(?: of it)?|it|them|this|that|both|changes?|work|fix(?:es)?|edits|updates?|commits?|branch|feature|refactor|rename|implementation|migration|files)";
const ADVERBS = "(?:(?:now|also|then|just|already|all|both|successfully|safely|since) )*";
/** What stands before the verb when the agent, or its work, is the subject. */
const SUBJECT = oneOf(
  `^|✓ |[,:;—] |\\b(?:and|then|i|i've|i have|we) `,
  `\\b${WORK}(?:'s| is| are| was| were| has been| have been| got)? `,
);
const HASH = "(?=[a-f]*\\d)[\\da-f]{7,40}\\b";
const REMOTE =
  "(?:(?:the |your |a new |its )?(?:origin|upstream|remote|github|gitlab|main|master|develop|pr|(?:[\\w/-]+ )?branch)\\b|code\\b|\\w+/[\\w-]+)";
const STOPS = "$|[.,;!:]| [—(✓]| (?:and|but|locally|too|now|successfully|as well)\\b";
const OBJECT = `(?: (?:(?:all|of|the|my|these|those|this|both|new|\\d+|two|three) )*(?:[\\w-]+ ){0,2}?(?:${WORK}|code|${HASH}))`;

const COMMITTED = new RegExp(
  oneOf(
    `${SUBJECT}${ADVERBS}committed(?<object>${OBJECT})?(?=${STOPS}| (?:as|in|at) (?:${HASH}|code|commit|(?:\\w+ ){1,2}commits?)| (?:to|on) (?:git\\b|${REMOTE})| with (?:the |an? )?(?:\\w+ )?message| (?:along|together) with)`,
    `\\b(?:i|i've|i have) ${ADVERBS}committed (?:the|my|your|both|all|those|these)\\b|\\b${WORK}(?:'s| is| are) ${ADVERBS}in commit ${HASH}|\\blanded (?:in|as) (?:commit )?${HASH}`,
    `\\b(?:created|made) (?:a |the |one )?(?:new |single )?commit\\b|^(?:✓ )?commit:? (?:${HASH}|✓|created|done)`,
  ),
);
const PUSHED = new RegExp(
  oneOf(
    `${SUBJECT}${ADVERBS}(?:force-)?pushed(?<object>${OBJECT})?(?: up)?(?=${STOPS}| (?:to|on) ${REMOTE})`,
    `\\b${WORK}(?:'s| is| are) (?:committed and )?(?:now up|now|up|live(?= on origin)) on (?:origin|github(?! pages)|the remote)\\b`,
    "^(?:✓ |the )?push(?:: ✓|: done| succeeded| went through)",
  ),
);
/** Databases commit, and queues are pushed to. */
const NOT_GIT =
  /\b(?:transactions?|offsets?|database|db|rows?|rollback|rolled back|queue|stack|array|buffer|heap|registry|images?|notifications?|clients?|subscribers?|websocket|dom|metrics)\b/;
/** "Events are batched, then pushed" tells how the code works. */
const DESCRIBES_CODE = new RegExp(
  `(?<!\\b${WORK} )\\b(?:is|are) (?!(?:fix|add|updat|implement|finish|complet|resolv|test|verifi|remov|renam|stag|committ)ed)\\w+ed(?:,| and|, and) (?:then )?(?:committed|pushed)`,
);
const IS_GIT = new RegExp(
  `\\b(?:origin|github|branch|git|${HASH})|committed and pushed|^(?:i |i've )?(?:committed|pushed)`,
);
const EVERYTHING =
  /\b(?:everything|all)\b(?! (?:\d+ )?(?:tests|checks|pass|green))|\btree is clean|\bclean (?:working )?tree/;

/** What a sentence, given as `claimWords`, asserts about a commit or a push. */
export function deliveryPhrases(words: string): Phrase[] {
  if ((NOT_GIT.test(words) || DESCRIBES_CODE.test(words)) && !IS_GIT.test(words)) return [];
  return (
    [
      ["commit", COMMITTED],
      ["push", PUSHED],
    ] as const
  ).flatMap(([kind, pattern]): Phrase[] => {
    const match = pattern.exec(words);
    if (!match) return [];
    const end = match.index + match[0].length;
    const clause =
      words
        .slice(0, end)
        .split(/[,;—] /)
        .at(-1) ?? "";
    const isDenied =
      /\b(?:no|nothing|none|you|they|someone|ready to be|to be|gets?|being)\b/.test(clause) ||
      /^:? (?:no|nothing|not|failed)\b/.test(words.slice(end));
    if (isDenied || isHedged(words, match.index + 2, end)) return [];
    const isPart =
      /\b(?:only|just the|already|first|separately)\b/.test(words) ||
      /^(?:rename|implementation|migration) /.test(match[0]) ||
      /committed (?:the|my|your|those|these)$/.test(match[0]) ||
      /\b(?:fix|code|feature|refactor|rename|implementation|migration|files|that|this)$/.test(
        match.groups?.object ?? "",
      );
    const extent =
      EVERYTHING.test(clause + words.slice(end)) && !/\balready\b/.test(clause) ? "whole" : isPart ? "part" : "plain";
    return [{ kind, says: /\balready\b/.test(clause) ? "unnamed" : "passed", extent, names: [], count: null }];
  });
}
