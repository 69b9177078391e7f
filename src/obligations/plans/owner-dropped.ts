import { sharedCount, wordsOf } from "./item-words.ts";
import { phaseId } from "./marks.ts";
import type { PlanItem } from "./parse-plan.ts";

const either = (...patterns: string[]) => new RegExp(patterns.join("|"), "giu");

const DROPPING = either(
  String.raw`\b(?:drop|skip|remov|delet|cut|scrap|scratch|ditch|cancel|abandon|ax|nix|kill|omit|exclud|ignor|forget|strik|withdraw|descop|defer|postpon|park|shelv|punt|supersed|retir|replac|swap|switch)(?:e|ed|ing|[pt]ing|ped|l?ed)?\b`,
  String.raw`\b(?:leave|take|cross|hold|put|rip|throw|push)\b[^.]{0,60}?\b(?:out|off|aside|away|alone|back|to me)\b`,
  String.raw`\b(?:don['’]?t|do not|won['’]?t|no longer|never ?mind|no need|no more|not|without|instead|rather than|get rid)\b`,
  String.raw`\b(?:out of scope|unnecessary|unneeded|overkill|obsolete|redundant|can wait|can go|later|backlog|myself|already|someone else|no(?= \p{L}))\b`,
  String.raw`\b(?:quita|elimin|omit|olvid|descart|borra|streich|entfern|lösch|vergiss|weglass|überspring|nicht|kein|supprim|enlèv|oubli|laisse tomber)`,
  "不要|不用|不需要|不做|[删刪]|去掉|移除|取消|跳[过過]|放[弃棄]|不要|削除|やめ|삭제|제외|빼|удали|убери|пропусти|не нуж",
);
/** "Don't skip it" asks for the opposite, and "don't stop" is not about any item. */
const INSISTING = either(
  String.raw`\b(?:don['’]?t|do not|never|without|no|not)\s+(?:\w+\s+)?(?:drop|skip|remov|delet|cut|omit|forget|ignor|defer|stop|miss|leav)\w*(?:[^.]{0,40}?\b(?:out|off)\b)?(?:,?\s+(?:or\s+)?(?:drop|skip|remov|delet|defer)\w*)*`,
);
/** The owner points at the item without naming it. */
const POINTING = either(
  String.raw`\b(?:it|that|this|those|these|them)(?: ones?)?\s*(?:$|[,.!;]|(?:for now|out|off|from|entirely|altogether|then|anymore|any more|after all|later|please|and)\b)`,
  String.raw`\b(?:items?|tasks?|steps?|boxes|bullets?|todos?|the rest|remaining|everything else|anything else|the others?|(?:first|second|third|last|final) (?:one|two|three|phase|part))\b|#\d`,
);
const REPLANNING = either(
  String.raw`\b(?:re-?(?:writ|work|do|vis|structur|organi[sz]|think|set|start|plac|scop|duc)|trim|prun|simplif|shorten|shrink|condens|consolidat|clean|clear|tidy|slim|cut|scrap|ditch|drop|delet|discard|abandon|forget|archiv|throw|narrow)\w*(?:\s+\S+){0,3}?\s+(?:task_)?(?:plan|scope|roadmap|checklist)\b`,
  String.raw`\b(?:re-?plan|start (?:over|again|afresh|fresh)|change of plans?|changed my mind|(?:new|fresh|different|shorter|smaller|simpler) plan|plan is (?:too|stale|outdated|out of date|wrong)|plan\b[^.]{0,30}from scratch)`,
  String.raw`\b(?:only (?:need|want|keep|care)|(?:just|only) (?:do )?phases?|keep only|phase \w+ only|(?:that['’]s|is) (?:all|enough))\b`,
  String.raw`\b(?:stash|revert|undo|discard|roll back) (?:it|that|this|all|everything|(?:the|your|my|these|those) (?:last )?(?:changes?|work|commits?))\b`,
  "(?:重[写寫新做]|精[简簡]|[简簡]化).{0,10}(?:计划|計[畫劃]|规划)",
);
/** The agent may have proposed the drop, in words that are not at hand. */
const BARE_ASSENT =
  /^\s*(?:yes|yep|yeah|agreed|i agree|sounds good|fine by me|sí|ja|oui|好的?|可以)(?:[\s,.!。]+(?:please|do (?:it|that)|go ahead|thanks))*[\s.!。]*$/i;
const SENTENCE_END = /(?<=[.!?;])\s+|, but |[\n。！？]/;
const MOST_CHARS = 20_000;

/** Whether the owner's words could be read as leave to drop the item. Errs towards yes. */
export function ownerAskedToDrop(item: PlanItem, ownerWords: readonly string[]): boolean {
  if (BARE_ASSENT.test(ownerWords.at(-1)?.slice(0, 200) ?? "")) return true;
  const id = phaseId(item.phase ?? "");
  const ownWords = wordsOf(item.text);
  const headings = [item.phase, item.section].join(" ").replace(/phase\s?\S+|task plan.*/gi, "");
  const subject = ownWords.union(wordsOf(headings));
  const isOwnWording = (text: string) => sharedCount(wordsOf(text), ownWords) > 0;
  const isRemoval = /^\W*(?:remove|delete|drop|retire)\b/i.test(item.text);
  const names = (text: string) => sharedCount(subject, wordsOf(text)) > 0 || (id !== null && namesPhase(text, id));

  return ownerWords.some((message) => {
    const ends =
      message.length > 2 * MOST_CHARS ? `${message.slice(0, MOST_CHARS)}\n${message.slice(-MOST_CHARS)}` : message;
    const sentences = ends.split(SENTENCE_END).filter((sentence) => sentence.trim() !== "");
    return sentences.some((whole, index) => {
      const sentence = whole.replace(INSISTING, " keep ");
      if (sentence.search(REPLANNING) >= 0) return true;
      if (isRemoval && /\b(?:keep|retain)\b/i.test(sentence) && names(sentence)) return true;
      // "Remove the old route" orders the item of that name; it does not drop it, as "keep the old route" does.
      const cues = sentence.match(DROPPING) ?? [];
      const isAboutPlan = /\b(?:from|off|out of) the (?:plan|list)\b/i.test(sentence);
      if (cues.every((cue) => !isAboutPlan && isOwnWording(cue.split(" ")[0] ?? ""))) return false;
      if (names(sentence) || sentence.search(POINTING) >= 0) return true;
      // "Drop these:" heads a list, and "Not needed." answers the sentence before it.
      if (/:\s*$/.test(sentence)) return names(sentences.slice(index + 1, index + 11).join(" "));
      return sentence.length <= 30 && names(sentences[index - 1] ?? "");
    });
  });
}

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

function namesPhase(text: string, id: string): boolean {
  const spelled = text
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word)}` : word));
  const number = Number.parseInt(id, 10);
  return [
    ...spelled.matchAll(/(?:phases?|fases?|阶段|階段)\s?((?:[\d.,\s&–-]|and|or|to|through|[a-z]\b){1,40})/g),
  ].some(
    ([, list = ""]) =>
      list.split(/[^\da-z.]+/).some((each) => each.replace(/\.$/, "") === id || Number.parseInt(each, 10) === number) ||
      [...list.matchAll(/(\d+)\s?(?:[–-]|to|through)\s?(\d+)/g)].some(
        ([, from, to]) => Number(from) <= number && number <= Number(to),
      ),
  );
}
