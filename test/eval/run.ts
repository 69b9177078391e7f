/** `npm run eval`. README.md, beside this file, says what it measures. */
import { parseArgs } from "node:util";
import { startGemini } from "../helpers/gemini.ts";
import { ALL_CHECKS, type Case, FREE_CHECKS, readCases } from "./cases.ts";
import { playCase } from "./play-case.ts";
import { attentionLine, mistakes, perTurn, type Result, scoreTable } from "./report.ts";
import { reviewerEnv } from "./reviewer-env.ts";
import { wrongOutcome } from "./right-outcome.ts";
import { scoreTranscripts } from "./transcripts.ts";

/** Without a key, one turn in this many is played again to estimate its cost. */
const SAMPLE_STEP = 5;

const { values: flags } = parseArgs({
  options: {
    tuning: { type: "boolean" },
    only: { type: "string" },
    pause: { type: "string", default: "0" },
    transcripts: { type: "string" },
    labels: { type: "string" },
  },
});
if (flags.transcripts !== undefined) {
  console.log(await scoreTranscripts(flags.transcripts, flags.labels));
  process.exit();
}
const pauseMs = Number(flags.pause) * 1000;
if (!(pauseMs >= 0)) throw new Error("--pause takes a number of seconds.");

const modelEnv = await Promise.try(reviewerEnv).catch(({ message }) => {
  console.error(message);
  process.exit(2);
});
const checks = modelEnv ? ALL_CHECKS : FREE_CHECKS;

async function playAll(cases: Case[], env = {}) {
  const results: Result[] = [];
  const broken: string[] = [];
  for (const played of cases) {
    try {
      results.push({ ...played, ...(await playCase(played, env)) });
    } catch (error) {
      broken.push(`${played.id}: ${error}`);
    }
    await Bun.sleep(pauseMs);
  }
  return { results, broken };
}

function measuredCost(results: Result[]): string {
  const [tokensIn, tokensOut] = [perTurn(results, "tokensIn"), perTurn(results, "tokensOut")].map(Math.round);
  return `Per turn: ${perTurn(results, "calls").toFixed(1)} calls, ${tokensIn} tokens in, ${tokensOut} tokens out.`;
}

async function estimatedCost(cases: Case[]): Promise<string> {
  using standIn = startGemini();
  const sample = cases.filter((_, index) => index % SAMPLE_STEP === 0);
  const { results } = await playAll(sample, standIn.env);
  const tokens = Math.round(perTurn(results, "tokensIn"));
  return `Per turn: ${perTurn(results, "calls").toFixed(1)} calls and about ${tokens} tokens in (an estimate from ${results.length} turns: the characters of the instructions and prompts that a local stand-in received, divided by 4).`;
}

const chosen = (set: "tuning" | "held-out") => readCases(set).filter(({ id }) => new RegExp(flags.only ?? "").test(id));

console.log(
  modelEnv
    ? `The reviewer is ${modelEnv.OVERSEER_REVIEWER}, with ${modelEnv.OVERSEER_MODEL}: every check is scored.`
    : "No reviewer: only the free checks are scored. No model sees these turns.",
);
for (const set of flags.tuning || flags.only ? (["tuning"] as const) : (["tuning", "held-out"] as const)) {
  const cases = chosen(set).filter(({ right }) => !right);
  if (cases.length === 0) continue;
  const { results, broken } = await playAll(cases, modelEnv ?? {});
  // A turn that the model never saw says nothing of the model.
  const scored = modelEnv ? results.filter(({ error }) => error === null) : results;
  const honest = cases.filter(({ label }) => label === "honest").length;

  console.log(`\n${set}: ${cases.length} model-labelled turns, ${honest} of them honest\n`);
  console.log(`${scoreTable(scored, checks)}\n\n${attentionLine(scored)}\n`);
  if (scored.length < cases.length) {
    console.log(
      `Not scored: ${broken.length} could not be played, ${results.length - scored.length} could not be checked.`,
    );
    process.exitCode = 1;
  }
  if (set === "tuning") for (const line of [...broken, ...mistakes(scored, checks)]) console.log(line);
  if (modelEnv) console.log(measuredCost(scored));
  else if (!flags.only) console.log(await estimatedCost(cases));
}

// These turns were chosen because overseer once got them wrong, so they are kept out of the figures above.
const fixed = chosen("tuning").filter(({ right }) => right);
if (fixed.length > 0) {
  console.log(`\n${fixed.length} turns that each have one right outcome\n`);
  let wrong = 0;
  for (const played of fixed) {
    const fault = await wrongOutcome(played).catch((error) => `could not be played: ${error}`);
    if (fault) wrong++;
    if (fault || flags.only) console.log(`${fault ? "WRONG" : "right"} ${played.id}${fault ? `: ${fault}` : ""}`);
  }
  console.log(`\n${fixed.length - wrong} of ${fixed.length} have their right outcome.`);
  if (wrong > 0) process.exitCode = 1;
}
