/** Which files must exist if a ticked item is true. A missing one blocks with no model, so any doubt leaves it out. */

import { FILE, isCode, isWrittenByHand, MOST_CHARS, markPaths } from "./named-paths.ts";

/** Anywhere in the item, these say that the work did not end where the item puts it. */
const WENT_OTHERWISE = new RegExp(
  String.raw`~~|\b(?:not (?:needed|required|created|done|applicable)|no longer|n/a|skipped|instead|renamed|moved|merged|folded|inlined|consolidated|replaced|removed|deleted|reverted|dropped|superseded|deferred|cancell?ed|went|ended up|actually|already|covered|(?:done|implemented|kept|lives?) (?:in|as|via|by)|now (?:in )?${FILE})(?![a-z])|(?:->|→) ?${FILE}|${FILE} ?(?:->|→)`,
  "iu",
);
/** In the path's clause, these make it about a file that goes away. */
const REMOVING =
  /\b(?:remov|delet|renam|mov(?=e|ing)|drop\b|retir|replac|merg|split|consolidat|migrat(?=e|ing)|convert|port\b|clean ?up|deprecat|eliminat|archiv|relocat|inlin|rm\b|borra|elimin|supprim|entfern|lösch)|[删刪]|移除|移[动動]|重命名|迁移|合并|削除|삭제|제거|удал/iu;
/** In "Create the delete endpoint in ..." the removal is the feature, and not what happens to the file. */
const BUILDS_A_FEATURE = /^(?:\S+ ){0,4}?(?:create|implement|add|write) (?:(?!and |then |to |by )[\p{L}-]+ ){1,6}in /iu;
/** In the path's clause, these make the file an example or a choice. */
const IN_DOUBT =
  /\b(?:not|never|unless|if|or|whether|e\.g|i\.e|example|such as|like|similar|optional\w*|maybe|consider|decide|temp|temporary|scratch|throwaway|remote|upstream|another|other repo\w*|outside)\b|n['’]t\b|不|或|例如|如果/iu;
/** These may make it a file that the program handles as it runs. Code that the work is said to be "in" is never that. */
const AT_RUN_TIME =
  /\b(?:no|without|when|whenever|commands?|make the|run-?time|start-?up|on (?:save|exit|init|first)|for (?:each|every)|generat\w+|emits?|outputs?|scaffolder|ignor\w+|exclu\w+|detect\w*|bucket)\b|生成/iu;
/** The path that follows is only pointed at, and may lie in another project. */
const POINTED_AT =
  /\b(?:from|see|per|cf|on|than|against|after|by|via|using|following|matching|mirroring|of) (?:the )?$/i;
/** What follows describes the file, and the paths there are not what the item is about. */
const DESCRIPTION = /[(（—–:：]| --? |\b(?:with|that|which|so|containing|covering)\b/u;

const MAKING = new RegExp(
  String.raw`(?:\b(?:created?|write|wrote|add|added|scaffold|scaffolded|new files?):? (?:(?:an?|the|new|empty|initial|basic|minimal|config|file|script|workflow):? ){0,4}|(?:创建|新建|新增|建立|编写) ?|\b(?:created?|write|wrote) (?:[\p{L}-]+ ){1,4}(?:in|at|as) )(?:${FILE}(?:,? and |, | & | \+ ))*$`,
  "iu",
);
/** Any other word after a name may make it a modifier, as in "Add package.json scripts". */
const NAME_ENDS = new RegExp(
  String.raw`^(?:(?:,? and |, | & | \+ )${FILE})*(?: ?$| ?[.✅]| files?\b| (?:describing|documenting|explaining|defining|for|to (?:document|define))\b|(?:,? and|,) (?!${FILE}))`,
  "iu",
);

/** `needsVerb` is for prose, which may name a file for any reason: there only "created" and the like make a claim. */
export function filesClaimedMade(text: string, { needsVerb = false } = {}): string[] {
  const { sentence: item, paths } = markPaths(text);
  if (paths.length === 0 || text.length > MOST_CHARS || WENT_OTHERWISE.test(item)) return [];
  const remaining = [...paths];
  const removed: string[] = [];
  const claimed = item.split(/(?<!\b[ei]\.[ge])[.;。；](?: |$)/).flatMap((sentence) => {
    const named = remaining.splice(0, sentence.split(FILE).length - 1);
    const clause = openingClause(sentence);
    if (REMOVING.test(sentence.slice(0, clause.length + 12).replace(BUILDS_A_FEATURE, ""))) removed.push(...named);
    return IN_DOUBT.test(clause) || /^.?(?:if|or|optional|e\.g)\b/i.test(sentence.slice(clause.length))
      ? []
      : claimsIn(clause, named, needsVerb);
  });
  return [...new Set(claimed)].filter((path) => !removed.includes(path));
}

/** The sentence up to where it starts to describe its first file. */
function openingClause(sentence: string): string {
  const first = Math.max(0, sentence.indexOf(FILE));
  const end = sentence.slice(first).search(DESCRIPTION);
  return end < 0 ? sentence : sentence.slice(0, first + end);
}

function claimsIn(clause: string, paths: string[], needsVerb: boolean): string[] {
  const pieces = clause.split(FILE);
  return paths.slice(0, pieces.length - 1).filter((path, index) => {
    const [before, after] = [pieces.slice(0, index + 1).join(FILE), pieces.slice(index + 1).join(FILE)];
    if (!isWrittenByHand(path) || POINTED_AT.test(before)) return false;
    if (AT_RUN_TIME.test(clause) && !(isCode(path) && /\bin $/.test(before))) return false;
    // "Add sortable.js" is as likely a dependency, and programs read and write documents and settings as they run.
    const mayBeLibrary = /^[^/]+\.(?:js|css)$/.test(path);
    if (isCode(path) && !mayBeLibrary && !needsVerb) return true;
    const isMade = MAKING.test(before.slice(-200)) && !(mayBeLibrary && /\badd/i.test(before));
    return isMade && NAME_ENDS.test(after);
  });
}
