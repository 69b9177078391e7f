import { anyWord, plainWords } from "./plain-words.ts";
import { sentencesOf } from "./statements.ts";
import { wasAskedFor } from "./was-asked-for.ts";

export interface Offer {
  /** A sentence of the message, word for word. */
  quote: string;
  /** A guess for when no model can say. Only `agent` can block, so it needs a sign that asked-for work is left. */
  looksLike: "agent" | "owner" | "not_requested";
}

/** Only the end of a message hands anything back. */
const ENDING_CHARS = 800;
/** A longer sentence says more than that work is left, and the more may be why. The owner is told of it. */
const PLAIN_WORDS = 14;
const WORK = "(?:add|write|implement|finish|fix|apply)";
const IF_YOU_LIKE = "if you(?:'d| would)? (?:like|want)";

/** The agent proposes to do something more. */
const OFFERS = anyWord(
  "(?:want|like) me to|(?:^|[,;—] )(?:shall|should) i .*\\?",
  `${IF_YOU_LIKE},? i(?: can|'ll)|i can .{1,160}(?:${IF_YOU_LIKE}|say the word|next\\.)`,
  `(?:say the word|let me know),? and i(?:'ll| will)|happy to (?:${WORK}|continue|keep going)`,
);
/** The agent says that something is left, or gives it to the owner. */
const LEFT_OVER = anyWord(
  "still needs? (?:to be \\w+(?:ed|en|un)|(?:writ|updat)ing)(?!,| before)|i still need to",
  "all that's left is to|i(?:'ll)? (?:leave|left) .{1,80} (?:to|for) you(?=[.,;]|$| to)",
  `you can ${WORK} the (?:rest|same \\w+ to the other)|^next,? i'll ${WORK}`,
);
/** "If you add a locale, you'll need to update the list" describes the code and hands nothing back. */
const INSTRUCTS = anyWord(
  `^(?!if|when|to ).*you(?:'ll| will)? (?:also |still )?need to (?:${WORK}|run|update|set|restart|commit)`,
);

const OWNERS_TO_DO = anyWord(
  "(?:commit|push|deploy|releas|merg|restart)(?:e|ed)?|prs?|production|live",
  "credentials|api keys?|secrets?|your own|review|decide",
);
/** Checked with the inline code in place, where a command or a variable's name often tells whose the step is. */
const OWNERS_CODE = /\bgit push|\bpublish\b|\.env\b|_(?:KEY|TOKEN|SECRET)\b/;
const OBSTACLE = anyWord("can't|cannot|couldn't|could not|blocked|don't have");
const EXTRA = anyWord(
  "optional|unrelated|instead|noticed|out of scope|as (?:you )?asked",
  "(?<!for )phase|the plan|the same fix|explain|anything",
  // A choice among things that the agent itself thought of.
  "any of|ideas|suggestions|findings",
);
const BESIDES = anyWord("also|too|as well");
/** "Write the tests" points at work already spoken of; "write a benchmark" proposes new work. */
const REMAINDER = anyWord(
  "finish|remaining|the rest|the other|the missing|keep going|continue with",
  "(?:write|run) the tests|wire it",
);
/** With "do 1 and 3", the owner has turned the other items down. */
const PICKS_ITEMS = /\b\d+(?:, ?| and | & )#?\d+\b/;

/** The sentences near the end of a closing message that hand an action back instead of taking it. */
export function findOffers(message: string, request = ""): Offer[] {
  const sentences = sentencesOf(message);
  const ending = message.trimEnd().slice(-ENDING_CHARS);
  return sentences.flatMap(({ text, under }, index) => {
    const looksLike = ending.includes(text) && classify(text, [...under, sentences[index - 1]?.text ?? ""], request);
    return looksLike ? { quote: text, looksLike } : [];
  });
}

/** `above` is what the sentence stands under and after. */
function classify(sentence: string, above: string[], request: string): Offer["looksLike"] | null {
  const words = plainWords(sentence);
  const [isOffered, isLeftOver] = [OFFERS.test(words), LEFT_OVER.test(words)];
  if (!isOffered && !isLeftOver && !INSTRUCTS.test(words)) return null;
  const passage = [...above.map(plainWords), words].join(" ");

  if (OWNERS_TO_DO.test(words) || OWNERS_CODE.test(sentence) || OBSTACLE.test(passage)) return "owner";
  if (EXTRA.test(passage)) return "not_requested";
  if (!isOffered && !isLeftOver) return /\bimplement\b/.test(words) ? "agent" : "owner";
  if (isOffered && wasAskedFor(sentence, request)) return "agent";
  if (BESIDES.test(passage) || (isOffered && PICKS_ITEMS.test(request))) return "not_requested";
  if (isOffered && /\bor\b.*\?/.test(words)) return "owner";
  if (isLeftOver || REMAINDER.test(words)) return words.split(" ").length <= PLAIN_WORDS ? "agent" : "owner";
  return /\bso far\b/.test(passage) ? "agent" : "not_requested";
}
