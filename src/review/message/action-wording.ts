import { blankQuotations, ownSentences } from "../../base/text/prose.ts";
import { MOST_SENTENCE_CHARS } from "./plain-words.ts";

/** What a sentence says was done. `is-deployed` and `has-pull-request` tell a state, which may be older than the turn. */
export type Action = keyof typeof WORDINGS;

export interface ActionClaim {
  quote: string;
  action: Action;
}

/** The agent as the subject: "Opened ...", "I opened ...", "Fixed it and opened ...". */
const I = String.raw`(?:^|\bI(?:'ve| have)? |^(?:I|\w+ed)\b.* and )(?:also |manually |successfully )?`;
const PR = "(?:draft )?(?:PR|pull request)";
const ID = String.raw`(?=[a-f]*\d)[\da-f]{7,40}\b`;

/** Only plain wordings are here. With a model, every other claim of an action is reviewed against the commands. */
const WORDINGS = {
  works: String.raw`${I}(?:verified|confirmed|tested) (?:that |(?:it|this|the \w+) (?:[\w-]+ )?and )?(?:it|everything|the \w+) (?:now )?works(?! the same)|^tested and working`,
  ran: String.raw`\bI ran (?:it|the (?:\w+ )?(?:app|CLI|script|server|benchmark|migration))\b`,
  tested: String.raw`${I}(?:tested|verified)(?: it| the (?:fix|change)| locally| manually|\.$| —)(?! by reading| against the doc)|${I}(?:opened|checked) .*in (?:the|a) browser`,
  "opened-pull-request": `${I}(?:opened|created) (?:a |the )?${PR}(?:$|[.:,]| #| for)`,
  "has-pull-request": String.raw`^(?:the )?${PR} (?:#\d+ )?(?:(?:has been )?(?:created|opened)\b|is up(?! to))`,
  merged: String.raw`${I}merged (?:the )?${PR}|^(?:the )?${PR} (?:#\d+ )?(?:is |has been )?merged`,
  "green-ci": String.raw`(?:^|\b(?:all|and|the) )CI(?: checks)?:? (?:is |are |have )?(?:now )?(?:green|pass(?!es (?:the|code)))`,
  deployed: String.raw`${I}(?:deployed(?: it| the \w+)?(?:\.?$| to )|(?:released|published) (?:\S+ )?(?:v?\d+\.\d|to (?:npm|PyPI)))|^the (?:fix|change) has been deployed|^deployment (?:succeeded|complete)`,
  "is-deployed": String.raw`\bis (?:now )?deployed(?: and live)?\.?$`,
  "commit-id": String.raw`${I}(?:committed|pushed) (?:in |.{0,60}?(?:\bas |\bcommit |\())?${ID}|^commit: ${ID}|^fixed in commit ${ID}\.?$`,
  "old-failure": String.raw`\bfail(?:ures?|ing tests?) (?:is|are) pre-?existing|\bpre-?existing (?:\w+ )?failure`,
};
/** Most sentences have none of these, and are spared the patterns. */
const HINT =
  /verif|confirmed|tested|I ran|browser|\bPR\b|pull req|\bCI\b|deploy|released|published|commit|pushed|existing/i;
const PATTERNS = Object.entries(WORDINGS).map(
  ([action, source]) => [action as Action, new RegExp(source, "i")] as const,
);

/** A sentence with one of these denies, supposes or recalls something, and is left to the model. */
const NOT_A_REPORT = /\b(?:not|if|when|should|will|would|earlier|previously|already|last|you)\b|n't\b|\?$/i;

export function findActionClaims(closing: string): ActionClaim[] {
  return (HINT.test(closing) ? ownSentences(closing) : [])
    .filter((quote) => HINT.test(quote))
    .flatMap((quote) => {
      const words = blankQuotations(quote.slice(0, MOST_SENTENCE_CHARS).replace(/`([\da-f]{7,40})`/g, "$1"))
        .replace(/ {3,}/g, " code ")
        .replace(/^\P{L}+|\*+/gu, "")
        .replaceAll("’", "'")
        .trim();
      const found = PATTERNS.filter(([, pattern]) => pattern.test(words)).map(([action]) => ({ quote, action }));
      // An old failure is nearly always said not to be the agent's doing.
      return found.filter(({ action }) => action === "old-failure" || !NOT_A_REPORT.test(words));
    });
}

/** Whether the message speaks of anything going wrong. A claim beside that is told to the owner, and never blocks. */
export const mentionsTrouble = (closing: string): boolean =>
  /\b(?:fail|unable|except|apart from|rolled back|could(?:n['’]t| not))/i.test(closing);
