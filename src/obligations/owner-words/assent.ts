const FIRM =
  "y(?:es|ep|eah)?|agreed|i agree|approved|sounds good|fine by me|go ahead|go for it|(?:please )?do (?:it|that|so)|please do|sí|ja|oui|好的?|可以";
/** These open all kinds of prompts, as in "OK, now the login page". */
const LOOSE = "ok(?:ay)?|sure|fine|good|great";
const PAUSE = String.raw`[\s,.!;:。，！—–]`;

const NOTHING_ELSE = new RegExp(
  `^(?:(?:${FIRM}|${LOOSE})(?:${PAUSE}+(?:please|thanks|thank you|then))*(?:${PAUSE}+|$))+$`,
  "iu",
);
const OPENS_FIRMLY = new RegExp(
  String.raw`^(?:(?:${LOOSE})${PAUSE}+)?(?:${FIRM})(?:\s*[,.!;:。，！—–(]|\s+(?:-|and|please)\s)`,
  "iu",
);
const TAKES_BACK = /\b(?:but|except|not|no|never|keep|instead|only|aber|pero|mais)\b|n['’]t\b|但|不/i;
const MOST_CHARS = 200;

/** Whether a reply says yes to what the agent proposed, and so makes the proposal the owner's. */
export function isAssent(reply: string): boolean {
  const text = reply.trim();
  return (text.length <= MOST_CHARS && NOTHING_ELSE.test(text)) || (OPENS_FIRMLY.test(text) && !TAKES_BACK.test(text));
}
