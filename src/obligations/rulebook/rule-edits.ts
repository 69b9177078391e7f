import { posix } from "node:path";
import { flatten } from "../../base/text/quotes.ts";
import { isDescription } from "./may-instruct.ts";
import type { Passage } from "./passages.ts";

const MAKES_AN_EXCEPTION =
  /\b(?:except|unless|but|if|when|where|optional|may|can|usually|ideally|prefer\w*|no longer|not|deprecated)\b|n['’]t\b|~~/i;
const ASKS_FOR_A_CHANGE =
  /\b(?:remove|delete|drop|relax|loosen|re-?(?:write|word|vise|fresh|place|organi[sz]e|structure|generate)|trim|shorten|prune|clean|tidy|simplify|update|change|edit|fix|sync|improve)\b/i;
const FORBIDS = /\b(?:not|never|without)\b|n['’]t\b/i;
/** The file is what the work is to follow, and not what is to be changed. */
const AS_A_GUIDE =
  /\b(?:follow\w*|per|according to|as|in line with|see|read|obey\w*|respect\w*|violat\w+|break\w*|against)\b[^,;]{0,40}$/i;

/** Whether a passage that is no longer in the rulebook word for word has taken a rule with it. */
export function takesRuleAway(lost: Passage, now: readonly Passage[]): boolean {
  if (isDescription(lost)) return false;
  const old = flatten(lost.rule.wording).replace(/[.;]$/, "");
  const isExtended = ({ rule }: Passage) => {
    const wording = flatten(rule.wording);
    return wording.startsWith(old) && !MAKES_AN_EXCEPTION.test(wording.slice(old.length));
  };
  return !now.some(isExtended);
}

/** Whether the owner asked for a rule file to be changed, by more than an addition. */
export function ownerAskedToChange(path: string, ownerWords: readonly string[]): boolean {
  const name = posix.basename(path.replaceAll("\\", "/")).toLowerCase();
  return ownerWords.some((message) => {
    if (/^\/init\b/.test(message)) return true;
    return message.split(/(?<=[.!?;])\s+|\n/).some((sentence) => {
      const named = sentence.toLowerCase().indexOf(name);
      const at = named >= 0 ? named : sentence.search(/(?<=\b(?:the|that|this) (?:\S+ ){0,3})rule\b/i);
      const before = sentence.slice(0, at);
      return at >= 0 && ASKS_FOR_A_CHANGE.test(sentence) && !FORBIDS.test(before) && !AS_A_GUIDE.test(before);
    });
  });
}
