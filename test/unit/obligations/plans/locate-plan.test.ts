import { expect, test } from "bun:test";
import { mkdirSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { listPlanDirectories, locatePlan } from "../../../../src/obligations/plans/locate-plan.ts";
import { isPlanningPath, planDirectoryOf } from "../../../../src/obligations/plans/plan-files.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";

function project(name = "project") {
  const workspace = createWorkspace({ name, git: false });
  return {
    ...workspace,
    plan(folder, seconds = 1000) {
      const directory = dirname(workspace.write(join(folder, "task_plan.md"), "- [ ] Work\n"));
      utimesSync(directory, seconds, seconds);
      return directory;
    },
    locate: (env = {}, directories = [workspace.root]) => locatePlan({ directories, env }),
  };
}

test("PLAN_ID beats the pointer, which beats the newest slug, which beats the root plan", () => {
  using w = project();
  expect(w.locate()).toBeNull();
  w.plan("");
  expect(w.locate()).toBe(w.root);
  const [first, second, third] = [w.plan(".planning/a", 10), w.plan(".planning/b", 30), w.plan(".planning/c", 20)];
  expect(w.locate()).toBe(second);
  w.write(".planning/.active_plan", "c\n");
  expect(w.locate()).toBe(third);
  expect(w.locate({ PLAN_ID: "a" })).toBe(first);
  expect(listPlanDirectories(w.root)).toEqual([first, second, third, w.root]);
});

test("within one second, the first name is the newest", () => {
  using w = project();
  w.plan(".planning/b", 50.9);
  const first = w.plan(".planning/a", 50.1);
  expect(w.locate()).toBe(first);
});

test.each(["gone", "../..", "a/b", "", "x".repeat(400)])("a bad or dangling id falls through (%#)", (id) => {
  using w = project();
  w.plan("");
  const slug = w.plan(".planning/real");
  w.write(".planning/.active_plan", id);
  expect(w.locate({ PLAN_ID: id })).toBe(slug);
});

test("a pinned directory with no plan in it leads to the root plan, never to another slug", () => {
  using w = project();
  w.plan(".planning/other");
  mkdirSync(join(w.root, ".planning/empty"));
  expect(w.locate({ PLAN_ID: "empty" })).toBeNull();
  w.plan("");
  expect(w.locate({ PLAN_ID: "empty" })).toBe(w.root);
});

test("the project directory is tried before the git root, and PWF_PLAN_ROOT replaces both", () => {
  using w = project();
  const directories = [join(w.root, "app"), w.root];
  w.plan("");
  expect(w.locate({}, directories)).toBe(w.root);
  const [app, pinned] = [w.plan("app"), w.plan("elsewhere")];
  expect(w.locate({}, directories)).toBe(app);
  expect(w.locate({ PWF_PLAN_ROOT: pinned }, directories)).toBe(pinned);
  expect(w.locate({ PWF_PLAN_ROOT: join(w.root, "gone") }, directories)).toBeNull();
});

test("scenario 25: a pointer saved on Windows works under a path with a space and an umlaut", () => {
  using w = project("Jörg Müller");
  const older = w.plan(".planning/2026-01-02-export", 10);
  w.plan(".planning/newer", 20);
  w.write(".planning/.active_plan", "\ufeff2026-01-02-export\r\n");
  expect(w.locate()).toBe(older);
});

test("a slug that links out of the project, or to itself, is refused", () => {
  using w = project();
  w.write(".planning/.active_plan", "out");
  symlinkSync(w.plan("../outside"), join(w.root, ".planning/out"), "junction");
  symlinkSync(join(w.root, ".planning/loop"), join(w.root, ".planning/loop"), "junction");
  expect(w.locate()).toBeNull();
});

test("a written file belongs to a plan only if it is one of the three, with task_plan.md beside it", () => {
  using w = project();
  const slug = w.plan(".planning/a");
  const names = ["task_plan.md", "findings.md", "progress.md", "notes.md"];
  expect(names.map((name) => planDirectoryOf(join(slug, name)))).toEqual([slug, slug, slug, null]);
  expect(planDirectoryOf(join(w.root, "docs", "progress.md"))).toBeNull();
});

test.each([
  [".planning/a/anything.txt", [], true],
  ["app/.planning/.active_plan", [], true],
  [".overseer-on", [], true],
  [".overseer-exempt", [], true],
  ["app/.overseer-reviews.jsonl", [], true],
  ["progress.md", [""], true],
  ["handover.md", [""], true],
  ["app/findings.md", ["app"], true],
  [".plan-attestation", [""], true],
  ["ledger-main.jsonl", [""], true],
  ["task_plan.md.tmp.412", [""], true],
  ["progress.md", [], false],
  ["docs/progress.md", [""], false],
  ["README.md", [""], false],
  ["src/capacity.planning/model.ts", [""], false],
])("%s with plans in %j is bookkeeping: %p", (path, planDirs, answer) => {
  expect(isPlanningPath(path, planDirs)).toBe(answer);
});
