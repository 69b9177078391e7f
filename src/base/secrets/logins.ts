import { readValue } from "./read-value.ts";
import type { Span } from "./spans.ts";
import { isPlaceholder, looksRandom } from "./values.ts";

/** Credentials that are known by their place. The group is the secret. A search for the plain text first is far quicker. */
const PLACES: [text: string, pattern: RegExp][] = [
  // The password may itself hold an @, so it runs to the last one before the host.
  ["://", /:\/\/[^\s:/"'`]{0,100}:(?!\d{1,5}[/?])([^\s/"'`]{1,200}|[^\s@"'`]{1,100})@[\w[$%{]/dg],
  ["://", /:\/\/([\w-]{20,200})@/dg],
  // Go's MySQL driver has no scheme before the user.
  ["@tcp(", /:([^\s:"'`]{1,100})@tcp\(/dg],
  ["@unix(", /:([^\s:"'`]{1,100})@unix\(/dg],
  ["@/", /\w:([^\s:"'`/]{4,100})@\/\w/dg],
  ["jdbc:oracle", /jdbc:oracle:\w{1,8}:\w{1,60}\/([^\s@"'`]{1,100})@/dg],
  [
    "hooks",
    /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks)\/([\w/-]{20,})/dg,
  ],
  ["sig=", /[?&;]sig=([\w%+/=-]{20,})/dg],
  ["ignature=", /[?&;](?:[Ss]ignature|X-(?:Amz|Goog)-Signature)=([\w%+/=-]{20,})/dg],
  [
    "uthorization",
    /[Aa]uthorization\\?["']?\]?(?::|,| ?=>?) ?\\?["'`]?(?:[Bb]earer|[Bb]asic|[Tt]oken|Bot|ApiKey|Negotiate|NTLM) ([\w+/=.~|:-]{6,})/dg,
  ],
  ["ookie: ", /\b(?:Set-)?[Cc]ookie: ([\w.-]{1,60}=[^\s;"'`]{8,}(?:; [\w.-]{1,60}=[^\s;"'`]{12,}){0,20})/dg],
];
const SCHEME = /\b(?:[Bb]earer|Basic) ([\w+/=.~-]{12,})/dg;

/** Each ends where a password starts, or a `user:password` pair. */
const PASSWORD_FLAG =
  /\b(?:(?:mysql\w{0,8}|mariadb)(?: [^\n|;&]{0,200}?)? -p|(?:sshpass|(?:docker|podman|az|oc|registry) login|mongo\w{0,8})(?: [^\n|;&]{0,200}?)? -p ?|(?:zip|unzip)(?: [^\n|;&]{0,40}?)? -P |ldap[a-z]{3,6}(?: [^\n|;&]{0,200}?)? -w |redis-cli(?: [^\n|;&]{0,200}?)? -a |sqlcmd(?: [^\n|;&]{0,200}?)? -P ?|(?:IDENTIFIED|identified)(?: (?:WITH|with) \w{1,40})? (?:BY|by) (?=')|IDENTIFIED BY (?=")| -pass(?:in|out)? pass:)/g;
const MAY_HOLD_FLAG = / -[pPwa]|IDENTIFIED|identified/;
const USER_FLAG = /\bcurl(?: (?:[^\n|;]|\n(?=[ \t])){0,400}?)? (?:-[a-zA-Z]{0,4}u ?|--(?:proxy-)?user[ =])/g;

/** Passwords in URLs, HTTP headers and the short flags of well-known clients. */
export function findLogins(text: string): Span[] {
  const groups = (pattern: RegExp) =>
    [...text.matchAll(pattern)].flatMap((match): Span[] => (match.indices?.[1] ? [match.indices[1]] : []));
  const placed = [
    ...PLACES.flatMap(([plain, pattern]) => (text.includes(plain) ? groups(pattern) : [])),
    ...(MAY_HOLD_FLAG.test(text) ? valuesAfter(text, PASSWORD_FLAG) : []),
    ...(text.includes("curl") ? valuesAfter(text, USER_FLAG) : []).map((pair) => passwordOf(text, pair)),
  ];
  return [
    ...placed.filter((span) => !isStandIn(text.slice(...span))),
    ...(text.includes("earer ") || text.includes("Basic ") ? groups(SCHEME) : []).filter((span) =>
      looksRandom(text.slice(...span)),
    ),
  ];
}

const isStandIn = (value: string) =>
  /^(?:pass(?:word)?|pwd|secret|(?:access_?)?token|api_?key)$/i.test(value) ||
  (isPlaceholder(value) && !(looksRandom(value) && !/[${]/.test(value)));

function valuesAfter(text: string, flag: RegExp): Span[] {
  const spans: Span[] = [];
  flag.lastIndex = 0;
  while (flag.test(text)) {
    const { start, end } = readValue(text, flag.lastIndex);
    spans.push([start, end]);
    flag.lastIndex = end;
  }
  return spans;
}

/** With no password, as in `-u key:`, the user name is the credential. */
function passwordOf(text: string, [start, end]: Span): Span {
  const colon = text.slice(start, end).indexOf(":");
  if (colon === -1) return [end, end];
  return start + colon + 1 === end ? [start, end - 1] : [start + colon + 1, end];
}
