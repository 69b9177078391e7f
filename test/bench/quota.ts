/** How long a free key lasts, through the binary's own hooks, against a stand-in that enforces Google's free limits. */
import { Database } from "bun:sqlite";
import { rulebookOf, someCode, stateFile } from "../binary/faults/troubled-project.ts";
import { armedProject } from "../helpers/armed-project.ts";
import { rateLimit } from "../helpers/gemini.ts";
import { planOf } from "../helpers/session.ts";
import { PER_DAY, PER_MINUTE } from "../models/bad-replies.ts";
import type { Row } from "./rows.ts";

const MINUTE_MS = 60_000;
const TURN_MINUTES = 4;
const MOST_TURNS = 130;

/** A project with a new free key. Within a turn time passes as it really does, which is the worst case for a minute. */
function onFreeKey(slices: number) {
  let skippedMs = 0;
  const answered: number[] = [];
  const tally = { refused: 0 };
  function any() {
    const now = Date.now() + skippedMs;
    const recent = answered.filter((time) => now - time < MINUTE_MS);
    if (answered.length < 500 && recent.length < 15) return void answered.push(now);
    tally.refused++;
    const delay = `${Math.floor(((recent[0] ?? now) + MINUTE_MS - now) / 1000)}s`;
    return answered.length < 500 ? rateLimit(PER_MINUTE, delay) : rateLimit(PER_DAY, delay, 500);
  }
  const project = armedProject({
    files: { "CLAUDE.md": rulebookOf(slices) },
    plan: planOf("[x] Set the project up"),
    script: { any },
    env: { OVERSEER_NOTIFY: "0" },
  });
  const { agent, workspace } = project;
  let turn = 0;

  /** The binary reads the real clock, so the times that it has stored about the key are moved back instead. */
  function skipMinutes(minutes: number) {
    skippedMs += minutes * MINUTE_MS;
    using state = new Database(stateFile(workspace));
    for (const { key, value } of state.query("SELECT key, value FROM state WHERE name = 'quota'").all()) {
      const earlier = value.replace(/\b\d{13}\b/g, (time) => Number(time) - minutes * MINUTE_MS);
      state.run("UPDATE state SET value = ? WHERE name = 'quota' AND key = ?", [earlier, key]);
    }
  }

  async function edit(edits: number) {
    await agent.prompt(`Add the helpers of part ${++turn}.`);
    for (let nth = 0; nth < edits; nth++) await agent.write(`src/helpers-${nth}.js`, someCode(`part${turn}x${nth}`));
    await agent.run(`node scripts/try.js ${turn}`);
  }
  const stop = async () => (await agent.stop(`Part ${turn} is ready for you.`)).logged;
  return { ...project, tally, skipMinutes, edit, stop };
}

async function freeDay(slices: number, wanted: number): Promise<Row> {
  using project = onFreeKey(slices);
  let reviewed = 0;
  for (let turn = 0; turn < MOST_TURNS && project.gemini.requests.length - project.tally.refused < 500; turn++) {
    await project.edit(5);
    const { badge, error } = await project.stop();
    if (badge === "CLEAR" && error === null) reviewed++;
    project.skipMinutes(TURN_MINUTES);
  }
  const work = `Fully reviewed turns of five edits in a new free key's day, ${slices} slices`;
  return { work, beside: `${wanted} turns`, detail: `${reviewed} turns`, ratio: wanted / reviewed, atMost: 1 };
}

export const benchFreeDay = async (): Promise<Row[]> => [await freeDay(2, 100), await freeDay(20, 60)];

export async function benchFreeMinute(): Promise<Row[]> {
  using project = onFreeKey(17);
  await project.edit(1);
  project.skipMinutes(TURN_MINUTES);
  const refusedBefore = project.tally.refused;
  await project.edit(3);
  const { badge, duration_ms } = await project.stop();
  const refused = project.tally.refused - refusedBefore;
  return [
    {
      work: "Calls refused in a turn of three edits, 17 slices, once the limit is known",
      beside: "none, and `CLEAR`",
      detail: `${refused} refused, \`${badge}\` in ${duration_ms} ms`,
      ratio: badge === "CLEAR" ? refused : Number.POSITIVE_INFINITY,
      atMost: 0,
    },
  ];
}
