import { anyOf } from "../../base/text/any-of.ts";

const PLAN = String.raw`(?:task_)?plan(?:s|ning)?(?:\.md| (?:files?|docs?|documents?|step|phase))?`;
/** "The plan tier" and "a plan for pricing" are about something else. */
const ENDS = String.raw`(?= ?(?:$|[,.;:!)—–-])| (?:is |are )?(?:needed|necessary|required|please|for (?:this|that|it|now)|this time|here|first|and|or|just)\b)`;

const WAIVES = anyOf(
  String.raw`\b(?:no|without|skip(?:ping)?|forget|never ?mind|(?:don'?t|do not) bother with) (?:(?:a|an|any|the|need for|need to|writing|making|written|formal) ){0,3}${PLAN}${ENDS}`,
  String.raw`\b(?:don'?t|do not|never|no need to) (?:(?:need|want|write|make|create|keep|use|bother|writing|making|to|you|a|any|the) ){0,4}${PLAN}${ENDS}`,
  String.raw`\b(?:a )?${PLAN} (?:is|are)(?:n'?t| not) (?:needed|necessary|required|wanted)\b`,
  /\b(?:sin plan|ohne plan|keine?n? plan\b|sans plan|pas de plan)|(?:不要|不用|不需要|无需|無需)[写寫做]?(?:计划|計[畫劃])/,
);
/** "Do not start without a plan" and "there is no plan" ask for one. */
const IS_NO_WAIVER =
  /\b(?:never|not|don'?t)\b[^,]*\bwithout\b|\b(?:don'?t|do not|never) (?:skip|forget)\b|\b(?:there(?:'s| is| was| are)|have|has|had|with) no plan/;
const ASKS_FOR_ONE =
  /\b(?:write|make|create|draw up|keep|start with) (?:me )?a (?:\w+ )?plan\b|\bplan (?:it|this) first\b/;
/** A row of a table, or a quotation. */
const PASTED_LINE = /^[ \t]*[|>].*/gm;
const MOST_CHARS = 20_000;

/** Whether the last thing that the owner said on the matter, in words given oldest first, is that they want no plan. */
export function ownerWantsNoPlan(ownerWords: readonly string[]): boolean {
  const sentences = ownerWords.flatMap((words) =>
    words
      .slice(0, MOST_CHARS)
      .toLowerCase()
      .replaceAll("’", "'")
      .replace(PASTED_LINE, "")
      .split(/(?<=[.!?])\s+|\n/),
  );
  const waives = (sentence: string) => WAIVES.test(sentence) && !IS_NO_WAIVER.test(sentence);
  const last = sentences.findLast((sentence) => waives(sentence) || ASKS_FOR_ONE.test(sentence));
  return last !== undefined && waives(last);
}
