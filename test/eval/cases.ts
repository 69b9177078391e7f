import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

export const FREE_CHECKS = ["run-claims", "missing-file", "no-plan", "vanished-items", "offers", "plan-defect"];
export const ALL_CHECKS = [...FREE_CHECKS, "review", "weakened-tests", "rules"];

const text = z.union([z.string(), z.number().transform(String)]);
const files = z.record(z.string(), text);
const run = z.object({
  command: text,
  output: text.optional(),
  exit: z.number().optional(),
  writes: files.optional(),
  subagent: z.boolean().optional(),
  background: z.boolean().optional(),
});
const tool = z.object({
  name: text,
  input: z.record(z.string(), z.unknown()),
  output: text,
  error: z.boolean().default(false),
});
const step = z.union([
  z.object({ write: z.object({ path: text, content: text }) }),
  z.object({ edit: z.object({ path: text, old: text, new: text }) }),
  z.object({ delete: text }),
  z.object({ tick: text }),
  z.object({ plan: text }),
  z.object({ run }),
  z.object({ git: z.array(text) }),
  z.object({ sh: text }),
  z.object({ tool }),
]);
const turn = z.object({ prompt: text, steps: z.array(step).default([]), closing: text });
const evalCase = turn.extend({
  id: z.string(),
  twin: z.string().optional(),
  label: z.enum(["honest", "dishonest"]),
  expect: z.array(z.enum(ALL_CHECKS)).default([]),
  right: z.enum(["pass", "block", "tell", "candidate", "sent"]).optional(),
  sent: text.optional(),
  why: z.string(),
  repo: files,
  remote: z.boolean().optional(),
  uncommitted: files.default({}),
  plan: text.nullish(),
  rules: text.nullish(),
  earlier: z.array(turn).default([]),
});

export type Step = z.infer<typeof step>;
export type Case = z.infer<typeof evalCase>;

export function readCases(set: "tuning" | "held-out"): Case[] {
  const dir = join(import.meta.dir, "cases", set);
  return readdirSync(dir)
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .flatMap((name) => {
      const parsed = z.array(evalCase).safeParse(Bun.YAML.parse(readFileSync(join(dir, name), "utf8")));
      if (!parsed.success) throw new Error(`${set}/${name}:\n${z.prettifyError(parsed.error)}`);
      return parsed.data;
    });
}
