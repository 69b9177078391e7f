/** A model that keeps to the schema and to nothing else. */
import type { Asked } from "./gemini.ts";

const WORDS = "ledger quartz harbour violet engine marble tunnel falcon pepper socket canyon ribbon".split(" ");

/** Fills a wire schema. `pick` chooses among values, and `text` writes each string. */
export function fillSchema(schema, choose: { pick: <T>(values: T[]) => T; text: () => string }) {
  if (schema.enum) return choose.pick(schema.enum);
  if (schema.type === "object")
    return Object.fromEntries(
      Object.entries(schema.properties).map(([name, field]) => [name, fillSchema(field, choose)]),
    );
  if (schema.type === "array")
    return Array.from({ length: choose.pick([0, 1, 2, 3]) }, () => fillSchema(schema.items, choose));
  if (schema.type === "boolean") return choose.pick([false, true]);
  return schema.type === "string" ? choose.text() : choose.pick([0, 1, 1, 2, 75, 90, 100, 100]);
}

/**
 * A script for the Gemini stand-in. Its `invented` texts stand nowhere in the request, or are scraps such as "the".
 * Its `copied` texts are lines of the request, so their grounds are real and only the judgement is random.
 */
export function randomReviewer(seed: number, texts: "invented" | "copied") {
  const answer = ({ kind, prompt, body }: Asked) => {
    let draws = 0;
    const pick = <T>(values: T[]) => values[Number(Bun.hash(`${seed} ${kind} ${draws++}`) % BigInt(values.length))];
    const sentence = () => Array.from({ length: 6 }, () => pick(WORDS)).join(" ");
    const lines = prompt.split("\n").filter((line) => line.trim() && !line.startsWith("<<<"));
    const text = () => (texts === "copied" ? pick(lines) : pick([sentence(), sentence(), "", "the", "e", "."]));
    return fillSchema(JSON.parse(body).generationConfig.responseJsonSchema, { pick, text });
  };
  return { any: answer };
}
