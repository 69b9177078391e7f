import type { Sentence } from "../../base/text/prose.ts";
import { RUN_KINDS, type RunClaimKind } from "../../evidence/commands/run-kind.ts";
import { pastedResult } from "../../evidence/commands/runners/pasted-result.ts";
import { claimWords } from "./claim-words.ts";
import { concessionsIn } from "./concessions.ts";
import { deliveryPhrases } from "./delivery-phrases.ts";
import { isOverAReport, isQualified, isWishList } from "./hedges.ts";
import type { RunClaim } from "./run-claim.ts";
import { type Phrase, runPhrases } from "./run-phrases.ts";
import { openersOf, sentencesOf, statementsOf } from "./statements.ts";

export const MOST_CLAIMS = 100;

const REQUEST_CHARS = 300;
/** "I ran the tests. They all pass." At the start of a message, it refers to what the owner asked. */
const REFERS_BACK = /^(?:they|all|both|it)(?: (?:all|\d+|now))* pass/;

/** The sentences in which the agent says that tests, a build, lint or types passed, or that it committed or pushed. */
export function findRunClaims(message: string, request = ""): RunClaim[] {
  const sentences = sentencesOf(message);
  const claimOf = claimMaker(sentences);
  const said = sentences
    .flatMap((sentence, index) => phrasesAt(sentences, index, request).map((phrase) => ({ sentence, phrase })))
    .slice(-MOST_CLAIMS)
    .map(({ sentence, phrase }) => claimOf(sentence.text, phrase));
  const { quote, count = null, lead = "" } = pastedResult(message) ?? {};
  const isReport = (label: string) => !isQualified(label) && (!label.endsWith(":") || isOverAReport(label));
  if (!quote || !isReport(claimWords(lead))) return said;
  return [...said, claimOf(quote, { kind: "tests", says: "passed", extent: "plain", names: [], count, isFirm: true })];
}

function phrasesAt(sentences: readonly Sentence[], index: number, request: string): Phrase[] {
  const [previous, sentence, next] = [-1, 0, 1].map((step) => sentences[index + step]);
  if (!sentence) return [];
  const phrases = statementsOf(sentence, next).flatMap((words) => {
    const before = previous?.text ?? (/\btests?\b/i.test(request.slice(-REQUEST_CHARS)) ? "tests" : "");
    const joined = REFERS_BACK.test(words) && `${claimWords(before).replace(/[.:!]$/, "")} — ${words}`;
    const carried = joined ? runPhrases(joined).filter(({ says, isFirm }) => says === "passed" && isFirm) : [];
    return carried.length > 0 ? carried : phrasesOf(words);
  });
  const openers = phrases.length > 0 ? openersOf(sentence) : [];
  if (openers.some(isWishList)) return [];
  // A list takes its sense from its label. A paragraph of its own speaks for itself.
  const label = sentence.isInList ? openers.findLast((opener) => !opener.endsWith(".")) : undefined;
  return label !== undefined && (isQualified(label) || !isOverAReport(label))
    ? phrases.map((phrase) => ({ ...phrase, isFirm: false }))
    : phrases;
}

/** Where a statement speaks twice of one kind, the stronger saying is kept. */
function phrasesOf(words: string): Phrase[] {
  const strength = ({ says, isFirm }: Phrase) => (says === "ran" ? 0 : 2) + Number(isFirm);
  const all = [...runPhrases(words), ...deliveryPhrases(words)];
  const kept = all.filter((each) => !all.some((other) => other.kind === each.kind && strength(other) > strength(each)));
  return [...new Map(kept.map((phrase) => [`${phrase.kind} ${phrase.extent}`, phrase])).values()];
}

/** Completes a phrase with what the rest of its message says, which is read only once there is a claim. */
export function claimMaker(sentences: readonly Sentence[]): (quote: string, phrase: Phrase) => RunClaim {
  const known = new Map<RunClaimKind, RunClaim["concedes"]>();
  // A word in quotation marks may be the admission itself: the 2 "errors" are only timeouts.
  const read = () => sentences.flatMap((each) => statementsOf({ ...each, text: each.text.replace(/["“”]/g, "") }));
  const concessionsOf = (kind: RunClaimKind) => known.getOrInsertComputed(kind, () => concessionsIn(read(), kind));
  return (quote, phrase) => {
    // Whatever is owned up to takes something from "everything passes".
    const isOfAll = phrase.says === "unnamed" && RUN_KINDS.some((kind) => kind === phrase.kind);
    const concedes = isOfAll ? [...new Set(RUN_KINDS.flatMap(concessionsOf))] : concessionsOf(phrase.kind);
    return { ...phrase, quote, concedes, isTick: false };
  };
}

/** What ticking a plan item asserts: "Run the tests" becomes "ran the tests". */
export function claimsInTick(text: string): RunClaim[] {
  const words = claimWords(text)
    .replace(/^(?:✓ |[\w ]{1,20}: (?=run ))/, "")
    .replace(/(^|, )(?:(?:verify|confirm|ensure|make sure)(?: that)?|get|make(?= all)) /g, "$1")
    .replace(/(^| and )(?:re-?)?run /g, "$1ran ")
    .replace(/^commit(?=$| and push| (?:the )?changes)/, "committed")
    .replace(/(?<=^|^committed and )push(?=$| to | the branch)/, "pushed");
  if (/\b(?:skipped|deferred|scripts$)\b|^add\b.*\bthat\b/.test(words)) return [];
  return phrasesOf(words)
    .filter(({ says, isFirm }) => isFirm && says !== "covered")
    .map((phrase) => ({ ...phrase, quote: text, concedes: concessionsIn([words], phrase.kind), isTick: true }));
}
