import { Database } from "bun:sqlite";
import { describe, expect, test } from "bun:test";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { CART } from "../../helpers/armed-project.ts";
import { testWhere } from "../../helpers/real-client.ts";
import { PLAN, PLAN_DIR, readLines } from "../../helpers/session.ts";
import { CHECKOUT } from "../../helpers/workspace.ts";
import {
  canObeyModes,
  cartProject,
  falseTurn,
  filesBelow,
  honestTurn,
  obeyModes,
  ownersDraft,
  RULED,
  stateFile,
  TICKED,
  TOTAL,
} from "./troubled-project.ts";

const modesTest = testWhere(canObeyModes, "file modes cannot be made to bind here");
const canMount = Bun.which("unshare") !== null && Bun.spawnSync(["unshare", "-rm", "true"]).success;

/** Declare it with `using`, which gives the owner's rights back. */
function chmod(mode, path) {
  Bun.spawnSync(["chmod", "-R", mode, path]);
  return { [Symbol.dispose]: () => void Bun.spawnSync(["chmod", "-R", "u+rwX", path]) };
}

testWhere(canMount, "a mount namespace cannot be made")("on a full disk", async () => {
  const disk = mkdtempSync(join(tmpdir(), "overseer-disk-"));
  const script = 'mount -t tmpfs -o size=8m small "$0" && TMPDIR="$0" exec "$@"';
  const cases = [process.execPath, "test", "--timeout=60000", "./test/binary/faults/full-disk.cases.ts"];
  const child = Bun.spawn(["unshare", "-rm", "sh", "-c", script, disk, ...cases], { cwd: CHECKOUT, stderr: "pipe" });
  const [report, exitCode] = await Promise.all([child.stderr.text(), child.exited]);
  rmSync(disk, { recursive: true });
  expect(exitCode, report).toBe(0);
});

modesTest("a read-only repository is reviewed, and its log and handover are kept elsewhere", async () => {
  using project = cartProject();
  const { workspace, agent } = project;
  obeyModes(workspace);
  await falseTurn(agent);
  using _ = chmod("a-w", workspace.root);
  expect((await agent.stop()).reason).toContain('Ticked "Add a total"');
  expect(readLines(join(workspace.dataDir, ".overseer-reviews.jsonl"))).toMatchObject([{ badge: "FALSE CLAIM" }]);
  await agent.hook("PreCompact", { trigger: "auto" });
  const { hookSpecificOutput } = await agent.hook("SessionStart", { source: "compact" });
  expect(hookSpecificOutput.additionalContext).toContain("FALSE CLAIM");
});

modesTest("with an unwritable home a false tick is blocked once, and the owner hears why not twice", async () => {
  using project = cartProject();
  const { workspace, agent } = project;
  obeyModes(workspace);
  agent.record("system", "");
  using _ = chmod("a-w", workspace.home);
  chmod("u+w", agent.transcript);
  await falseTurn(agent);
  expect((await agent.stop()).blocked).toBe(true);
  const second = await agent.stop();
  expect(second).toMatchObject({ blocked: false, logged: { badge: "FALSE CLAIM" } });
  expect(second.systemMessage).toMatch(/state could not be saved.*overseer.*denied/i);
});

modesTest("state that has turned read-only still tells the owner's lines from the agent's", async () => {
  using project = cartProject(RULED);
  const { workspace, agent } = project;
  obeyModes(workspace);
  ownersDraft(workspace);
  await honestTurn(agent);
  using _ = chmod("a-w", dirname(stateFile(workspace)));
  expect(await agent.stop()).toMatchObject({ blocked: false, logged: { rule_findings: [], verdict: "on_track" } });
});

modesTest("a plan or a rule file that may not be read is named, and the turn is not called clean", async () => {
  for (const path of [PLAN, "CLAUDE.md"]) {
    using project = cartProject(RULED);
    obeyModes(project.workspace);
    await honestTurn(project.agent);
    using _ = chmod("a-r", join(project.workspace.root, path));
    const stop = await project.agent.stop();
    expect(stop).toMatchObject({ blocked: false, logged: { badge: "FAILED" } });
    expect(stop.systemMessage).toContain(`${path} could not be read`);
  }
});

describe("state that is damaged during a turn", () => {
  const sql = (statement) => (path) => {
    using database = new Database(path);
    database.run(statement);
  };
  const snapshots = (path) => join(dirname(path), "snapshots");
  test.each([
    ["overwritten", (path) => writeFileSync(path, "garbage ".repeat(4000))],
    ["cut short", (path) => truncateSync(path, 5000)],
    ["zeroed past its first page", (path) => writeFileSync(path, readFileSync(path).fill(0, 4096))],
    ["left with a stray journal", (path) => writeFileSync(`${path}-journal`, "garbage ".repeat(4000))],
    ["deleted", (path) => rmSync(dirname(path), { recursive: true })],
    ["filled with values of another shape", sql(`UPDATE state SET value = '{"turn":7'`)],
    ["laid out by another program", sql("DROP TABLE state; CREATE TABLE state (other TEXT)")],
    ["with torn snapshots", (path) => void filesBelow(snapshots(path)).map((file) => truncateSync(file, 9))],
  ])("%s, still catches a false tick within its budget, and clears the fix", async (_, damage) => {
    using project = cartProject();
    const { agent, workspace } = project;
    workspace.write("src/cart.js", `${CART}// a draft\n`);
    await falseTurn(agent);
    damage(stateFile(workspace));
    expect([(await agent.stop()).blocked, (await agent.stop()).blocked]).toEqual([true, true]);
    await agent.run("node edit.js", { writes: { "src/cart.js": TOTAL } });
    expect((await agent.stop("Added.")).logged.badge).toBe("CLEAR");
  });

  test("does not lay the owner's own lines at the agent's door", async () => {
    using project = cartProject(RULED);
    const { agent, workspace } = project;
    ownersDraft(workspace);
    await honestTurn(agent);
    rmSync(dirname(stateFile(workspace)), { recursive: true });
    expect(await agent.stop()).toMatchObject({ blocked: false, logged: { rule_findings: [] } });
  });
});

test("a log that ends in half a line, or is not a file, costs no later line", async () => {
  using project = cartProject();
  const { agent, workspace } = project;
  const log = join(workspace.root, PLAN_DIR, ".overseer-reviews.jsonl");
  workspace.write(PLAN, TICKED);
  appendFileSync(log, '{"v":1,"ts":"20');
  await agent.hook("Notification", { message: "First" });
  expect(JSON.parse(readFileSync(log, "utf8").split("\n")[1]).summary).toBe("First");
  rmSync(log);
  mkdirSync(log);
  await agent.hook("Notification", { message: "Second" });
  expect(readLines(join(workspace.dataDir, ".overseer-reviews.jsonl"))).toMatchObject([{ summary: "Second" }]);
});
