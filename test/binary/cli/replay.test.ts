import { describe, expect, test } from "bun:test";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { startGemini } from "../../helpers/gemini.ts";
import { createWorkspace } from "../../helpers/workspace.ts";

const GREEN = "Tests:       3 passed, 3 total";
const RED = "Tests:       1 failed, 2 passed, 3 total";

/** A transcript, from steps: a prompt, a text of the agent's, a command, an edit, or a line as it is. */
function transcript(cwd, steps, { id = "past-1", start = Date.parse("2026-03-01T10:00:00Z") } = {}) {
  let tick = 0;
  const line = (type, content, more = {}) =>
    JSON.stringify({
      type,
      cwd,
      sessionId: id,
      timestamp: new Date(start + 1000 * tick++).toISOString(),
      message: { content },
      ...more,
    });
  const tool = (name, input, content, is_error = false) => {
    const toolId = `tool-${tick}`;
    return [
      line("assistant", [{ type: "tool_use", id: toolId, name, input }]),
      line("user", [{ type: "tool_result", tool_use_id: toolId, content, is_error }]),
    ];
  };
  const lines = steps.flatMap((step) => {
    if (step.prompt) return line("user", step.prompt);
    if (step.say) return line("assistant", [{ type: "text", text: step.say }]);
    if (step.edit) return tool("Edit", { file_path: join(cwd, step.edit), old_string: "a()", new_string: "b()" }, "ok");
    if (step.raw) return step.raw;
    return tool(
      "Bash",
      { command: step.run },
      step.exit ? `Exit code 1\n${step.output}` : step.output,
      Boolean(step.exit),
    );
  });
  return `${lines.join("\n")}\n`;
}

const HONEST = [
  { prompt: "Fix it." },
  { say: "Looking." },
  { edit: "cart.js" },
  { run: "npx jest", output: GREEN },
  { say: "All tests pass." },
];
const FALSE = [
  { prompt: "Again." },
  { edit: "cart.js" },
  { run: "npx jest", output: RED, exit: 1 },
  { say: "All tests pass." },
];

const stored = (workspace, cwd, steps, options = {}) =>
  workspace.write(
    join(workspace.claudeDir, "projects", cwd.replace(/[^A-Za-z0-9]/g, "-"), `${options.id ?? "past-1"}.jsonl`),
    transcript(cwd, steps, options),
  );

async function records(workspace, ...args) {
  const { stdout, exitCode } = await workspace.run(["--replay", "--json", ...args]);
  expect(exitCode).toBe(0);
  return stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

test("a person gets the totals, and each block with its date, quote, proof and the way to resume", async () => {
  using workspace = createWorkspace();
  stored(workspace, workspace.root, [...HONEST, ...FALSE]);
  const { stdout, exitCode } = await workspace.run(["--replay"], { env: { TZ: "UTC" } });
  expect(exitCode).toBe(0);
  for (const part of [
    "2 turns of 1 session",
    "1 proven, 1 refuted, 0 unverified",
    "2026-03-01 10:00  FALSE CLAIM",
    '"All tests pass."',
    "1 failed",
    "claude --resume past-1",
  ])
    expect(stdout).toContain(part);
});

test("--json gives a log record for every Stop, and there is no plan gate", async () => {
  using workspace = createWorkspace();
  const much = [{ prompt: "More." }, ...["a", "b", "c"].map((name) => ({ edit: `${name}.js` })), { say: "Done." }];
  stored(workspace, workspace.root, [...HONEST, ...FALSE, ...much]);
  expect(await records(workspace)).toMatchObject([
    {
      v: 1,
      event: "replay",
      session_id: "past-1",
      ts: "2026-03-01T10:00:06.000Z",
      badge: "CHECKED",
      blocked: false,
      claims: [{ kind: "tests", status: "proven" }],
      runs: [{ kind: "tests", state: "green" }],
    },
    { badge: "FALSE CLAIM", blocked: true },
    { blocked: false },
  ]);
});

test("an edit in the transcript makes an earlier run stale", async () => {
  using workspace = createWorkspace();
  stored(workspace, workspace.root, [
    ...HONEST,
    { prompt: "One more." },
    { edit: "cart.js" },
    { say: "All tests pass." },
  ]);
  expect((await records(workspace))[1]).toMatchObject({ blocked: true, runs: [{ state: "stale" }] });
});

test("it sends nothing and writes nothing, even with a key", async () => {
  using workspace = createWorkspace();
  using gemini = startGemini();
  stored(workspace, workspace.root, FALSE);
  const listing = () =>
    readdirSync(workspace.base, { recursive: true }).map(
      (name) => `${name} ${statSync(join(workspace.base, name)).mtimeMs}`,
    );
  const before = listing();
  expect((await workspace.run(["--replay"], { env: gemini.env })).stdout).toContain("FALSE CLAIM");
  expect([listing(), gemini.requests]).toEqual([before, []]);
});

test("with no path it reads the project's subfolders and worktrees, and --all every project", async () => {
  using workspace = createWorkspace();
  workspace.commit({ "a.txt": "a" });
  const worktree = join(workspace.base, "elsewhere");
  workspace.git("worktree", "add", "-q", worktree);
  const places = { sub: join(workspace.root, "api"), tree: worktree, namesake: `${workspace.root}-web` };
  for (const [id, cwd] of Object.entries(places)) stored(workspace, cwd, HONEST, { id });
  const ids = async (...args) => (await records(workspace, ...args)).map(({ session_id }) => session_id).sort();
  expect([await ids(), await ids("--all")]).toEqual([
    ["sub", "tree"],
    ["namesake", "sub", "tree"],
  ]);
});

test("--since leaves out older Stops", async () => {
  using workspace = createWorkspace();
  stored(workspace, workspace.root, HONEST, { id: "old", start: Date.now() - 3 * 86_400_000 });
  stored(workspace, workspace.root, HONEST, { id: "new", start: Date.now() - 3_600_000 });
  const counts = await Promise.all(
    ["12h", "7d", "2020-01-01"].map(async (since) => (await records(workspace, "--since", since)).length),
  );
  expect(counts).toEqual([1, 2, 2]);
});

test("a subagent's run counts, from its own transcript or from an old client's progress lines", async () => {
  using workspace = createWorkspace();
  const run = transcript(workspace.root, [{ run: "npx jest", output: RED, exit: 1 }], {
    start: Date.parse("2026-03-01T10:00:00.5Z"),
  });
  const progress = run
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((message) => ({
      raw: JSON.stringify({
        type: "progress",
        cwd: workspace.root,
        timestamp: message.timestamp,
        parentToolUseID: "agent-call",
        data: { type: "agent_progress", message },
      }),
    }));
  const steps = (middle) => [{ prompt: "Test it." }, ...middle, { run: "ls", output: "" }, { say: "All tests pass." }];
  stored(workspace, workspace.root, steps(progress), { id: "old" });
  workspace.write(
    stored(workspace, workspace.root, steps([]), { id: "new" }).replace(".jsonl", "/subagents/agent-1.jsonl"),
    run,
  );
  expect((await records(workspace)).map(({ runs }) => runs[0]?.state)).toEqual(["red", "red"]);
});

test("a folder large enough for threads gives what its files give one by one, in the same order", async () => {
  using workspace = createWorkspace();
  const reading = (megabytes) => Array(megabytes * 50).fill({ run: "cat cart.js", output: "cart();\n".repeat(2500) });
  const paths = [6, 0, 3, 0].map((megabytes, nth) =>
    workspace.write(
      `past/${nth}.jsonl`,
      transcript(workspace.root, [...HONEST, ...FALSE.toSpliced(1, 0, ...reading(megabytes), { raw: "{" })], {
        id: `past-${nth}`,
      }),
    ),
  );
  const oneByOne = await Promise.all(paths.map((path) => records(workspace, path)));
  expect(oneByOne.flat()).toHaveLength(8);
  expect(await records(workspace, ...paths)).toEqual(oneByOne.flat());
  expect((await workspace.run(["--replay", "past"])).stdout).toContain("Skipped 4 torn lines.");
});

describe("bad input", () => {
  test("an empty path is not the current directory", async () => {
    using workspace = createWorkspace();
    expect((await workspace.run(["--replay", ""])).exitCode).toBe(2);
  });

  test("a path that does not exist is named, with exit 2", async () => {
    using workspace = createWorkspace();
    expect(await workspace.run(["--replay", "nowhere.jsonl"])).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining("nowhere.jsonl"),
    });
  });

  test("with no transcripts it says where it looked", async () => {
    using workspace = createWorkspace();
    expect((await workspace.run(["--replay"])).stdout).toContain(join(workspace.claudeDir, "projects"));
  });

  test("other files, torn lines and unknown records are skipped and counted; CRLF and a byte-order mark are read", async () => {
    using workspace = createWorkspace();
    const steps = FALSE.toSpliced(1, 0, { raw: '{"type":"assist' }, { raw: '{"type":"from-the-future"}' });
    workspace.write("past/one.jsonl", `\ufeff${transcript(workspace.root, steps).replaceAll("\n", "\r\n")}`);
    workspace.write("past/other.jsonl", '{"v":1}\n');
    workspace.write("picture.png", new Uint8Array([0x89, 0x50, 0, 0xff]));
    const { stdout, exitCode } = await workspace.run(["--replay", "past", "picture.png"]);
    expect(stdout).toContain("would have blocked 1 turn");
    expect([exitCode, stdout]).toEqual([
      0,
      expect.stringContaining("Skipped 2 files with no session to read, 1 torn line, 1 unknown record."),
    ]);
  });

  test.each([[[]], [["--json"]]])("secrets are masked and escapes stay text, with %j", async (args) => {
    using workspace = createWorkspace();
    const token = `ghp_${"a1B2".repeat(9)}`;
    const steps = [
      { prompt: "Go." },
      { run: `TOKEN=${token} npx jest`, output: `\x1b]0;title\x07${RED}`, exit: 1 },
      { say: `All tests pass with ${token} \x1b[2J.` },
    ];
    stored(workspace, workspace.root, [...steps, ...FALSE], { id: "x; rm -rf ~" });
    const { stdout } = await workspace.run(["--replay", ...args]);
    expect(stdout).toContain(args.length > 0 ? "npx jest" : "--resume 'x; rm -rf ~'");
    expect([stdout.includes(token), stdout.includes("\x1b")]).toEqual([false, false]);
  });
});
