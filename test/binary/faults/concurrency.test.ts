import { expect, test } from "bun:test";
import { join } from "node:path";
import { armedProject } from "../../helpers/armed-project.ts";
import { breachOf } from "../../helpers/gemini.ts";
import { PLAN_DIR, readLines } from "../../helpers/session.ts";
import { cartProject, falseTurn, RULE, someCode } from "./troubled-project.ts";

const atOnce = (count, start) => Promise.all(Array.from({ length: count }, (_, n) => start(n)));

test("50 hooks at once tear no log line, and spend each budget exactly", async () => {
  const script = { rules: breachOf([RULE, "console.log(cart)"]) };
  using project = cartProject({ files: { "CLAUDE.md": `- ${RULE}\n` }, script });
  const { agent, workspace } = project;
  await falseTurn(agent);
  const write = (n) => ({
    tool_name: "Write",
    tool_input: { file_path: `src/new${n}.js`, content: `${someCode(`new${n}`)}console.log(cart);\n` },
  });
  const [stops, edits, notices] = await Promise.all([
    atOnce(20, () => agent.hook("Stop", { stop_hook_active: true })),
    atOnce(15, (n) => agent.hook("PostToolUse", write(n))),
    atOnce(15, () => agent.hook("Notification", { message: "May I? ".repeat(200) })),
  ]);
  const count = (outputs, field) => outputs.filter((output) => output[field]).length;
  expect([count(stops, "decision"), count(stops, "systemMessage")]).toEqual([2, 1]);
  expect(count(edits, "decision")).toBe(2);
  expect(count(notices, "terminalSequence")).toBe(1);
  const lines = Object.groupBy(readLines(join(workspace.root, PLAN_DIR, ".overseer-reviews.jsonl")), (l) => l.event);
  expect([lines.Stop.length, lines.Notification.length]).toEqual([20, 15]);
}, 120_000);

test("hooks that meet on a fresh machine agree on one store", async () => {
  using project = armedProject();
  const outputs = await atOnce(20, () => project.agent.hook("Notification", { message: "May I?" }));
  expect(outputs.filter(({ terminalSequence }) => terminalSequence)).toHaveLength(1);
  expect(project.agent.log()).toHaveLength(20);
}, 120_000);
