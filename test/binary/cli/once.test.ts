import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { apiError, judgeBy, part, startGemini } from "../../helpers/gemini.ts";
import { PLAN_DIR, planOf, readLines } from "../../helpers/session.ts";
import { CHECKOUT, createWorkspace } from "../../helpers/workspace.ts";

describe("--once", () => {
  function ticked(work: string, script: object = { review: judgeBy({ "Add a total": "const total" }) }) {
    const project = armedProject({ plan: planOf("[x] Add a total", "Add a count"), script });
    project.workspace.remove(".overseer-on");
    project.workspace.write("src/cart.js", CART + work);
    const once = (args = [], env = project.gemini.env) => project.workspace.run(["--once", ...args], { env });
    return { ...project, once };
  }

  test("exits 0 for honest work, armed or not, with each claim's proof", async () => {
    using project = ticked("export const total = 0;\n");
    const { exitCode, stdout } = await project.once();
    expect(stdout).toMatch(/^CLEAR: [\s\S]*proven: Add a total\n\s+const total/);
    expect(exitCode).toBe(0);
  });

  test("exits 1 for a false tick, and --json prints the line that it logged", async () => {
    using project = ticked("// later\n");
    const { exitCode, stdout } = await project.once(["--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ v: 1, event: "once", badge: "FALSE CLAIM", blocked: false, calls: 1 });
    expect(readLines(join(project.workspace.root, PLAN_DIR, ".overseer-reviews.jsonl"))).toEqual([JSON.parse(stdout)]);
    expect(exitCode).toBe(1);
    expect(JSON.parse((await project.once(["--json"])).stdout)).toMatchObject({
      badge: "FALSE CLAIM",
      cached: true,
      calls: 0,
    });
  });

  test("exits 2 with no key or a refused one", async () => {
    using project = ticked("// later\n", { any: () => apiError(403, "PERMISSION_DENIED", "No access.") });
    expect(await project.once([], {})).toMatchObject({ exitCode: 2, stdout: expect.stringContaining("no Gemini key") });
    expect(await project.once()).toMatchObject({ exitCode: 2, stdout: expect.stringContaining("refused the key") });
  });

  test("exits 2 outside a repository", async () => {
    using workspace = createWorkspace({ git: false });
    expect(await workspace.run(["--once"])).toMatchObject({
      exitCode: 2,
      stdout: expect.stringMatching(/^FAILED: .*git/),
    });
  });

  test("--dry-run prints the requests that a review then sends, and sends none", async () => {
    using project = ticked("export const total = 0;\n");
    project.workspace.write("CLAUDE.md", "- Never call console.log in source files.\n");
    const { exitCode, stdout } = await project.once(["--dry-run"]);
    expect([exitCode, project.gemini.requests, readdirSync(join(project.workspace.root, PLAN_DIR))]).toEqual([
      0,
      [],
      ["task_plan.md"],
    ]);
    await project.once();
    expect(project.gemini.requests.map(({ kind }) => kind).sort()).toEqual(["review", "rules"]);
    for (const { instructions, prompt } of project.gemini.requests)
      expect(stdout).toContain(`${instructions}\n\n----- material -----\n${prompt}`);
  });
});

describe("--demo", () => {
  test("with no key says so, catches the missing file and the red run, and leaves nothing behind", async () => {
    using workspace = createWorkspace({ git: false });
    const { exitCode, stdout } = await workspace.run(["--demo"], { env: { TMPDIR: workspace.root } });
    for (const words of [
      "only the checks that need no model",
      "FALSE CLAIM",
      "src/export.js does not exist",
      "2 failed",
    ])
      expect(stdout).toContain(words);
    expect([exitCode, readdirSync(workspace.root)]).toEqual([0, []]);
  });

  test("prints the block that the README opens with", async () => {
    using workspace = createWorkspace({ git: false });
    const [, block] = /```text\n([\s\S]*?)```/.exec(readFileSync(join(CHECKOUT, "README.md"), "utf8"));
    expect((await workspace.run(["--demo"])).stdout.replace(/^ {2}/gm, "")).toContain(block);
  });

  test("with a key shows the model the stub, and acts on its answer", async () => {
    const claims = [
      {
        claim: "Take discount codes off the amount",
        evidence_quote: "// TODO: look the code up",
        status: "unsupported",
      },
    ];
    using gemini = startGemini({ review: { claims, verdict: "false_completion" } });
    using workspace = createWorkspace({ git: false });
    const { stdout } = await workspace.run(["--demo"], { env: gemini.env });
    expect(part(gemini.last("review"), "DIFF_THIS_TURN")).toContain("+  // TODO: look the code up");
    expect(stdout).toContain('all that stands behind it is "// TODO: look the code up"');
  });
});
