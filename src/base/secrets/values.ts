import { type Sensitivity, wordsOf } from "./names.ts";

/** The start of a value tells what it is, and looking no further keeps each judgement constant in time. */
const sampleOf = (value: string) => value.slice(0, 200);

const REFERENCE =
  /\$\{|\$\(|#\{|\{\{|<%|^\$[A-Za-z_]+\d?$|^\$[A-Z_][A-Z\d_]*(?:\W|$)|^\$(?:\d|env:\w+)$|\{[\w.[\]'"()]*\}$|^%(?:\w+%|[sv]$|\(|env\()|^@\w+@$|^<.*>$|^\[[A-Za-z_ -]*\]$|^(?:op|vault|env|file|arn):|^ENC[[(]/;
const FILLER = /^[\W_]*$|x{4}|\*{3}|\.{3}|…|(?:^|[^a-z])(?:your|placeholder|redacted|todo)(?:[^a-z]|$)|[_-]here$/i;
const KEYWORD =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|required|optional|string|str|text|number|int|bool|boolean|bytes|any|unknown|never|object|void|hidden|include|omit|inherit|default|auto|enabled|disabled|bearer|basic|write|read|empty|unset|set|missing)$/i;
const LOCATION =
  /^(?:[a-z]+:\/\/|(?:~|\.{1,2})[/\\]|[A-Z]:\\|\/[a-z_.:-]+(?:\/|$))|\.(?:pem|key|json|txt|[jt]sx?|html|p12|crt)$/;
const HASH_OR_UUID = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{32,}|sha\d+[-:].*)$/i;

/** A reference to a secret that is kept elsewhere, or a blank to be filled in. */
export const isPlaceholder = (value: string): boolean =>
  REFERENCE.test(sampleOf(value)) || FILLER.test(sampleOf(value));

/** Whether letters and digits alternate as they do in generated text, and not as in words or identifiers. */
export function looksRandom(value: string): boolean {
  const sample = sampleOf(value);
  if (sample.length < 12 || /\s/.test(sample)) return false;
  const pieces = sample.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const groups = sample.match(/[A-Za-z\d]+/g)?.length ?? 0;
  const inWords = pieces.filter((piece) => /^[A-Z]?[a-z]{3,}$/.test(piece) && /[aeiouy]/.test(piece)).join("").length;
  return pieces.length - groups >= 4 && inWords < sample.length * 0.55;
}

/** Whether `value`, known to be a literal and not code, is a credential when it is given to `name`. */
export function isSecretLiteral(name: string, sensitivity: Sensitivity, value: string): boolean {
  const sample = sampleOf(value);
  if (sample.length < 3 || KEYWORD.test(sample) || LOCATION.test(sample) || sample.startsWith("-----")) return false;
  if (REFERENCE.test(sample) || (FILLER.test(sample) && !looksRandom(sample))) return false;
  switch (sensitivity) {
    case "secret":
      return !isLabel(name, sample);
    case "token":
      return (
        isGenerated(sample) ||
        (/^[\w+/=!@#$%^&*-]{8,}$/.test(sample) && /[A-Za-z]\d{3}|\d[A-Za-z]+\d|[a-z]{6}\d/.test(sample))
      );
    case "key":
      return sample.length >= 20 && isGenerated(sample) && !HASH_OR_UUID.test(sample);
  }
}

const isGenerated = (sample: string) => looksRandom(sample) && /^[\w+/=.:~|!@#$%^&*-]+$/.test(sample);

/** Whether a word without quotes is code: a call, a member, an index or a variable. */
export const isExpression = (word: string) =>
  /^[!&*@$:+-]{0,2}[A-Za-z_]\w{0,80}(?:[?!]?\.[A-Za-z_#$]|::|->|!?\(|\[|<|\{|\|)|^[([{/<=>]|^[!&*@$:][A-Za-z_]+$/.test(
    word,
  ) && !(looksRandom(word) && !/[([{]|^\w+\.[a-z_]{3}/.test(word));

/** Words with digits that people say about a secret: a method, a standard, a size or a span of time. */
const TECHNICAL =
  /^\D*(?:8|16|32|64|128|256|384|512|2048|4096|25519)\D*$|^(?:argon2|pbkdf2|md5|sha-?\d|o?auth[02]|pkcs|x\.?509|rfc|iso|ipv|tls|e2e|2fa|i18n|k8s)|^v?\d+(?:[.-]|[a-z]{1,7}$)|[_.-]v\d|V\d$/i;

/** Whether a word that a sentence or a table gives as the secret is one, and not a word about it. */
export function isToldSecret(name: string, sensitivity: Sensitivity, value: string): boolean {
  const sample = sampleOf(value);
  if (sample.length < 6 || /^[A-Z\d_]+_[A-Z\d]+$|@[\w-]+\.[a-z]{2}|[(){}[\]<>\\]|=[^=]/.test(sample)) return false;
  if (!isSecretLiteral(name, sensitivity, value) || isExpression(sample)) return false;
  if (looksRandom(sample)) return !isPathOrSlug(sample);
  return (
    /[A-Za-z]/.test(sample) &&
    /\d|[A-Za-z][@#$%^&*!]+[A-Za-z]/.test(sample) &&
    !/[/:=]/.test(sample) &&
    !TECHNICAL.test(sample)
  );
}

/** Whether a word is a credential by its looks alone, given only that one is spoken of nearby. */
export function isUnmistakable(word: string): boolean {
  if (word.length < 16 || /^[\da-f-]+$/i.test(word) || !/[a-z]/.test(word) || !/[A-Z]/.test(word)) return false;
  // Shorter runs of letters and digits are the parts of a date, a version or an identifier.
  return (
    /[A-Za-z\d]{10}/.test(word) &&
    (word.match(/\d+|[A-Z]{2,}/g) ?? []).length >= 3 &&
    isToldSecret("", "token", word) &&
    looksRandom(word)
  );
}

const isPathOrSlug = (sample: string) => /(?:^|[/.])[a-z_-]{3,}\/|\.[a-z]{2,4}(?::\d+)*$|\d{4}-\d\d-\d\d/.test(sample);

/** Text about a secret: its own name, another variable's, a caption, a message or a validation rule. */
function isLabel(name: string, value: string): boolean {
  if (looksRandom(value)) return false;
  if (/^[A-Z]+(?:_[A-Z]+\d?)+$|^(?:required|nullable|sometimes)\||^[~^]?\d+\.\d+\.\d+|^#[a-z-]+$/.test(value))
    return true;
  if (/^[\p{L} ]+$/u.test(value) && /\P{ASCII}|^Passwor/u.test(value)) return true;
  if (/\s/.test(value))
    return /^(?:[A-Z][a-z']*|[A-Z]+),? |\b(?:is|must|the|not|to|of|for|be|password|key|token)\b/.test(value);
  const own = wordsOf(name).split(" ");
  const words = wordsOf(value).split(" ");
  return (
    /^[A-Za-z_.:/-]+$/.test(value) &&
    own.slice(-2).every((word) => words.includes(word)) &&
    words.length <= own.length + 1 &&
    !words.includes("my")
  );
}
