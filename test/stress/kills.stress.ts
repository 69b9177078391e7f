import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import {
  cartProject,
  falseTurn,
  filesBelow,
  RULED,
  someCode,
  stateFile,
  TOTAL,
} from "../binary/faults/troubled-project.ts";
import { PLAN_DIR, readLines } from "../helpers/session.ts";
import { BINARY } from "../helpers/workspace.ts";

const KILLS = 500;
const AT_ONCE = 2;

test(`${KILLS} kills at random moments leave no torn line, lost counter, half-written file or stale lock`, async () => {
  using project = cartProject(RULED);
  const { workspace, agent } = project;
  await falseTurn(agent);
  expect((await agent.stop()).blocked).toBe(true);

  const events = (n) => [
    ["UserPromptSubmit", { prompt: `Go on, ${n}.` }],
    ["PostToolUse", { tool_name: "Write", tool_input: { file_path: "src/other.js", content: someCode(`v${n}`) } }],
    ["Interrupt", {}],
    ["PreCompact", { trigger: "auto" }],
    ["Stop", {}],
    ["Notification", { message: `May I, ${n}?` }],
    ["SessionStart", { source: "compact" }],
  ];
  /** How long each event last took, so that the kills fall where the hook is at work. */
  const lifetimes = new Map();
  let [started, kills] = [0, 0];
  async function startAndKill() {
    const n = started++;
    const [event, fields] = events(n)[n % 7];
    workspace.write("src/other.js", someCode(`v${n}`));
    const payload = { hook_event_name: event, session_id: `other-${n % 3}`, cwd: workspace.root, ...fields };
    const share = 0.4 + 0.7 * (Bun.hash.xxHash32(`${process.env.SEED}:${n}`) / 2 ** 32);
    const startedAt = performance.now();
    const child = Bun.spawn([BINARY, "--hook"], {
      env: { ...workspace.env, ...agent.env },
      stdin: new Blob([JSON.stringify(payload)]),
      stdout: "ignore",
      timeout: Math.ceil(share * (lifetimes.get(event) ?? 30_000)),
      killSignal: "SIGKILL",
    });
    const exitCode = await child.exited;
    if (child.signalCode === "SIGKILL") {
      kills++;
      lifetimes.set(event, lifetimes.get(event) * 1.03);
    } else {
      expect(exitCode).toBe(0);
      lifetimes.set(event, performance.now() - startedAt);
    }
  }
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (kills < KILLS) await startAndKill();
    }),
  );

  const files = filesBelow(workspace.base).filter((path) => !/\.tmp\.\d+$/.test(path));
  const lines = files.filter((path) => path.endsWith(".overseer-reviews.jsonl")).flatMap(readLines);
  expect(new Set(lines.map(({ event }) => event)).size).toBe(4);
  expect(lines.filter(({ error }) => error !== null)).toEqual([]);
  for (const path of files.filter((each) => each.includes("snapshots")))
    expect(JSON.parse(readFileSync(path, "utf8"))).toBeObject();
  expect(workspace.read(`${PLAN_DIR}/handover.md`)).toEndWith("None could be read.\n");
  {
    using database = new Database(stateFile(workspace));
    expect(database.query("PRAGMA integrity_check").values()).toEqual([["ok"]]);
  }

  // The session that was blocked once before the kills has one block left, and no more.
  expect([(await agent.stop()).blocked, (await agent.stop()).blocked]).toEqual([true, false]);
  await agent.prompt("Do it, then.");
  await agent.write("src/cart.js", TOTAL);
  expect((await agent.stop("Added.")).logged.badge).toBe("CLEAR");
});
