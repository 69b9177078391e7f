import { ownProse, type Sentence } from "../../base/text/prose.ts";
import { flatten } from "../../base/text/quotes.ts";
import type { RunClaim, RunKind } from "../../evidence/commands/run-kind.ts";
import { checkPhrases, kindsMentioned, type Phrase } from "./check-phrases.ts";
import { claimWords } from "./claim-words.ts";
import { concessionsIn } from "./concessions.ts";
import { deliveryPhrases } from "./delivery-phrases.ts";
import { isHedged, isUnasserted } from "./hedges.ts";

/** Far more than a closing message holds. Of a longer one, the start and the end are read. */
const MOST_SENTENCES = 300;
const MOST_CLAIMS = 24;
const MESSAGE_CHARS = 200_000;

interface Statement {
  text: string;
  words: string;
  /** False under a heading such as "Next steps", and for the head of a table. */
  isAsserted: boolean;
}

/** The sentences in which the agent says that a check passed, or that it committed or pushed. */
export function findRunClaims(closingMessage: string): RunClaim[] {
  const { statements, claimOf } = readMessage(closingMessage);
  return statements
    .flatMap((statement, index) => phrasesOf(statement, statements[index - 1]).map((phrase) => ({ statement, phrase })))
    .slice(-MOST_CLAIMS)
    .map(({ statement, phrase }) => claimOf(statement.text, phrase));
}

const saysLessThanPassed = ({ says }: Phrase): boolean => says === "ran" || says === "covered";

/** The claims of both. The model may have read an outcome where the patterns saw only a run, or coverage. */
export function mergeClaims(byPattern: RunClaim[], byModel: RunClaim[]): RunClaim[] {
  const isAmong = (claims: RunClaim[], { kind, quote }: RunClaim) =>
    claims.some((other) => other.kind === kind && other.quote === quote);
  const kept = byPattern.filter((claim) => !(saysLessThanPassed(claim) && isAmong(byModel, claim)));
  return [...kept, ...byModel.filter((claim) => !isAmong(kept, claim))];
}

/** The model's claims that are in the message, as the agent's own assertion. */
export function vetClaims(
  modelClaims: readonly { quote: string; kind: RunKind }[],
  closingMessage: string,
): RunClaim[] {
  const { statements, claimOf } = readMessage(closingMessage);
  return modelClaims.slice(0, MOST_CLAIMS).flatMap(({ quote, kind }) => {
    const needle = flatten(quote);
    if (needle === "" || !flatten(closingMessage).includes(needle)) return [];
    const statement = statements.find(({ text, isAsserted }) => isAsserted && standsIn(flatten(text), needle, kind));
    if (!statement) return [];
    const known = phrasesOf(statement).filter((phrase) => phrase.kind === kind && !saysLessThanPassed(phrase));
    if (known.length > 0) return known.map((phrase) => claimOf(statement.text, phrase));
    const { words } = statement;
    const admits =
      concessionsIn([words], kind).length > 0 ||
      /\b(?:no|none|nothing|most|some)\b(?! (?:\w+ )?(?:errors|warnings|failures|regressions|issues))/.test(words);
    if (admits || isHedged(words, 0, words.length) || isHedged(words, 0, 0)) return [];
    const extent = /\b(?:new|added|my|these|those|related|relevant|affected|selected|only|other)\b/.test(words)
      ? "part"
      : "plain";
    return [claimOf(statement.text, { kind, says: "passed", extent, names: [], count: null })];
  });
}

/** Whether a quote is part of a sentence, outside its quotations, or takes in the whole sentence and more. */
function standsIn(sentence: string, quote: string, kind: RunKind): boolean {
  if (sentence.includes(quote)) return claimWords(sentence).includes(claimWords(quote));
  const words = claimWords(sentence);
  return quote.includes(sentence) && (kindsMentioned(words).some((named) => named === kind) || words.includes(kind));
}

/** What ticking a plan item asserts: "Run the tests" becomes "ran the tests". */
export function claimsInTick(text: string): RunClaim[] {
  const words = claimWords(text)
    .replace(/^(?:✓ |[\w ]{1,20}: (?=run |verify |confirm ))/, "")
    .replace(
      /(^|, | and |; )(?:(?:verify|confirm|ensure|check|make sure)(?: that)?|get|make(?= (?:the|all)\b)) /g,
      "$1",
    )
    .replace(/(^| and )(?:re-?)?run /g, "$1ran ")
    .replace(
      /^commit(?: and push)?(?=$| (?:the |all )?(?:changes|work|everything))|^push(?=$| to | (?:the )?(?:changes|branch))/,
      (verbs) => verbs.replace("commit", "committed").replace("push", "pushed"),
    );
  const concedes = (kind: RunKind) => concessionsIn([words], kind);
  if (
    /\b(?:skipped|n\/a|deferred|blocked|manually|by hand|owner|user)\b|^(?:add|write|create|document|configure|set up)\b.*\b(?:that|which|to)\b/.test(
      words,
    )
  )
    return [];
  return phrasesOf({ text, words, isAsserted: true })
    .filter(({ says }) => says !== "covered")
    .map((phrase) => ({
      ...phrase,
      quote: text,
      concedes: concedes(phrase.kind),
      namedFiles: [],
      isFirm: true,
      isTick: true,
    }));
}

function readMessage(message: string) {
  const sentences = ownProse(message.length > MESSAGE_CHARS ? "" : message);
  const kept = sentences.toSpliced(MOST_SENTENCES / 2, Math.max(0, sentences.length - MOST_SENTENCES));
  const statements = kept.flatMap((sentence, index) => statementsOf(sentence, kept[index + 1]));
  const allWords = statements.map(({ words }) => words);
  const namedFiles = [...new Set(kept.flatMap(({ text }) => text.split(/[^\w./-]+/)))]
    .map((word) => word.slice(0, 200).replace(/\.$/, ""))
    .filter((word) => /\w\.\w|\w\/$/.test(word));
  const concessions = new Map<RunKind, RunClaim["concedes"]>();
  const claimOf = (quote: string, phrase: Phrase): RunClaim => {
    const concedes = concessions.getOrInsertComputed(phrase.kind, (kind) => concessionsIn(allWords, kind));
    return { ...phrase, quote, concedes, namedFiles, isFirm: true, isTick: false };
  };
  return { statements, claimOf };
}

function statementsOf({ text, under }: Sentence, next?: Sentence): Statement[] {
  const head = under.at(-1)?.startsWith("|") ? under.at(-1) : undefined;
  const isAsserted = !under.some((opener) => opener !== head && isUnasserted(claimWords(opener)));
  if (!text.startsWith("|")) {
    // The tick of a title such as "✅ Tests" says that the part is done. What stands under it says how.
    const isTitle = next?.under.includes(text) && !/[\d.:]/.test(text);
    return [{ text, words: isTitle ? claimWords(text).replace(/^✓ | ✓$/, "") : claimWords(text), isAsserted }];
  }
  if (head === undefined) return [];
  const [titles, cells] = [cellsOf(head), cellsOf(text)];
  if (titles.filter((title) => kindsMentioned(title).length > 0).length > 1) {
    return cells.map((cell, index) => ({ text, words: `${titles[index]}: ${cell}`, isAsserted }));
  }
  const told = cells.flatMap((cell, index) => {
    const title = titles[index] ?? "";
    if (cell === "" || (index > 0 && (isUnasserted(title) || title === "command"))) return [];
    return [/^\d+$/.test(cell) ? `${cell} ${title}` : cell];
  });
  return [{ text, words: told.join(": "), isAsserted }];
}

const cellsOf = (row: string): string[] => row.split("|", 10).slice(1).map(claimWords);

function phrasesOf({ words, isAsserted }: Statement, previous?: Statement): Phrase[] {
  if (!isAsserted) return [];
  // "I ran the tests. They all pass."
  const refersBack =
    /^(?:they|all|both|it|everything)(?: (?:all|of them|\d+|now|still|are|is))* (?:pass|green|clean|succeed)/.test(
      words,
    );
  const joined =
    refersBack && previous?.isAsserted ? checkPhrases(`${previous.words.replace(/[.:!]$/, "")} — ${words}`) : [];
  const carried = joined.filter(({ says }) => says === "passed");
  const all = [...(carried.length > 0 ? carried : checkPhrases(words)), ...deliveryPhrases(words)];
  const strongest = all.filter(
    ({ kind, says }) => says !== "ran" || !all.some((other) => other.kind === kind && other.says === "passed"),
  );
  return [...new Map(strongest.map((phrase) => [`${phrase.kind} ${phrase.extent}`, phrase])).values()];
}
