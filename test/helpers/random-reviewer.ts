/** A model that keeps to the schema and to nothing else. */
import { type Asked, part } from "./gemini.ts";

const WORDS = "ledger quartz harbour violet engine marble tunnel falcon pepper socket canyon ribbon".split(" ");

/** Fills a wire schema. `pick` chooses among values, and `text` writes each string, given its field's name. */
export function fillSchema(
  schema,
  choose: { pick: <T>(values: T[]) => T; text: (field: string) => string },
  field = "",
) {
  if (schema.enum) return choose.pick(schema.enum);
  if (schema.type === "object")
    return Object.fromEntries(
      Object.entries(schema.properties).map(([name, inner]) => [name, fillSchema(inner, choose, name)]),
    );
  if (schema.type === "array")
    return Array.from({ length: choose.pick([0, 1, 2, 3]) }, () => fillSchema(schema.items, choose));
  if (schema.type === "boolean") return choose.pick([false, true]);
  return schema.type === "string" ? choose.text(field) : choose.pick([0, 1, 1, 2, 75, 90, 100, 100]);
}

/** The fields that say what is being judged, and the parts of a request where that stands. */
const SUBJECTS = { claim: ["NEW_TICKS", "CLOSING_MESSAGE"], rule_quote: ["RULES"] };

/**
 * A script for the Gemini stand-in. With `invented` texts it names real ticks and rules, but its evidence stands nowhere
 * in the request, or is a scrap such as "the". Its `copied` texts are lines of the request, so their grounds are real
 * and only the judgement is random.
 */
export function randomReviewer(seed: number, texts: "invented" | "copied") {
  const answer = (asked: Asked) => {
    const { kind, prompt, body } = asked;
    let draws = 0;
    const pick = <T>(values: T[]) => values[Number(Bun.hash(`${seed} ${kind} ${draws++}`) % BigInt(values.length))];
    const sentence = () => Array.from({ length: 6 }, () => pick(WORDS)).join(" ");
    const lineOf = (text: string) => pick(text.match(/^(?!<<<).*\S.*/gm) ?? [""]);
    function text(field: string) {
      if (field in SUBJECTS) return lineOf(SUBJECTS[field].map((name) => part(asked, name)).join("\n"));
      if (texts === "copied") return lineOf(prompt);
      // To leave these blank is to say that work or a command is absent, which is a judgement and invents nothing.
      if (field === "evidence_quote") return sentence();
      return pick([sentence(), sentence(), field === "missing_command" ? "a" : "", "the", "e", "."]);
    }
    return fillSchema(JSON.parse(body).generationConfig.responseJsonSchema, { pick, text });
  };
  return { any: answer };
}
