/** The watcher's rows of the bench: the compiled binary on a pseudo-terminal, over a long log and a short one. */
import { appendFileSync } from "node:fs";
import { followLogs } from "../../src/cli/watcher/history/history.ts";
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { CLEAR, FALSE_CLAIM, jsonl, logLine, RULES_BROKEN } from "../unit/cli/watcher/records.ts";
import { median } from "./measure.ts";
import type { Row } from "./rows.ts";

const [LONG, SHORT] = [100_000, 100];
const [STARTS, PRESSES, POLLS] = [7, 300, 200];
const IDLE_SECONDS = 4;
const SIZE = { cols: 120, rows: 40 };
/** Two costs that should be equal are measured to within this. */
const NOISE = 1.2;
export const READ_AND_PARSE = `for (const line of require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n")) if (line) JSON.parse(line);`;

export async function benchWatcher(): Promise<Row[]> {
  using long = projectWith(LONG);
  using short = projectWith(SHORT);
  const start = (figure: "firstFrameMs" | "loadedMs") => async () => {
    await using watcher = await startWatcher(long);
    return watcher[figure];
  };
  const readAndParse = () => timed(() => Bun.spawnSync([process.execPath, "-e", READ_AND_PARSE, long.log]));
  const firstFrame = await ratioInTurn(STARTS, start("firstFrameMs"), readAndParse);
  const loaded = await ratioInTurn(STARTS, start("loadedMs"), readAndParse);
  const { keyPress, idle } = await whileOpen(long, short);
  const poll = await ratioInTurn(POLLS, pollTimer(long), pollTimer(short));
  return [
    {
      work: "The watcher's first frame, 100,000 entries",
      beside: "a bare read and parse",
      ...firstFrame,
      atMost: 2,
    },
    { work: "Its frame with all 100,000 counted", beside: "the same", ...loaded, atMost: 2 },
    { work: "A key press, 100,000 entries", beside: "itself at 100", ...keyPress, atMost: NOISE },
    { work: "A poll that finds one line, 100,000 entries", beside: "itself at 100", ...poll, atMost: NOISE },
    { work: "Bytes drawn in an idle second", beside: "the first frame's", ...idle, atMost: 0.01 },
  ];
}

type Project = ReturnType<typeof projectWith>;

function projectWith(entries: number) {
  const workspace = createWorkspace();
  const kinds = [CLEAR, CLEAR, FALSE_CLAIM, RULES_BROKEN];
  const line = (index: number) => {
    const ts = new Date(Date.now() - Math.max(0, entries - index) * 1000).toISOString();
    return jsonl(logLine(0, { ...kinds[index % kinds.length], ts, repo: workspace.root }));
  };
  workspace.write("task_plan.md", "- [ ] Work\n");
  const log = workspace.write(".overseer-reviews.jsonl", Array.from({ length: entries }, (_, n) => line(n)).join(""));
  return { ...workspace, log, append: () => appendFileSync(log, line(entries)) };
}

async function startWatcher(project: Project) {
  let output = "";
  let onOutput = () => {};
  const startedAt = performance.now();
  const child = Bun.spawn([BINARY, "--watch"], {
    cwd: project.root,
    env: project.env,
    terminal: {
      ...SIZE,
      data(_, bytes) {
        output += Buffer.from(bytes).toString("latin1");
        onOutput();
      },
    },
  });
  const drawn = (text: string) =>
    new Promise<void>((resolve, reject) => {
      onOutput = () => output.includes(text) && resolve();
      onOutput();
      child.exited.then(() => reject(new Error(`The watcher ended: ${output}`)));
    });
  await drawn("quit");
  const [firstFrameMs, firstFrameBytes] = [performance.now() - startedAt, output.length];
  await drawn("ago");
  return {
    firstFrameMs,
    firstFrameBytes,
    loadedMs: performance.now() - startedAt,
    bytesDrawn: () => output.length,
    /** Goes up and down in turn. blessed restores the cursor at the end of what it draws. */
    async press(round: number) {
      output = "";
      const pressedAt = performance.now();
      child.terminal?.write(round % 2 === 0 ? "k" : "j");
      await drawn("\x1b8");
      return performance.now() - pressedAt;
    },
    async [Symbol.asyncDispose]() {
      child.kill();
      await child.exited;
      child.terminal?.close();
    },
  };
}

async function whileOpen(long: Project, short: Project) {
  await using onLong = await startWatcher(long);
  await using onShort = await startWatcher(short);
  const keyPress = await ratioInTurn(PRESSES, onLong.press, onShort.press);
  // The clock shows seconds only while the newest entry is under a minute old.
  long.append();
  await Bun.sleep(3000);
  const before = onLong.bytesDrawn();
  await Bun.sleep(IDLE_SECONDS * 1000);
  return { keyPress, idle: compare((onLong.bytesDrawn() - before) / IDLE_SECONDS, onLong.firstFrameBytes, "bytes") };
}

function pollTimer({ root, dataDir, append }: Project) {
  const { poll } = followLogs({ cwd: root, root, dataDir, all: false });
  poll();
  return () => {
    append();
    return timed(poll);
  };
}

function timed(work: () => unknown): number {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

type Measure = (round: number) => number | Promise<number>;

/** The ratio of the medians. The two sides take turns, so that both meet the same noise. */
async function ratioInTurn(rounds: number, ours: Measure, beside: Measure) {
  const [ourTimes, otherTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ourTimes.push(await ours(round));
    otherTimes.push(await beside(round));
  }
  return compare(median(ourTimes), median(otherTimes), "ms");
}

function compare(ours: number, beside: number, unit: string) {
  const shown = (value: number) => `${Number(value.toPrecision(3))} ${unit}`;
  return { ratio: ours / beside, detail: `${shown(ours)}, ${shown(beside)}` };
}
