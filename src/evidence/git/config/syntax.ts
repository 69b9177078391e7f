import { CannotCheck } from "../../../base/errors/cannot-check.ts";

/** As in `core.autocrlf` or `remote.Origin.url`: only the middle part keeps its letter case. */
export type Setting = [key: string, value: string];

const BLANK = /\s+|[#;].*/y;
const SECTION = /\[([A-Za-z0-9.-]+)(?:\s+"((?:\\.|[^"\\\n])*)")?\]/y;
const VARIABLE = /([A-Za-z][A-Za-z0-9-]*)[ \t]*(=?)/y;
const VALUE_PIECE = /"((?:\\.|[^"\\\n])*)"|(\\.|[^\s"\\#;]+)|[ \t\r]+/sy;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", b: "\b", "\n": "" };

export function parseConfig(content: string, path: string): Setting[] {
  const text = content.replaceAll("\r\n", "\n");
  const settings: Setting[] = [];
  let section = "";
  let at = 0;

  function take(pattern: RegExp) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  }

  function takeValue(): string {
    let [value, spaces] = ["", ""];
    for (let piece = take(VALUE_PIECE); piece; piece = take(VALUE_PIECE)) {
      const literal = piece[1] ?? piece[2];
      if (literal !== undefined) value += spaces + literal.replace(/\\(.)/gs, (_, letter) => ESCAPES[letter] ?? letter);
      spaces = literal === undefined && value !== "" ? piece[0] : "";
    }
    return value;
  }

  while (at < text.length) {
    if (take(BLANK)) continue;
    const [, name, subsection] = take(SECTION) ?? [];
    if (name) {
      section = name.toLowerCase() + (subsection === undefined ? "" : `.${subsection.replace(/\\(.)/g, "$1")}`);
      continue;
    }
    const [, variable, equals] = take(VARIABLE) ?? [];
    if (!variable)
      throw new CannotCheck(`${path} is not valid git config at line ${text.slice(0, at).split("\n").length}.`);
    settings.push([`${section}.${variable.toLowerCase()}`, equals ? takeValue() : "true"]);
  }
  return settings;
}
