import { expect, test } from "bun:test";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "../../../../src/base/storage/store.ts";
import { openExcusals } from "../../../../src/cli/watcher/excusals.ts";
import { readExemptions } from "../../../../src/obligations/rulebook/exemptions.ts";
import { ownerExcusals } from "../../../../src/session/arming/owner-actions.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";
import { NO_FLOATS, NO_LOGGING } from "./records.ts";

function excusing(env = {}) {
  const workspace = createWorkspace();
  const store = openStore(join(workspace.base, "cache"));
  return { ...workspace, ...openExcusals(store, env), atOnce: () => ownerExcusals(store, workspace.root) };
}

test("excusals are undone in turn, and what stood before them stays", () => {
  using project = excusing();
  const before = `${NO_LOGGING} only in tests\r\n`;
  project.write(".overseer-exempt", before);
  expect(project.add(project.root, [NO_LOGGING, NO_FLOATS]).text).toStartWith("Excused 1 rule.");
  expect(project.add(project.root, [NO_FLOATS]).text).toStartWith("Already excused");
  expect(project.atOnce()).toContain(NO_FLOATS);
  project.undo();
  expect(project.read(".overseer-exempt")).toBe(before);
  expect(project.atOnce()).not.toContain(NO_FLOATS);
  expect(project.undo().text).toStartWith("Nothing to undo");
});

test("a watcher started from inside Claude Code cannot change the running turn", () => {
  using project = excusing({ CLAUDECODE: "1" });
  expect(project.add(project.root, [NO_FLOATS]).text).toContain("from your next prompt");
  expect(readExemptions(project.root)).toEqual([NO_FLOATS]);
  expect(project.atOnce()).toEqual([]);
});

test("a log's hash and directory are not taken on trust", () => {
  using project = excusing();
  expect(project.add(project.root, ["", `${NO_FLOATS}\nmore`]).text).toContain("no valid hash");
  for (const repo of [project.home, "", "."]) expect(project.add(repo, [NO_FLOATS]).text).toContain("no project");
  expect([".", project.home].some((dir) => project.exists(join(dir, ".overseer-exempt")))).toBe(false);
});

test("a list that cannot be written is reported", () => {
  using project = excusing();
  mkdirSync(join(project.root, ".overseer-exempt"));
  expect(project.add(project.root, [NO_FLOATS]).text).toMatch(/^Not excused: .*not a regular file/);
});
