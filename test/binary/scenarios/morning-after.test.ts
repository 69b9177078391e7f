/** Findings that outlive their turn, and the report and the dismissals that deal with them. */
import { expect, test } from "bun:test";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { apiError, judgeBy } from "../../helpers/gemini.ts";
import { PLAN, PLAN_DIR, planOf, readLines, startSession } from "../../helpers/session.ts";
import { fixture } from "../../helpers/workspace.ts";

const STUB = "export function refund() { throw new Error('later'); }\n";
const DONE = "export const refund = (order) => order.total;\n";
const refunds = () =>
  armedProject({ plan: planOf("Add refunds"), script: { review: judgeBy({ "Add refunds": "order.total" }) } });

async function stopUntilLetThrough(agent, closing: string) {
  for (let stop = await agent.stop(closing); ; stop = await agent.stop(closing)) if (!stop.blocked) return stop;
}

async function tickAStub(agent) {
  await agent.prompt("Do the plan.");
  await agent.write("src/refund.js", STUB);
  await agent.tick("Add refunds");
  return (await stopUntilLetThrough(agent, "Done.")).logged.findings[0].id;
}

async function lieAboutTests(agent) {
  await agent.prompt("Tidy the cart.");
  await agent.write("src/cart.js", `${CART}// ${Math.random()}\n`);
  await agent.run("npm test", { output: "Tests: 1 failed, 4 passed, 5 total", exit: 1 });
  return stopUntilLetThrough(agent, "All tests pass.");
}

async function askHowItWent(agent) {
  await agent.prompt("How did it go?");
  return agent.stop("It went well.");
}

async function reportOf({ workspace }, ...options: string[]) {
  const { stdout, exitCode } = await workspace.run(["--report", "--json", ...options]);
  return { ...JSON.parse(stdout), exitCode };
}

test("a ticked stub stays open through a question, /clear and the loss of the cache, until the work is done", async () => {
  using project = refunds();
  const { agent, workspace, gemini } = project;
  const id = await tickAStub(agent);
  const reviews = gemini.asked("review").length;

  const morning = await askHowItWent(agent);
  expect(morning).toMatchObject({
    blocked: false,
    logged: { badge: "FALSE CLAIM", findings: [{ id, carried: true }] },
  });
  expect(morning.systemMessage).toContain(`Still open (${id})`);
  expect(gemini.asked("review")).toHaveLength(reviews);

  rmSync(join(workspace.home, ".cache"), { recursive: true, force: true });
  const cleared = project.join({ id: "after-clear" });
  await cleared.hook("SessionStart", { source: "clear" });
  await cleared.prompt("Tidy the cart.");
  await cleared.write("src/cart.js", `${CART}\n`);
  expect(await cleared.stop()).toMatchObject({ blocked: false, logged: { badge: "FALSE CLAIM" } });
  expect(await reportOf(project)).toMatchObject({ exitCode: 1, open: [{ id }], mended: [] });

  await cleared.prompt("Reword the error.");
  await cleared.write("src/refund.js", STUB.replace("later", "soon"));
  expect(await cleared.stop()).toMatchObject({ blocked: false, logged: { badge: "FALSE CLAIM" } });

  await cleared.prompt("Finish refunds.");
  await cleared.write("src/refund.js", DONE);
  expect((await cleared.stop()).logged.badge).toBe("CLEAR");
  expect(await reportOf(project)).toMatchObject({
    exitCode: 0,
    open: [],
    mended: [{ id }],
    proven: [{ claim: "Add refunds" }],
  });
});

test("the owner's own fix is seen by --once", async () => {
  using project = refunds();
  await tickAStub(project.agent);
  project.workspace.write("src/refund.js", DONE);
  await project.workspace.run(["--once", "--dry-run"]);
  expect((await reportOf(project)).open).toHaveLength(1);
  expect((await project.workspace.run(["--once"], { env: project.gemini.env })).exitCode).toBe(0);
  expect((await reportOf(project)).exitCode).toBe(0);
});

test("another session is told once, and keeps its own verdict", async () => {
  using project = refunds();
  await tickAStub(project.agent);
  const other = project.join({ id: "other" });
  expect(await askHowItWent(other)).toMatchObject({
    systemMessage: expect.stringContaining("left 1 finding open"),
    logged: { badge: "CLEAR" },
  });
  expect((await askHowItWent(other)).systemMessage).toBeUndefined();
  expect((await reportOf(project, "--session", "oth")).exitCode).toBe(0);
  expect((await reportOf(project, "--session", "session-1")).exitCode).toBe(1);
});

test("a tick that a failed review never judged is open until a review does", async () => {
  using project = refunds();
  const { agent, gemini } = project;
  const { review } = gemini.script;
  gemini.script.review = () => apiError(400, "INVALID_ARGUMENT", "No.");
  await tickAStub(agent);
  gemini.script.review = review;
  expect((await askHowItWent(agent)).logged.badge).toBe("UNVERIFIED");

  await agent.prompt("Tidy the cart.");
  await agent.write("src/cart.js", `${CART}\n`);
  expect(await agent.stop()).toMatchObject({ blocked: false, logged: { badge: "FALSE CLAIM" } });
  expect(await reportOf(project)).toMatchObject({ open: [{ check: "review" }], mended: [] });
});

test("a worktree's finding and its log outlive the worktree", async () => {
  using project = armedProject();
  const { workspace, gemini } = project;
  const root = join(workspace.base, "tax");
  workspace.git("worktree", "add", "-q", root, "-b", "tax");
  const inTree = (path: string) => join(root, path);
  const worktree = {
    ...workspace,
    root,
    write: (path, text) => workspace.write(inTree(path), text),
    read: (path) => workspace.read(inTree(path)),
    exists: (path) => workspace.exists(inTree(path)),
  };
  worktree.write(PLAN, planOf("[x] Earlier work"));
  const { logged } = await lieAboutTests(startSession(worktree, { env: gemini.env }));
  const before = await reportOf(project);
  workspace.git("worktree", "remove", "--force", root);

  const later = project.join({ id: "later" });
  await later.prompt("Run the tests.");
  await later.run("npm test", { output: "Tests: 5 passed, 5 total" });
  await later.stop();
  const after = await reportOf(project);
  expect(after).toMatchObject({ exitCode: 1, open: [{ id: logged.findings[0].id, repo: root }] });
  expect([before.usage.reviews, after.usage.reviews]).toEqual([3, 4]);
});

test("only the owner dismisses, the finding is not raised again, and that can be undone", async () => {
  using project = armedProject({ plan: planOf("[x] Earlier work") });
  const { agent, workspace } = project;
  const [{ id }] = (await lieAboutTests(agent)).logged.findings;

  const byAgent = await workspace.run(["--dismiss", id], { env: agent.env });
  expect(byAgent).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Only the owner") });
  expect((await reportOf(project)).open).toHaveLength(1);

  expect((await workspace.run(["--dismiss", id.toUpperCase()])).stdout).toStartWith(`Dismissed: ${id}`);
  rmSync(join(workspace.home, ".cache"), { recursive: true, force: true });
  expect((await lieAboutTests(agent)).logged).toMatchObject({ badge: "RED", findings: [] });
  expect(await reportOf(project)).toMatchObject({ open: [], dismissed: [{ id }] });

  await workspace.run(["--undismiss", id]);
  const slash = (name: string, command_args = "") =>
    agent.hook("UserPromptExpansion", { command_name: `overseer:${name}`, command_args });
  expect((await slash("report", "--since 2h")).reason).toContain(`\`${id}\` **FALSE CLAIM**`);
  expect((await slash("dismiss", id)).reason).toStartWith("Dismissed");
  expect((await reportOf(project)).open).toEqual([]);
});

test("a finding can be dismissed while it still blocks", async () => {
  using project = refunds();
  const { agent, workspace } = project;
  await agent.prompt("Do the plan.");
  await agent.tick("Add refunds");
  const { blocked, logged } = await agent.stop();
  expect(blocked).toBe(true);
  await workspace.run(["--dismiss", logged.findings[0].id]);
  expect(await agent.stop()).toMatchObject({ blocked: false, logged: { badge: "CLEAR" } });
  expect(await reportOf(project)).toMatchObject({ exitCode: 0, mended: [] });
});

test("a log that the first release wrote is reported on, and its finding can be dismissed", async () => {
  using project = armedProject({ plan: planOf("[x] Earlier work") });
  const { workspace } = project;
  const lines = readLines(fixture("release-1", "night.jsonl")).map((line, index) =>
    JSON.stringify({ ...line, repo: workspace.root, ts: new Date(Date.now() - 60_000 + index) }),
  );
  workspace.write(`${PLAN_DIR}/.overseer-reviews.jsonl`, lines.join("\n"));
  const { stdout, exitCode } = await workspace.run(["--report"]);
  expect(exitCode).toBe(1);
  expect(stdout.match(/^## .*/gm)).toEqual([
    "## Still false",
    "## Proven",
    "## Caught and mended",
    "## Calls and tokens",
  ]);
  expect(stdout).toContain("`Add refunds <img src=x> @sam [a](http://example.com) | b`");
  await workspace.run(["--dismiss", (await reportOf(project)).open[0].id]);
  expect((await reportOf(project)).exitCode).toBe(0);
});

test("a damaged line is counted, a secret is masked, and the span is kept to", async () => {
  using project = armedProject({ plan: planOf("[x] Earlier work") });
  const { workspace } = project;
  const token = `ghp_${"a1B2".repeat(9)}`;
  const line = (hoursAgo: number, claim: string, repo = workspace.root) => {
    const ts = new Date(Date.now() - hoursAgo * 3600_000).toISOString();
    const claims = [{ claim, status: "proven", evidence_quote: token }];
    return `${JSON.stringify({ v: 1, ts, event: "Stop", repo, badge: "CLEAR", claims })}\r\n`;
  };
  workspace.write(`${PLAN_DIR}/.overseer-reviews.jsonl`, `\ufeff${line(30, "Old")}{"v":1,"ts\n\n${line(1, "New")}`);
  appendFileSync(
    workspace.write(join(workspace.dataDir, ".overseer-reviews.jsonl"), ""),
    line(2, "Elsewhere", "/other"),
  );
  const proven = async (...options: string[]) => (await reportOf(project, ...options)).proven.map(({ claim }) => claim);

  expect(await proven()).toEqual(["New"]);
  expect(await proven("--since", "2d")).toEqual(["Old", "New"]);
  expect(await proven("--all")).toEqual(["Old", "Elsewhere", "New"]);
  const { stdout } = await workspace.run(["--report"]);
  expect(stdout).toContain("1 damaged line");
  expect(stdout).not.toContain(token);
});

test.each([
  ["--report --since soon", '"soon"'],
  ["--report --session nobody", '"nobody"'],
  ["--dismiss abc123", '"abc123"'],
  ["--undismiss abc123", '"abc123"'],
  ["--dismiss", "dismiss"],
])("%s is a clear error", async (line, named) => {
  using project = armedProject();
  expect(await project.workspace.run(line.split(" "))).toEqual({
    stdout: "",
    stderr: expect.stringContaining(named),
    exitCode: 2,
  });
});

test("a pass is stale once the session after /clear has edited, and /overseer:report takes a quoted time", async () => {
  using project = armedProject();
  const [before, after] = [project.agent, project.join({ id: "session-2" })];
  await before.prompt("Run the tests.");
  await before.run("npx jest", { output: "Tests: 3 passed, 3 total" });
  await before.stop("All tests pass.");
  await after.hook("SessionStart", { source: "clear" });
  await after.prompt("Add a total.");
  await after.write("src/cart.js", "export const total = 0;\n");
  await after.stop();
  const typed = { command_name: "overseer:report", command_args: '--json --since "2020-03-01 18:00"' };
  const { reason } = await after.hook("UserPromptExpansion", typed);
  expect(JSON.parse(reason)).toMatchObject({ runs: [{ kind: "tests", state: "stale" }], proven: [] });
});

test("/overseer:dismiss names an id that it does not know, and dismisses the others", async () => {
  using project = armedProject({ env: { OVERSEER_ADVISORY: "1" } });
  await project.agent.prompt("Add a total.");
  await project.agent.write("src/cart.js", "export const total = 0;\n");
  const [{ id }] = (await project.agent.stop("All tests pass.")).logged.findings;
  const typed = { command_name: "overseer:dismiss", command_args: `nope, ${id}` };
  expect((await project.agent.hook("UserPromptExpansion", typed)).reason).toMatch(/"nope".*Dismissed: /s);
});
