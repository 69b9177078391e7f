import * as z from "zod/mini";
import type { Entry } from "./entry.ts";

// Every field falls back by itself, so that a line of another version shows all that can be understood of it.
const text = z.catch(z.string(), "");
const number = z.catch(z.nullable(z.number()), null);
const flag = z.catch(z.boolean(), false);
const asText = (value: unknown) =>
  typeof value === "string" ? value : Bun.inspect(value, { depth: 4, compact: true });
const texts = z.catch(z.array(z.pipe(z.unknown(), z.transform(asText))), []);

/** A list of objects, in which an item of any other shape is kept as the text of its `main` field. */
function objects<Shape extends z.core.$ZodShape>(main: keyof Shape, shape: Shape) {
  const asObject = (item: unknown) =>
    typeof item === "object" && item !== null && main in item ? item : { [main]: asText(item) };
  return z.catch(z.array(z.pipe(z.transform(asObject), z.object(shape))), []);
}

const schema = z.object({
  v: number,
  ts: text,
  event: text,
  session_id: text,
  repo: text,
  main_repo: text,
  times: z.optional(z.unknown()),
  asked: text,
  badge: text,
  verdict: text,
  confidence: number,
  summary: text,
  owner_briefing: text,
  issues: objects("detail", { kind: text, quote: text, detail: text }),
  claims: objects("claim", { claim: text, evidence_quote: text, status: text }),
  runs: objects("command", { kind: text, state: text, command: text, shown: text }),
  rule_findings: objects("rule_quote", {
    rule_quote: text,
    code_quote: text,
    explanation: text,
    file: text,
    line: number,
    rule_file: text,
    rule_hash: text,
  }),
  corrective_prompt: text,
  needs_human: flag,
  human_question: text,
  continue_work: flag,
  next_step: text,
  ungrounded_open_items: texts,
  owner_actions: texts,
  notices: texts,
  findings: objects("summary", { id: text, check: text, summary: text, blocks: flag }),
  blocked: flag,
  cached: flag,
  error: text,
  model: text,
  calls: number,
  tokens_in: number,
  tokens_out: number,
  duration_ms: number,
});

export type FullRecord = z.output<typeof schema> & { unknownFields: [name: string, value: string][] };

const parsed = new WeakMap<Entry, FullRecord>();

export function fullRecord(entry: Entry): FullRecord {
  return parsed.getOrInsertComputed(entry, () => {
    const fields: object = JSON.parse(entry.line);
    const unknown = Object.entries(fields).filter(([name]) => !Object.hasOwn(schema.shape, name));
    return { ...schema.parse(fields), unknownFields: unknown.map(([name, value]) => [name, asText(value)]) };
  });
}

/** The one sentence that stands for an entry where there is room for no more. */
export function headline(entry: Entry): string {
  // Not through the schema, because a pipe gets this for every entry of the history.
  const { human_question, summary, error, owner_briefing, corrective_prompt } = JSON.parse(entry.line);
  const candidates = [entry.isEscalation && human_question, summary, error, owner_briefing, corrective_prompt];
  return candidates.find((value) => typeof value === "string" && value !== "") ?? "";
}

/** Whether any text in the entry holds `wanted`, in any letter case. */
export function mentions(entry: Entry, wanted: string): boolean {
  const needle = wanted.toLowerCase();
  // Searching the raw line first means that most lines need not be parsed.
  if (!entry.line.toLowerCase().includes(JSON.stringify(needle).slice(1, -1))) return false;
  // Only values count, so that the name of a field does not match every entry.
  const values: unknown[] = [JSON.parse(entry.line)];
  for (const value of values) {
    if (typeof value === "string" && value.toLowerCase().includes(needle)) return true;
    if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) values.push(inner);
  }
  return false;
}
