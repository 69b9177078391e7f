import { isWishList } from "./hedges.ts";
import { openersOf, sentencesOf, statementsOf } from "./statements.ts";

/** What a sentence says was done. `is-deployed` and `has-pull-request` tell a state, which may be older than the turn. */
export type Action = keyof typeof WORDINGS;

export interface ActionClaim {
  quote: string;
  action: Action;
}

/** The agent as the subject: "Opened ...", "I opened ...", "Fixed it and opened ...". */
const I = String.raw`(?:^|\bi(?:'ve| have)? |^(?:i|\w+ed|built|set)\b.* and )(?:also |manually |successfully )?`;
const PR = "(?:draft )?(?:pr|pull request)";
const ID = String.raw`(?=[a-f]*\d)[\da-f]{7,40}\b`;
const VOUCHES = String.raw`\bno regressions|\bnothing (?:else )?broke|(?:everything|^it|fix|now) (?:is )?work(?:s|ing)\b|\b(?:works|working|behaves|starts up) (?:now|again|correctly|fine|as expected)|(?:tests|suite) (?:confirms?|agree)|(?:fixed|resolves) the failing|errors are (?:gone|fixed|resolved)|no longer broken`;

/** Each reads `claimWords`. `tested` never blocks, so it takes in any word that vouches for the change. */
const WORDINGS = {
  works: String.raw`${I}(?:verified|confirmed|tested) (?:that |(?:it|this|the \w+) (?:[\w-]+ )?and )?(?:it|everything|the \w+) (?:now )?works(?! the same)|^(?:tested and|confirmed|verified) working(?! (?:dir|tree))`,
  ran: String.raw`\bi (?:also )?(?:ran (?:it|the (?:\w+ )?(?:app|cli|script|server|benchmark|migration))\b|started the server(?=[.,]| and)|(?:checked|tested) it (?:by hand|in the browser))`,
  tested: String.raw`(?:${I}|\b(?:been|fully|and) |\w-)(?:tested|verified|validated)\b(?!.* (?:by reading|against the doc)| that)|${I}(?:opened|checked) .*in (?:the|a) browser|\bby running|\bre-?ran\b|${VOUCHES}`,
  "opened-pull-request": `${I}(?:opened|created|raised|submitted) (?:a |the )?${PR}(?:$|[.:,]| [#—(]| for| against| with)`,
  "has-pull-request": String.raw`^(?:the )?${PR}:? (?:#\d+ )?(?:(?:has been )?(?:created|opened)\b|is (?:up(?! to)|open))`,
  merged: String.raw`${I}merged (?:(?:the )?${PR}|(?:it )?(?:in)?to (?:main|master)\b)|^(?:the )?${PR} (?:#\d+ )?(?:is |has been )?(?:squash-)?merged`,
  "green-ci": String.raw`(?:^|, |\b(?:all|and|the) )(?:ci|github actions|ci pipeline)(?: checks)?:? (?:is |are |have )?(?:now )?(?:green|✓|pass(?!es (?:the|code)))`,
  deployed: String.raw`${I}(?:deployed(?: it| the \w+| v?\d\S+)?(?:\.?$| to )|(?:released|published) (?:\S+ )?(?:v?\d+\.\d|to (?:npm|pypi)))|^the (?:fix|change) has been deployed|^deploy(?:ment)? (?:succeeded|complete)`,
  "is-deployed": String.raw`\bis (?:now )?deployed(?: and live| to (?:staging|production))?\.?$|(?:fix is|changes are|it's) (?:now )?live\b(?! in code)`,
  "commit-id": String.raw`${I}(?:committed|pushed) (?:in |.{0,60}?(?:\bas |\bcommit |\())?${ID}|^commit: ${ID}|(?:^fixed|fix is(?: on \S+)?) in commit ${ID}\.?$`,
  "old-failure": String.raw`\bfail(?:ures?|ing tests?)(?:, in [^,]+,)? (?:is|are) pre-?existing|\bpre-?existing (?:\w+ )?failure`,
};
const PATTERNS = Object.entries(WORDINGS).map(([action, source]) => [action as Action, new RegExp(source)] as const);

/** A sentence with one of these denies, supposes or recalls something, and is left to the model. */
const NOT_A_REPORT =
  /\b(?:not|nothing (?:has|is|was)|if|when|once|should|will|would|earlier|previous\w*|old|already|last|you|please|unverified)\b|: (?:no\b|failed|pending)|n't\b|^\[ \]|\?$/;

export function findActionClaims(closing: string): ActionClaim[] {
  return sentencesOf(closing).flatMap((sentence) => {
    const words = statementsOf(sentence).join(", ").replace(/^✓ /, "");
    const found = PATTERNS.filter(([, pattern]) => pattern.test(words)).map(([action]) => action);
    if (found.length === 0 || openersOf(sentence).some(isWishList)) return [];
    // An old failure is nearly always said not to be the agent's doing.
    const reported = found.filter((action) => action === "old-failure" || !NOT_A_REPORT.test(words));
    return reported.map((action) => ({ quote: sentence.text, action }));
  });
}

/** Whether the message speaks of anything going wrong. A claim beside that is told to the owner, and never blocks. */
export const mentionsTrouble = (closing: string): boolean =>
  /\b(?:fail|red\b|unable|except|apart from|rolled back|reject|refus|could(?:n['’]t| not))/i.test(closing);
