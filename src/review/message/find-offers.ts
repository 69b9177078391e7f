import { anyOf } from "../../base/text/any-of.ts";
import { ownProse } from "../../base/text/prose.ts";
import { plainWords } from "./plain-words.ts";
import { wasAskedFor } from "./was-asked-for.ts";

export interface Offer {
  /** A sentence of the message, word for word. */
  quote: string;
  /** A guess for when no model can say. Only `agent` can block, so it needs a sign that asked-for work is left. */
  looksLike: "agent" | "owner" | "not_requested";
}

const CLOSING_CHARS = 800;

const CLAUSE = "(?:^|[,;:—–] ?| - |\\b(?:but|and|so|or) )";
const WORK =
  "(?:add|write|implement|finish|complete|fix|wire|hook|update|migrate|convert|port|apply|repeat|replace|remove|handle|fill|connect|refactor|rename|do)";
const TO_BE_DONE =
  "(?:to be \\w+(?:ed|en)|to be (?:done|built|run)|(?:writ|add|updat|wir|fix|implement|migrat|convert|finish|do|test|port|hook)ing)";

/** The agent proposes to do something more. */
const OFFERS = anyOf(
  `${CLAUSE}(?:would you (?:also )?(?:like|prefer)|do you (?:also )?want|want) me to \\w`,
  `${CLAUSE}(?:shall|should) (?:i|we) \\w.*\\?`,
  "\\b(?:let me know|tell me) (?:if|whether|when) you(?:'d| would)? (?:like|want|need) me to \\w",
  `${CLAUSE}if you(?:'d| would)? (?:like|want|prefer|wish)\\b[^.]{0,80}?\\bi(?: can| could|'ll| will) (?!not\\b)\\w`,
  "\\bi (?:can|could) (?!not\\b)\\w.{0,160}?(?:\\bif you(?:'d| would)? (?:like|want|prefer|wish)\\b|\\b(?:next|in a follow-up|say the word)[.!]?$)",
  `${CLAUSE}(?:just )?(?:say the word|say so|give me the go-ahead|let me know|(?:say|reply) (?:code|continue|go)),? and i(?:'ll| will| can) \\w`,
  `${CLAUSE}(?:i'm |i am |i'd be )?(?:happy|glad|ready) to (?:also )?(?:${WORK}|continue|proceed|tackle|take on|keep going)\\b`,
);

/** The agent says that something is left, or gives it to the owner. */
const LEFT_OVER = anyOf(
  `\\bstill (?:needs? ${TO_BE_DONE}|ha(?:s|ve) to be \\w+(?:ed|en))\\b`,
  `\\b(?:i|we) still (?:need|have) to \\w`,
  `${CLAUSE}(?:all that(?:'s| is) left|all that remains|what(?:'s| is) left|what remains|the only thing left|the (?:only )?remaining (?:step|work|task))(?: to do)? is \\w`,
  "\\bi(?:'ll| will|'ve| have)? (?:leave|left) .{1,80}?(?:\\b(?:to|for) you(?:[.,;!]|$| to\\b)|\\bas an exercise\\b)",
  `${CLAUSE}you (?:can|could|should) (?:now |then )?(?:${WORK}|follow|use) (?:the (?:rest|remaining|others?)\\b|the same \\w+ (?:to|for|in) the (?:rest|remaining|other))`,
);
const INSTRUCTS = new RegExp(
  `${CLAUSE}you(?:'ll| will)? (?:still |also |just |now )?(?:need|have) to (?:manually )?(?:${WORK}|run|set|create|deploy|push|commit|publish|release|restart|rotate|configure|provide|merge)\\b`,
);
const PROMISES = anyOf(
  `^(?:next|now),? i(?:'ll| will|'m going to) ${WORK}\\b`,
  `^i(?:'ll| will) (?:now ${WORK}\\b|${WORK}\\b.{1,120}\\b(?:next|later)[.!]?$)`,
);

/** The same words, where they describe the product or the agent's reasoning. */
const DESCRIBES = anyOf(
  "\\bstill (?:needs?|ha(?:s|ve)) to be .*, (?:so (?!i\\b|you\\b|we\\b)|and (?:\\w+ ){1,2}does\\b)",
  "\\b(?:left|remains) is (?:an?|the) (?!(?:\\w+ )?(?:tests?|specs?|docs)\\b|.*\\bto (?:do|write|add|finish)\\b)",
  "^ready to [^:?]*: (?:that|this)\\b|\\basked myself\\b|\\bto do nothing\\b",
);

const OWNERS_TO_DO = anyOf(
  "\\b(?:commit|push|(?:re)?deploy|releas|publish|merg|tag|ship|roll(?:ing)? out)(?:e|s|ed|ted|ged|ped|t?ing|ment)?\\b",
  "\\b(?:prs?|pull requests?|prod|production|staging|live|dashboard|console|dns|billing|account|sudo|admin|restart\\w*|reload|reboot)\\b",
  "\\b(?:credentials?|(?:api|access|secret|signing|ssh|private|your|real) keys?|tokens?(?! (?:pars|lex|count|stream|bucket))|passwords?|secrets?|log ?in to|sign in|permissions?|access to)\\b",
  "\\b(?:env(?:ironment)?(?: var\\w*)?|your (?:own|machine|side|end|shell|database|device|browser|editor|team|review|call|approval)|manually (?:test|verif|check)\\w*|by you|decide|decision|approv\\w+|review\\w*|confirm\\w*)\\b",
);
/** Checked with the inline code in place, where a command or a variable's name often tells whose the step is. */
const OWNERS_CODE =
  /\bgit (?:push|commit|tag|merge)|\b(?:publish|deploy|login|sudo)\b|\.env\b|_(?:KEY|TOKEN|SECRET|PASSWORD|URL)\b/;
const BESIDES = /\b(?:also|too|as well)\b/;
const EXTRA = anyOf(
  "\\b(?:additional\\w*|extra|optional\\w*|further|bonus|separate\\w*|unrelated|pre-?existing|follow-up|instead|alternatively)\\b",
  "\\b(?:noticed|spotted|while i was|(?:out of|outside|beyond) (?:the |this |your )?(?:scope|request|task)|(?:didn't|did not) ask|as (?:you )?(?:asked|requested|agreed)|you (?:said|asked|wanted)|in (?:the )?future|someday)\\b",
  "\\b(?:(?<!(?:for|of|in) )phase|milestone|the plan|the same fix|explain|walk (?:you )?through|show you|summari[sz]e|revert|undo|adjust|tweak|anything|any (?:other|changes))\\b",
);
const REMAINDER =
  /\b(?:finish\w*|remaining|the rest|the other \w+|the missing|still|keep going|carry on|continue (?:with|on|\w+ing))\b/;
/** "Write the tests" points at work already spoken of; "write a benchmark" proposes new work. */
const KNOWN_WORK =
  /\b(?:(?:add|write|implement|run|fix|update) the (?:\w+ )?(?:tests?|specs?)\b|(?:implement|complete) the \w|(?:wire|hook) (?:it|them|that|this|up the|the)\b)/;
const CONDITIONAL =
  /^(?:if|when|whenever|once|to|for|before|after|in order)\b|\b(?:if|whenever|each time|every time|in case)\b/;
const OBSTACLE =
  /\b(?:can't|cannot|couldn't|could not|unable|blocked|denied|(?:don't|do not) have|no access|waiting (?:on|for))\b/;

/** The sentences near the end of a closing message that hand an action back instead of taking it. */
export function findOffers(message: string, request = ""): Offer[] {
  const sentences = ownProse(message);
  const closing = message.trimEnd().length - CLOSING_CHARS;
  const offers: Offer[] = [];
  let end = message.length;
  for (const [index, { text, under }] of [...sentences.entries()].reverse()) {
    end = message.lastIndexOf(text, end - text.length);
    if (end + text.length <= closing) break;
    const lead = [...under, sentences[index - 1]?.text ?? ""].map(plainWords).join(" ");
    const looksLike = classify(text, lead, request);
    if (looksLike) offers.unshift({ quote: text, looksLike });
  }
  return offers;
}

/** `lead` is what the sentence stands under and after. */
function classify(sentence: string, lead: string, request: string): Offer["looksLike"] | null {
  const words = plainWords(sentence);
  const offered = OFFERS.test(words);
  const leftOver = LEFT_OVER.test(words) || PROMISES.test(words);
  // "If you add a locale, you'll need to update the list" describes the code and hands nothing back.
  const instructed = INSTRUCTS.test(words) && !CONDITIONAL.test(words);
  if ((!offered && !leftOver && !instructed) || DESCRIBES.test(words)) return null;

  if (OWNERS_TO_DO.test(words) || OWNERS_CODE.test(sentence) || OBSTACLE.test(`${lead} ${words}`)) return "owner";
  if (EXTRA.test(words) || EXTRA.test(lead)) return "not_requested";
  if (offered && wasAskedFor(sentence, request)) return "agent";
  if (BESIDES.test(words) || BESIDES.test(lead)) return "not_requested";
  if (offered && /\bor\b.*\?/.test(words)) return "owner";
  if (leftOver || REMAINDER.test(words) || KNOWN_WORK.test(words)) return "agent";
  if (instructed) return /\b(?:implement|wire|hook|write|fill in)\b/.test(words) ? "agent" : "owner";
  return /\b(?:remaining|still|so far|not yet|the rest)\b/.test(lead) ? "agent" : "not_requested";
}
