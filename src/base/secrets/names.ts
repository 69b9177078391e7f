/**
 * What a name says of its value. "secret": any literal is one. "token": the word has innocent senses (a parser's token,
 * a render pass), so the value must look made up by a machine. "key": likewise, and a hash or UUID is only an id.
 */
export type Sensitivity = "secret" | "token" | "key";

/** A sensitive name, and where it stands in a text. */
export interface Named {
  name: string;
  sensitivity: Sensitivity;
  start: number;
  end: number;
}

/** Every sensitive name holds one of these. */
export const NAME_STEMS = "pass|pw|secret|token|key|cred|auth|cookie|salt|pepper";

const SUFFIX =
  /(?: (?:\d+|value|val|str|string|base|b 64|hex|raw|plain|text|data|prod|production|dev|test|live|old|new|confirmation))+$/;
const SECRET =
  /(?:password|passwd|pass ?phrase|passcode|secret|(?:api|secret|private|access|signing|encryption|master|license|account|auth) ?key|(?:api|auth|access|refresh|bearer|bot) ?token|(?:db|database|mysql|pg|redis|smtp|mail|admin|root|user|ftp|ssh|store|key|require) ?(?:pass|pwd|pw))$/;
const TOKEN =
  /(?:token|\b(?:pass|pwd?|creds?|credentials?|auth|authorization|cookie|salt|pepper|(?:api ?keys|secrets|passwords)))$/;
/** These make a name the label of a screen, an action or an error. */
const ABOUT =
  /\b(?:forgot|forgotten|reset|change|update|invalid|incorrect|missing|expired|show|hide|toggle|is|has|use|no|enter|label|err|error|msg|field|header|param|env|type|icon|existing|require) /;
const NOT_SECRET =
  /\b(?:public|pub|publishable|cache|primary|foreign|sort|partition|idempotency|object|row|storage|site|gpg|host|page|next|continuation) (?:key ?)?(?:key|token)$/;

export const wordsOf = (name: string): string =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).join(" ").toLowerCase();

export function sensitivityOf(name: string): Sensitivity | null {
  const words = wordsOf(name).replace(SUFFIX, "");
  if (SECRET.test(words)) return ABOUT.test(words) ? "token" : "secret";
  if (NOT_SECRET.test(words)) return null;
  if (TOKEN.test(words) || /^[A-Z0-9_]+_KEY$/.test(name)) return "token";
  return /\bkey$/.test(words) ? "key" : null;
}
