/** Run by storage.test.ts, with the temporary directory on a small file system of its own. */
import { expect, test } from "bun:test";
import { readdirSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PLAN_DIR } from "../../helpers/session.ts";
import { cartProject, falseTurn, honestTurn, ownersDraft, RULED } from "./troubled-project.ts";

const disk = statfsSync(tmpdir());
const DISK_BYTES = disk.blocks * disk.bsize;
if (DISK_BYTES > 64 * 1024 * 1024) throw new Error("These cases fill the disk, and this one is not a small one.");

/** Until it is disposed of, the binary finds no free block. The test itself can still write between hooks. */
function fullDisk(workspace) {
  const { run } = workspace;
  const ballast = join(tmpdir(), "ballast");
  workspace.run = (...args) => {
    expect(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES))).toThrow("ENOSPC");
    return run(...args).finally(() => rmSync(ballast));
  };
  return { [Symbol.dispose]: () => void Object.assign(workspace, { run }) };
}

test("a false tick is blocked once, the owner is told, and all is well when there is room again", async () => {
  using project = cartProject();
  const { agent, workspace } = project;
  {
    using _ = fullDisk(workspace);
    await agent.hook("SessionStart", { source: "startup" });
    await falseTurn(agent);
    const first = await agent.stop();
    expect(first.reason).toContain('Ticked "Add a total"');
    expect(first.systemMessage).toMatch(/log could not be written.*no space/);
    expect(first.systemMessage).toMatch(/state could not be saved.*full/);
    expect((await agent.stop()).blocked).toBe(false);
  }
  await honestTurn(agent);
  expect((await agent.stop()).logged.badge).toBe("CLEAR");
});

test.each(["before the prompt", "during the turn"])(
  "filled %s, it blames nobody for the owner's lines",
  async (when) => {
    using project = cartProject(RULED);
    const { agent, workspace } = project;
    await agent.prompt("What is a cart?");
    await agent.stop("A list.");
    ownersDraft(workspace);
    if (when === "before the prompt") fullDisk(workspace);
    await honestTurn(agent);
    if (when === "during the turn") fullDisk(workspace);
    expect((await agent.stop()).reason).toBeUndefined();
  },
);

test("a handover, a key and Claude Code's settings stay as they were", async () => {
  using project = cartProject();
  const { agent, workspace } = project;
  const settings = workspace.write(join(workspace.claudeDir, "settings.json"), '{ "model": "opus" }\n');
  await agent.hook("PreCompact", { trigger: "manual" });
  await workspace.run(["--set-key"], { stdin: "first-key-0123456789" });
  const kept = [join(PLAN_DIR, "handover.md"), join(workspace.dataDir, ".key"), settings];
  const before = kept.map(workspace.read);

  using _ = fullDisk(workspace);
  await agent.hook("PreCompact", { trigger: "auto" });
  for (const flag of ["--set-key", "--install-hooks"]) {
    const { exitCode, stderr } = await workspace.run([flag], { stdin: "second-key-0123456789" });
    expect([exitCode > 0, stderr]).toEqual([true, expect.stringContaining("no space")]);
  }
  expect(kept.map(workspace.read)).toEqual(before);
  expect(readdirSync(workspace.base, { recursive: true }).filter((path) => /\.tmp\.|\.bak/.test(path))).toEqual([]);
});
