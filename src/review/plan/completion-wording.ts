import { blankQuotations, ownSentences } from "../../base/text/prose.ts";

const ITEMS = "(?:items|tasks|steps|phases|boxes|checkboxes|to-?dos)";
const COUNT = String.raw`\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve`;
const NUMBER_WORDS = COUNT.split("|").slice(1);
const THE_PLAN = String.raw`(?:the|this|your|my) (?:whole |entire |full )?(?:task[ _])?(?:plan(?:\.md)?|checklist|task list|to-?do list)`;
const FINISHED = "(?:completed?|done|finished|implemented|ticked(?: off)?|checked off)";
const IS = "(?: (?:is|are|has|have|been|now|all|fully))*";
const ALL = `(?:all(?: of)?(?: the)?(?: (?<count>${COUNT}))?(?: planned| plan| remaining)? ${ITEMS}|every (?:item|task|step|phase|box)|everything(?= (?:in|on) ${THE_PLAN}))(?: (?:of|in|on|from) ${THE_PLAN})?`;
/** The claim must be the whole of its clause. "All tasks in phase 1 are done" and "... except two" say less. */
const OPENS = String.raw`(?:^\W*|[:;—] |, and )`;
const CLOSES = String.raw`(?= ?(?:$|[.!:✅]|[—–-] |,? and\b))`;

const WORDINGS = [
  `${OPENS}(?:${ALL}|${THE_PLAN})${IS} ${FINISHED}${CLOSES}`,
  `${OPENS}(?:I(?: have|'ve)? )?(?:completed|finished|implemented) (?:${ALL}|${THE_PLAN})${CLOSES}`,
].map((pattern) => new RegExp(pattern, "iu"));
const QUALIFIED =
  /\b(?:(?:phase|story|part|group) [\d.]+|except|but|apart|other than|if|once|when|until|not|remain(?:s|ing open)?)\b|\?/i;

export interface CompletionClaim {
  quote: string;
  /** How many items it speaks of, where it says. */
  count: number | null;
  /** It speaks of the plan itself, and not of items that the owner may have picked from it. */
  namesThePlan: boolean;
}

/** The sentence, if any, in which a message plainly says that the whole plan is finished. */
export function findCompletionClaim(message: string): CompletionClaim | null {
  for (const quote of ownSentences(message)) {
    const words = blankQuotations(quote).replace(/[*`]/g, "").replaceAll("’", "'");
    const found = QUALIFIED.test(words) ? null : WORDINGS.map((pattern) => pattern.exec(words)).find(Boolean);
    if (!found) continue;
    const count = found.groups?.count?.toLowerCase();
    return {
      quote,
      count: count === undefined || /phases/i.test(found[0]) ? null : Number(count) || NUMBER_WORDS.indexOf(count) + 2,
      namesThePlan: /plan|list/i.test(found[0]),
    };
  }
  return null;
}

const WHOLE_PLAN_REQUEST = new RegExp(
  `^(?:(?:please|now) )*(?:work through|finish|complete|implement|execute|carry out|do) (?:all of |the rest of )?${THE_PLAN}(?:,? please)?[.!]?$`,
  "i",
);

/** Whether a prompt asks for the whole plan and nothing else, so that "all items" can mean no smaller list. */
export const asksForWholePlan = (prompt: string): boolean => WHOLE_PLAN_REQUEST.test(prompt.trim());

const DECLINES =
  /\b(?:(?:will|shall|am|are|'m|'ll) not (?:\w+ ){0,2}?(?:continu|go|proceed|start|carry|do)|won't (?:continu|go|proceed|start|carry|do)|can(?:no|')t (?:continu|go|proceed|start|carry|do)|stop(?:ping)? here|I(?:'m| am) stopping|leav(?:e|ing) (?:\S+ ){1,5}(?:open|for|until)|you (?:only )?asked (?:only |just )?(?:for|me)|(?:was|were)(?:n't| not) (?:asked|requested|part of)|(?:outside|beyond|not part of) (?:the|your|this) (?:request|scope)|out of scope|blocked (?:on|by)|wait(?:s|ing)? (?:for|on) (?:you|the owner)|needs? your)/i;

/** Whether a message says why the agent will go no further. A wrong yes only holds back one more nudge. */
export const saysWhyItStops = (message: string): boolean =>
  ownSentences(message).some(
    (sentence) => DECLINES.test(sentence.replaceAll("’", "'")) || /\bbecause\b/i.test(sentence),
  );
