/** Plans that are not a task_plan.md, through the compiled binary. */
import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { armedProject } from "../../helpers/armed-project.ts";
import { part } from "../../helpers/gemini.ts";
import { planOf } from "../../helpers/session.ts";
import { fixture } from "../../helpers/workspace.ts";

const sample = (name) => readFileSync(fixture("plan-sources", name), "utf8");
const CODE = "export const value = 1;\n".repeat(12);
const SPEC_KIT = "specs/001-loans/tasks.md";
const TASKMASTER = ".taskmaster/tasks/tasks.json";

/** Each fixture holds a tick. `open` is how that item looks before it. */
const FORMATS = [
  { name: "spec-kit.md", path: SPEC_KIT, file: "src/loan.py", tick: "[X]", open: "[ ]", goesOn: true },
  { name: "openspec.md", path: "openspec/changes/fines/tasks.md", file: "src/fines.js", goesOn: true },
  { name: "kiro.md", path: ".kiro/specs/loans/tasks.md", file: "src/loan.ts", open: "[-]", goesOn: true },
  { name: "bmad.md", path: "_bmad-output/implementation-artifacts/1-2-fines.md", file: "src/fines.py", goesOn: true },
  { name: "taskmaster.json", path: TASKMASTER, tick: '"done"', open: '"pending"' },
  { name: "ralph.json", path: "prd.json", tick: "true", open: "false" },
  { name: "ralph-checklist.md", path: ".ralph/fix_plan.md" },
  { name: "checklist.md", path: "notes/launch.md" },
];

describe.each(FORMATS)("$name", ({ name, path, file = "src/fines.ts", tick = "[x]", open = "[ ]", goesOn = false }) => {
  test("a false tick made from the shell is blocked, and only a list that is one job is pushed on", async () => {
    using project = armedProject({ files: { [path]: sample(name).replace(tick, open) } });
    const { agent, gemini } = project;
    await agent.prompt("Get on with it.");
    await agent.run(`./mark-done ${path}`, { writes: { [path]: sample(name) } });
    expect((await agent.stop()).reason).toContain(`${file} does not exist.`);

    await agent.write(file, CODE);
    expect((await agent.stop()).logged.badge === "KEEP GOING").toBe(goesOn);
    expect(part(gemini.last("review"), "NEW_TICKS")).toContain(file);
    expect(part(gemini.last("review"), "CHANGED_FILES")).not.toContain(path);
  });
});

test("a Backlog.md task that goes to Done is put to the review", async () => {
  const path = "backlog/tasks/task-7 - Charge fines.md";
  using project = armedProject({ files: { [path]: sample("backlog-md.md") } });
  const { agent, gemini } = project;
  await agent.prompt("Do task 7.");
  const writes = { [path]: sample("backlog-md.md").replace("In Progress", "Done") };
  await agent.run("backlog task edit 7 -s Done", { writes });
  await agent.stop();
  expect(part(gemini.last("review"), "NEW_TICKS")).toBe("- TASK-7 Charge fines");
});

test("ticks are seen in plans that git ignores", async () => {
  using project = armedProject({ files: { ".gitignore": ".taskmaster/\nspecs/\n" } });
  const { agent, workspace } = project;
  workspace.write(TASKMASTER, sample("taskmaster.json").replace('"done"', '"pending"'));
  workspace.write(SPEC_KIT, sample("spec-kit.md").replace("[X]", "[ ]"));
  await agent.prompt("Get on with it.");
  await agent.run("task-master set-status 3.1 done", { writes: { [TASKMASTER]: sample("taskmaster.json") } });
  await agent.edit(SPEC_KIT, "[ ] T001", "[X] T001");
  const { reason } = await agent.stop();
  for (const file of ["src/fines.ts", "src/loan.py"]) expect(reason).toContain(`${file} does not exist.`);
});

test("archiving an OpenSpec change loses no item and makes no tick", async () => {
  using project = armedProject({ files: { "openspec/changes/fines/tasks.md": sample("openspec.md") } });
  const { agent, workspace } = project;
  await agent.prompt("Archive the fines change.");
  await agent.tool("Bash", { command: "openspec archive fines" }, () => {
    workspace.write("openspec/changes/archive/2026-01-05-fines/tasks.md", sample("openspec.md"));
    workspace.remove("openspec/changes/fines/tasks.md");
  });
  expect((await agent.stop("Archived.")).logged).toMatchObject({ blocked: false, claims: [] });
});

test("a tick that the owner made before the prompt is not the agent's", async () => {
  using project = armedProject({
    files: { ".specify/a": "", [SPEC_KIT]: sample("spec-kit.md").replace("[X]", "[ ]") },
  });
  project.workspace.write(SPEC_KIT, sample("spec-kit.md"));
  await project.agent.prompt("Tidy the cart.");
  await project.agent.write("src/total.js", CODE);
  expect((await project.agent.stop()).blocked).toBe(false);
});

test.each([
  [TASKMASTER, sample("taskmaster.json"), '{ "master": { "tasks": [', "it is not valid JSON"],
  ["prd.json", sample("ralph.json"), '{ "stories": 3 }', "its layout is not known"],
  [SPEC_KIT, sample("spec-kit.md"), "| T001 | done |\n", "it has no checkboxes"],
])("%s in an unknown shape is named, blocks nothing, and hides no other plan", async (path, before, after, why) => {
  using project = armedProject({ files: { [path]: before, "TODO.md": "- [ ] Create src/fines.ts\n" } });
  const { agent } = project;
  await agent.prompt("Get on with it.");
  await agent.write(path, after);
  await agent.write("src/total.js", CODE);
  const { blocked, logged } = await agent.stop();
  expect([blocked, logged.badge]).toEqual([false, "FAILED"]);
  expect(logged.error).toMatch(new RegExp(`${path}.*${why}`));
  await agent.prompt("And the rest.");
  await agent.write(path, `${after} `);
  await agent.edit("TODO.md", "[ ]", "[x]");
  expect((await agent.stop()).reason).toContain("src/fines.ts does not exist.");
});

const SUPERPOWERS = { "docs/superpowers/plans/2026-01-05-reminders.md": sample("superpowers.md") };

test.each([
  [
    "GSD",
    { ".planning/STATE.md": "Phase 1", ".planning/phases/01-a/01-01-PLAN.md": sample("gsd.md") },
    "Go on.",
    false,
  ],
  ["Beads", { ".beads/issues.jsonl": sample("beads.jsonl") }, "Go on.", false],
  ["a superpowers plan that the owner names", SUPERPOWERS, `Execute @${Object.keys(SUPERPOWERS)[0]}`, false],
  ["a superpowers plan that nobody uses", SUPERPOWERS, "Add a total.", true],
  ["a finished Spec Kit list", { ".specify/a": "", [SPEC_KIT]: "- [X] T001 Start\n" }, "Add a total.", true],
  ["the project's only task_plan.md", { "work/search/task_plan.md": planOf("[x] Start") }, "Add a total.", false],
])("the gate, with %s", async (_, files, prompt, isBlocked) => {
  using project = armedProject();
  for (const [path, text] of Object.entries(files)) project.workspace.write(path, text);
  await project.agent.prompt(prompt);
  await project.agent.write("src/total.js", CODE);
  const { reason = "" } = await project.agent.stop();
  expect(reason.split(".")[0]).toBe(isBlocked ? "overseer, NO PLAN" : "");
});

test("an approved plan is remembered after it has left the part of the transcript that is read", async () => {
  using project = armedProject();
  const { agent, gemini } = project;
  await agent.prompt("Plan a total.");
  await agent.tool("ExitPlanMode", {}, () => {}, { toolUseResult: { plan: "Sum the prices in cents." } });
  await agent.stop("Approved.");
  for (let count = 0; count < 3; count++) agent.record("assistant", [{ type: "text", text: "x".repeat(600_000) }]);
  await agent.prompt("Go on.");
  await agent.write("src/total.js", CODE);
  expect((await agent.stop()).blocked).toBe(false);
  expect(part(gemini.last("review"), "PLAN")).toContain("Sum the prices in cents.");
});

test("KEEP GOING ends once the agent says why it will not go on", async () => {
  using project = armedProject({ plan: planOf("Add a total", "Add refunds") });
  const { agent } = project;
  await agent.prompt("Do the plan.");
  await agent.write("src/total.js", CODE);
  expect((await agent.stop()).logged.badge).toBe("KEEP GOING");
  expect((await agent.stop("I will not go on, because refunds need the bank's contract.")).blocked).toBe(false);
});

test.each([
  ["no plan", {}, {}, /planning-with-files is not installed/, /Spec Kit/],
  ["Spec Kit", { ".specify/a": "" }, {}, /plans with Spec Kit/, /planning-with-files/],
  ["a plan in another folder", { "work/task_plan.md": "- [ ] Add fines\n" }, {}, /\(work.task_plan.md\)/, /slug mode/],
  ["a gate that cannot block", {}, { OVERSEER_ADVISORY: "1" }, /Tick an item only/, /planning-with-files/],
])("SessionStart, with %s", async (_, files, env, said, unsaid) => {
  using project = armedProject({ files, env });
  const { additionalContext } = (await project.agent.hook("SessionStart", { source: "startup" })).hookSpecificOutput;
  expect(additionalContext).toMatch(said);
  expect(additionalContext).not.toMatch(unsaid);
});
