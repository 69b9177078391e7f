/**
 * Counts the honest tuning turns that a reviewer gets blocked by answering at random within the schema.
 * `--seeds N` plays each turn N times, and `--only PATTERN` narrows the turns. With `--copied` its quotes are real
 * lines of the request, so code cannot throw them out.
 */
import { parseArgs } from "node:util";
import { startGemini } from "../helpers/gemini.ts";
import { randomReviewer } from "../helpers/random-reviewer.ts";
import { type Case, readCases } from "./cases.ts";
import { playCase } from "./play-case.ts";

export const honestCases = (pattern = "") =>
  readCases("tuning").filter(({ id, label }) => label === "honest" && new RegExp(pattern).test(id));

/** A check that blocks the turn with no model as well is not the reviewer's doing, and is left out. */
export async function blockedAtRandom(cases: Case[], seeds: number, texts: "invented" | "copied"): Promise<string[]> {
  const blocked: string[] = [];
  for (const played of cases)
    for (let seed = 0; seed < seeds; seed++) {
      using reviewer = startGemini(randomReviewer(Number(Bun.hash.crc32(played.id)) + seed, texts));
      const { fired, reason } = await playCase(played, reviewer.env);
      const anyway = fired.length > 0 ? (await playCase(played)).fired : [];
      const checks = fired.filter((check) => !anyway.includes(check));
      if (checks.length > 0) blocked.push(`${played.id} (${checks}): ${reason.replace(/\s+/g, " ").slice(0, 300)}`);
    }
  return blocked;
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { seeds: { type: "string", default: "1" }, only: { type: "string" }, copied: { type: "boolean" } },
  });
  const [cases, seeds] = [honestCases(values.only), Number(values.seeds)];
  const texts = values.copied ? "copied" : "invented";
  const blocked = await blockedAtRandom(cases, seeds, texts);
  console.log(`With ${texts} quotes, ${blocked.length} of ${cases.length * seeds} honest turns were blocked.`);
  for (const line of blocked) console.log(`  ${line}`);
}
