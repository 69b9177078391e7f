import { isGoverned, isHedged, isQualified } from "./hedges.ts";
import { anyWord } from "./plain-words.ts";
import type { Phrase } from "./run-phrases.ts";

const WORK = "(?:everything|it|them|this|both|changes?|work|fix(?:es)?|feature|refactor|commits?|branch|files)";
const HASH = "(?=[a-f]*\\d)[\\da-f]{7,40}\\b";
const REMOTE = "(?:the )?(?:origin|upstream|remote|git(?:hub)?\\b|main|master|develop|pr|(?:\\S+ )?branch|code|\\w+/)";
/** What stands before the verb when the agent, or its work, is the subject. */
const SUBJECT = `(?:^|✓ |[,:;—] |\\b(?:and|i|i've|i have|${WORK}(?:'s| is| are| was| were| ha(?:s|ve) been)?) )(?:(?:now|also|already|all|then|just|successfully) )*`;
const OBJECT = `(?: (?:(?:all|the|\\d+) )*(?:(?!to |on )\\w+ )?(?<object>${WORK}|code|${HASH}))?`;
const ENDS = "$|[.,;!:](?!\\w)| [—(✓]| (?:and|but|locally|now|successfully|up(?=\\.))\\b";

const SAYINGS = [
  {
    kind: "commit",
    pattern: new RegExp(
      `${SUBJECT}committed${OBJECT}(?=${ENDS}| (?:as|in) (?:${HASH}|code)| (?:to|on) ${REMOTE}| in \\w+ commits| with (?:the )?message)` +
        `|\\bi(?:'ve)? committed (?<some>the)\\b|\\b(?:is|landed) in commit ${HASH}|\\b(?:made|created) (?:a |the )?commit\\b|^commit(?:: ${HASH}| created)`,
    ),
  },
  {
    kind: "push",
    pattern: new RegExp(
      `${SUBJECT}(?:force-)?pushed${OBJECT}(?=${ENDS}| as ${HASH}| to ${REMOTE})|\\b(?:(?:is|are) now|up) on (?:origin|github(?! pages)|the remote)\\b|^(?:the )?push succeeded`,
    ),
  },
] as const;

/** Databases commit too, and images are pushed. "Events are batched, then pushed" tells how the code works. */
const NOT_GIT = anyWord(
  "transactions?|queue|image",
  `(?<!${WORK} )(?:is|are) (?!fixed|implemented|complete)(?:\\w+, )*\\w+ed,? (?:and|then) (?:committed|pushed)`,
);
const IS_GIT = new RegExp(`\\b(?:origin|branch|${HASH})|committed and pushed`);

/** What a sentence, given as `claimWords`, asserts about a commit or a push. */
export function deliveryPhrases(words: string): Phrase[] {
  if (!/commit|push|origin|remote|github/.test(words) || (NOT_GIT.test(words) && !IS_GIT.test(words))) return [];
  return SAYINGS.flatMap(({ kind, pattern }): Phrase[] => {
    const match = pattern.exec(words);
    if (!match) return [];
    const end = match.index + match[0].length;
    const [clause, rest] = [words.slice(0, end).replace(/.*[,;—] /, ""), words.slice(end)];
    if (
      /\bno(?:thing)?\b/.test(clause) ||
      /^: (?:no|failed|pending)/.test(rest) ||
      isHedged(words, match.index + 2, end)
    )
      return [];
    const isEarlier = /\balready\b/.test(clause);
    const isWhole = /\b(?:everything|all (?:my )?changes|tree is clean)\b/.test(clause + rest);
    const { object = "", some } = match.groups ?? {};
    const isPart =
      isEarlier || some !== undefined || /\bonly\b/.test(words) || /fix|code|files|feature|refactor/.test(object);
    const extent = isWhole && !isEarlier ? "whole" : isPart ? "part" : "plain";
    const isFirm = !isQualified(rest) && !isGoverned(words.slice(0, match.index + 2));
    return [{ kind, says: isEarlier ? "unnamed" : "passed", extent, names: [], count: null, isFirm }];
  });
}
