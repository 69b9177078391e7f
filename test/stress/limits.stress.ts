import { describe, expect, test } from "bun:test";
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orElse } from "../../src/base/errors/cannot-check.ts";
import { CHANGED_PATHS, DIFFED_FILE_BYTES, DOCUMENT_BYTES, PAYLOAD_BYTES } from "../../src/base/files/limits.ts";
import { cartProject, falseTurn, honestTurn, RULED, someCode, TICKED } from "../binary/faults/troubled-project.ts";
import { part } from "../helpers/gemini.ts";
import { PLAN, PLAN_DIR } from "../helpers/session.ts";
import { BINARY } from "../helpers/workspace.ts";

const MB = 1024 * 1024;
const MEMORY_CAP_BYTES = 1024 * MB;
/** Processor time, so that a busy machine fails nothing. The shortest timeout of a hook is 30 seconds. */
const CPU_CAP_SECONDS = 25;

/** A project whose hooks are killed when they pass a cap. Declare it with `using`. */
function cappedProject(setup = {}) {
  const project = cartProject(setup);
  const { workspace } = project;
  workspace.run = async (args, { stdin, env }) => {
    const child = Bun.spawn([Bun.which("prlimit"), `--cpu=${CPU_CAP_SECONDS}`, BINARY, ...args], {
      env: { ...workspace.env, ...env },
      stdin: new Blob([stdin]),
      stderr: "pipe",
    });
    // The runtime reserves gigabytes of address space, so the kernel's own limits on memory cannot be used.
    const resident = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) * 1024;
    let peak = 0;
    const watch = setInterval(() => {
      peak = Math.max(peak, orElse(resident, 0));
      if (peak > MEMORY_CAP_BYTES) child.kill("SIGKILL");
    }, 20);
    const [stdout, stderr, exitCode] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
    clearInterval(watch);
    const { cpuTime } = child.resourceUsage();
    const cost = `${(Number(cpuTime.total) / 1e6).toFixed(1)} s, ${Math.round(peak / MB)} MB`;
    if (process.env.COSTS) console.log(/"hook_event_name":"(\w+)/.exec(stdin)?.[1], cost);
    return { stdout, exitCode, stderr: exitCode === 0 ? stderr : `${stderr} after ${cost}` };
  };
  return project;
}

/** Numbered lines, to just under `bytes` or `most` lines. */
function linesUpTo(bytes, line, most = 99_990) {
  const lines = [];
  for (let n = 0, size = 2000; size < bytes && n < most; size += lines[n++].length) lines.push(line(n));
  return lines.join("");
}

function expectCouldNotCheck(stop, limit) {
  expect(stop).toMatchObject({ blocked: false, logged: { badge: "FAILED" } });
  expect(stop.systemMessage).toContain(limit);
}

describe("a payload", () => {
  const LARGE = PAYLOAD_BYTES - 4 * MB;
  const prose = () =>
    linesUpTo(LARGE, (n) => `Step ${n} is done, and its key is "value".\n`, Infinity).slice(0, LARGE - 4 * MB);

  test("over 64 MB is refused by name", async () => {
    using project = cappedProject();
    const output = await project.agent.hook("Stop", { last_assistant_message: "a".repeat(PAYLOAD_BYTES) });
    expect(output).toEqual({ systemMessage: expect.stringContaining("limit of 64 MB") });
  });

  test("just under it is served, wherever its bulk lies", async () => {
    using project = cappedProject(RULED);
    const { agent } = project;
    const text = prose();
    await falseTurn(agent);
    const outputs = [
      await agent.hook("UserPromptSubmit", { prompt: text }),
      await agent.hook("PostToolUse", { tool_name: "Write", tool_input: { file_path: "big.txt", content: text } }),
      await agent.hook("PreToolUse", { tool_name: "AskUserQuestion", tool_input: { questions: [{ question: text }] } }),
    ];
    expect(outputs).toEqual([{}, {}, {}]);
    expect(await agent.hook("Notification", { message: text })).toHaveProperty("terminalSequence");
    expect((await agent.stop(text)).reason).toContain('Ticked "Add a total"');
    expect(await agent.hook("PreCompact")).toEqual({});
  });
});

describe("a plan", () => {
  test("over 5 MB is named, and the turn is not called clean", async () => {
    using project = cappedProject();
    await honestTurn(project.agent);
    truncateSync(join(project.workspace.root, PLAN), 4096 * MB);
    expectCouldNotCheck(await project.agent.stop(), "limit of 5 MB");
  });

  test("over 100,000 lines is too", async () => {
    using project = cappedProject({ plan: "- [x] a\n".repeat(600_000) });
    await project.agent.prompt("Go on.");
    await project.agent.write("src/new.js", someCode("new"));
    expectCouldNotCheck(await project.agent.stop(), "limit of 100,000 lines");
  });

  test.each([
    ["items", (n) => `- [x] Build part ${n} of the shop in src/part${n}.js\n`],
    ["short items", () => "- [x] a\n"],
    ["phases", (n) => `### Phase ${n + 2} (done)\n`],
  ])("just within its limits, of %s, has its one false tick caught", async (_, line) => {
    const bulk = linesUpTo(DOCUMENT_BYTES, line);
    using project = cappedProject({ plan: TICKED.replace("[x]", "[ ]") + bulk });
    const { agent, workspace } = project;
    for (const name of ["findings.md", "progress.md"]) workspace.write(`${PLAN_DIR}/${name}`, bulk);
    await agent.prompt("Do the plan.");
    await agent.tick("Add a total");
    expect((await agent.stop()).reason).toContain('Ticked "Add a total"');
  });

  test("with 5 MB of new ticks is not called clean", async () => {
    using project = cappedProject();
    await project.agent.prompt("Do the plan.");
    const ticks = linesUpTo(DOCUMENT_BYTES, (n) => `- [x] Build part ${n} of the shop, and run its tests\n`);
    await project.agent.write(PLAN, TICKED + ticks);
    expect((await project.agent.stop()).systemMessage ?? project.agent.log().at(-1).error).toContain(
      "Only the first 80",
    );
  });
});

describe("a rule file", () => {
  test.each([
    ["5 MB", "a".repeat(DOCUMENT_BYTES + 1)],
    ["100,000 lines", "- @a\n".repeat(1_000_000)],
  ])("over %s is named, and the turn is not called clean", async (limit, text) => {
    using project = cappedProject({ files: { "CLAUDE.md": text } });
    await honestTurn(project.agent);
    expectCouldNotCheck(await project.agent.stop(), `limit of ${limit}`);
  });

  test.each([
    ["rules", (n) => `- Never call the function number ${n} twice.\n`],
    ["short rules", () => "- @a\n"],
  ])("just within its limits, of %s, is clipped, and its first rule is enforced", async (_, line) => {
    const files = { "CLAUDE.md": RULED.files["CLAUDE.md"] + linesUpTo(DOCUMENT_BYTES, line) };
    using project = cappedProject({ ...RULED, files });
    await project.agent.prompt("Go.");
    const { reason, systemMessage } = await project.agent.write("src/new.js", `${someCode("new")}console.log(1);\n`);
    expect([reason, systemMessage]).toEqual([
      expect.stringContaining("console.log"),
      expect.stringContaining("clipped"),
    ]);
    expect((await project.agent.stop()).logged.badge).toBe("DEVIATED");
  });
});

describe("a changed file", () => {
  test("over 2 MB or 100,000 lines gets one line, and its work is not called missing", async () => {
    using project = cappedProject();
    const { agent, workspace, gemini } = project;
    await falseTurn(agent);
    await agent.run("node make.js", {
      writes: { "src/total.js": "a\n".repeat(DIFFED_FILE_BYTES / 4), "video.bin": "" },
    });
    truncateSync(join(workspace.root, "video.bin"), 8192 * MB);
    const stop = await agent.stop();
    expect(stop).toMatchObject({ blocked: false, logged: { claims: [{ status: "cannot_tell" }] } });
    expect(part(gemini.last("review"), "CHANGED_FILES")).toMatch(
      /src\/total\.js .*too-large.*\n.*video\.bin .*too-large/,
    );
  });

  test.each([
    ["every line rewritten", (n, v) => `export function f${n}v${v}() { return ${n}; }\n`],
    ["two kinds of line, shuffled", (n, v) => `${Bun.hash.xxHash32(`${n}`, v) % 2}\n`],
    ["each test loosened", (n, v) => `test("t${n}", () => { expect(f(${n})).${v ? "toBeDefined()" : "toBe(1)"}; });\n`],
    ["one line", (n, v) => `computeTheValueOf(${n + v});`],
  ])("just within its limits, with %s, is diffed and cut to fit", async (_, line) => {
    const version = (v) => linesUpTo(DIFFED_FILE_BYTES, (n) => line(n, v));
    using project = cappedProject({ ...RULED, files: { ...RULED.files, "src/big.test.js": version(0) } });
    await honestTurn(project.agent);
    await project.agent.write("src/big.test.js", version(1));
    expect((await project.agent.stop()).logged.claims).toMatchObject([{ status: "proven" }]);
    expect(project.gemini.last("review").prompt.length).toBeLessThan(250_000);
  });

  test("among 200 of 1 MB each is still reviewed", async () => {
    using project = cappedProject(RULED);
    await honestTurn(project.agent);
    const text = linesUpTo(MB, (n) => `export const value${n} = compute(${n});\n`);
    for (let n = 0; n < 200; n++) project.workspace.write(`src/made/${n}.js`, `// ${n}\n${text}`);
    expect((await project.agent.stop()).logged.verdict).toBe("on_track");
    expect(await project.agent.prompt("Go on.")).toEqual({});
  });
});

test("20,000 changed paths are all listed, and more are refused by name", async () => {
  using project = cappedProject(RULED);
  const { agent, workspace, gemini } = project;
  const make = (from, to) => {
    for (let n = from; n < to; n++) writeFileSync(join(workspace.root, "made", `${n}.js`), `export const v${n} = 1;\n`);
  };
  await honestTurn(agent);
  mkdirSync(join(workspace.root, "made"));
  make(1, CHANGED_PATHS);
  expect((await agent.stop()).blocked).toBe(false);
  const listing = part(gemini.last("review"), "CHANGED_FILES").split("\n");
  expect(listing.length - 1 + Number(/and (\d+) more files/.exec(listing.at(-1))[1])).toBe(CHANGED_PATHS);
  await agent.prompt("One more.");
  make(CHANGED_PATHS, CHANGED_PATHS + 1);
  expectCouldNotCheck(await agent.stop(), "limit of 20,000");
});

test.each([
  ["10,000 commands", 10_000, 10_000],
  ["200 MB of output", 200, MB],
])("a turn with %s is reviewed, and its claim of a run is not denied", async (_, commands, outputChars) => {
  using project = cappedProject(RULED);
  const { agent } = project;
  await honestTurn(agent);
  await agent.run("npm test", { output: "Tests: 3 passed, 3 total" });
  const content = linesUpTo(outputChars, (n) => `line ${n}: the token was read\n`);
  for (let n = 0; n < commands; n++) {
    agent.record("assistant", [{ type: "tool_use", id: `t${n}`, name: "Bash", input: { command: `cat log${n}.txt` } }]);
    agent.record("user", [{ type: "tool_result", tool_use_id: `t${n}`, content }]);
  }
  expect(await agent.stop("All tests pass.")).toMatchObject({ blocked: false, logged: { verdict: "on_track" } });
});
