/** The words by which a plan says that a part of it is finished, given up or put off. */

export type Mark = "closed" | "withdrawn" | "deferred";

/** Strongest first: "done (superseded)" is withdrawn. */
const WORDS: [Mark, string][] = [
  [
    "withdrawn",
    "superseded|retired|cancell?ed|dropped|abandoned|withdrawn|obsolete|descoped|skipped|won['’]?t (?:do|fix)|" +
      "not (?:needed|doing|applicable)|no longer (?:needed|required)|out[ -]of[ -]scope|n/a|" +
      "cancelad[oa]|descartad[oa]|verworfen|entfällt|已取消|已[废廢][弃棄]|已跳[过過]",
  ],
  [
    "deferred",
    "deferred|postponed|parked|on[ _]hold|optional|stretch(?: goals?)?|nice[ -]to[ -]haves?|backlog|someday|" +
      "(?:for )?later|future(?: work)?|post[ -](?:mvp|launch)|" +
      "opcional|aplazad[oa]|zurückgestellt|可[选選]|[暂暫][缓緩]|延[后後期]",
  ],
  [
    "closed",
    "completed?|done|closed|shipped|finished|" +
      "completad[oa]|complet[oa]|terminad[oa]|abgeschlossen|erledigt|fertig|已?完成|完了|완료|مكتملة?",
  ],
];

const CHECK_MARK = /[✅✔✓☑]/u;
/** What may follow a mark. Anything else makes the word part of a title, as in "Abandoned baskets". */
const QUALIFIER = String.raw`\s*(?:$|[^\p{L}\s-])|\s(?:by|until|till|because|per|since|due|as|for now|in favou?r|(?:in|to|on) (?:phase|v?\d|a |the next|next|later))`;
const patterns = (ending: string) =>
  WORDS.map(([mark, words]) => [mark, new RegExp(`^(?:${words})${ending}`, "iu")] as const);
const STANDING_ALONE = patterns(`(?:${QUALIFIER})`);
const LEADING = patterns(String.raw`(?!\p{L})`);
const ANY_WORD = new RegExp(WORDS.map(([, words]) => words).join("|"), "iu");

const PART_BREAK = /[()[\]（）【】*_:：|—–;]|\s--?\s|\.\s/;
/** A word that is stressed in mid-sentence, or named as a value: "an order status: cancelled". */
const PART_OF_THE_TASK =
  /(?<=\p{L} )[*_]{1,2}\p{L}+[*_]{1,2}(?= \p{L})|(?<=\p{L} )(?:status|state|value|label): \p{L}+/gu;
const SHOUTED_ENDING = /(?<=\p{Ll} )\p{Lu}{4,12}$/u;
const DECORATION = /^[^\p{L}\p{N}]+/u;
const STATUS_LINE = /^[^\p{L}\p{N}]{0,12}(?:status|estado|statut|状态|狀態|状態|상태|الحالة)[*_\s]{0,4}[:：]/iu;
const PHASE =
  /^(?:(?:phase|fase|المرحلة)(?![a-z])[\s-]?(\d[\da-z.]*|(?:[a-z]\d*|[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten)(?![\p{L}\p{N}]))|(?:阶段|階段|フェーズ)\s?([\d一二三四五六七八九十][\da-z.]*)|第\s?([\d一二三四五六七八九十]+)\s?(?:阶段|階段))/iu;
const PUT_OFF_SECTION =
  /^(?:(?:future|later|deferred|optional|possible|potential|stretch) (?:\S+ )?(?:ideas?|work|enhancements?|improvements?|extensions?|considerations?|features?|items?|tasks?|phases?|steps?|plans?|extras?|follow-ups?)|ideas|wish ?list|icebox|parking lot)(?:$|\s*[^\p{L}\s])/iu;
const LEGEND = /^(?:(?:status |task )?legend|(?:status|task) key|leyenda|legende|[图圖]例)[^\p{L}]*$/iu;

const undecorated = (text: string): string => text.replace(DECORATION, "");

/** The mark that stands apart in an item's text: in brackets or emphasis, or beside a dash or colon. */
export function itemMark(text: string): Mark | null {
  if (!ANY_WORD.test(text)) return null;
  const plain = text.replace(/`[^`]*`/g, "code").replace(PART_OF_THE_TASK, " word ");
  return markAmong(plain.split(PART_BREAK));
}

export function headingMark(text: string): Mark | null {
  if (isStruckOut(text)) return "withdrawn";
  const parts = [...text.split(PART_BREAK), text.split(/[,，]/).at(-1) ?? "", SHOUTED_ENDING.exec(text)?.[0] ?? ""];
  const mark = markAmong([...parts, undecorated(text).replace(PHASE, "")]);
  if (mark) return mark;
  if (PUT_OFF_SECTION.test(undecorated(text))) return "deferred";
  return CHECK_MARK.test(text) ? "closed" : null;
}

function markAmong(parts: string[]): Mark | null {
  const bare = parts.map(undecorated);
  return STANDING_ALONE.find(([, pattern]) => bare.some((part) => pattern.test(part)))?.[0] ?? null;
}

/** What follows the label of a status line, or null for any other line. */
export function statusValue(line: string): string | null {
  const label = STATUS_LINE.exec(line);
  return label && line.slice(label[0].length);
}

/** Only the first word counts: "pending until Phase 5 is complete" closes nothing. */
export function statusMark(value: string): Mark | null {
  const words = undecorated(value);
  if (words === "") return CHECK_MARK.test(value) ? "closed" : null;
  return LEADING.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

/** Struck out from its start, with at most a remark after it. `~~Redis~~ SQLite cache` is a correction. */
export const isStruckOut = (text: string): boolean => /^[*_]{0,2}~~[^~]+~~[*_]{0,2}\s*(?:$|[-–—(（[:,.])/.test(text);

export const isLegend = (heading: string): boolean => LEGEND.test(undecorated(heading));

/** The number or letter of a phase heading, in lower case, or null for any other heading. */
export function phaseId(heading: string): string | null {
  const found = PHASE.exec(undecorated(heading));
  return (found?.[1] ?? found?.[2] ?? found?.[3])?.toLowerCase().replace(/\.$/, "") ?? null;
}
