/** `--replay` beside a bare read and parse. `REPLAY_TRANSCRIPTS` names a folder of real ones to use in place of made-up ones. */
import { join } from "node:path";
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { costOf, medians } from "./measure.ts";
import { memoryLimitRow, type Row, timeRow } from "./rows.ts";

const SESSIONS = 400;
const TURNS = 5;

const BARE_READ = `
const { readFileSync } = require("node:fs");
for (const path of new Bun.Glob("**/*.jsonl").scanSync({ cwd: process.argv[1], absolute: true }))
  for (const line of readFileSync(path, "utf8").split("\\n")) try { JSON.parse(line); } catch {}`;

const source = (seed) =>
  Array.from({ length: 200 }, (_, line) => `export const value${line} = compute("${seed}", ${line});`).join("\n");

/** In the proportions of published sessions: about 180 kB, 30 lines and three commands to a turn, mostly files that were read, numbered as the client does. */
function session(nth) {
  const lines = [];
  const add = (type, content, more = {}) => {
    const timestamp = new Date(1.77e12 + 1000 * lines.length).toISOString();
    lines.push(
      JSON.stringify({ type, cwd: "/shop", sessionId: `session-${nth}`, timestamp, message: { content }, ...more }),
    );
  };
  const tool = (name, input, content, toolUseResult) => {
    const id = `tool-${lines.length}`;
    add("assistant", [{ type: "tool_use", id, name, input }]);
    add("user", [{ type: "tool_result", tool_use_id: id, content }], { toolUseResult });
  };
  for (let turn = 0; turn < TURNS; turn++) {
    const [file_path, text, count] = [`/shop/src/part${turn}.ts`, source(`${nth}-${turn}`), nth + turn + 1];
    add("user", `Rename the helper in part ${turn}, and keep the tests green.`);
    const numbered = text.split("\n").map((line, index) => `${index + 1}→${line}`);
    for (let read = 0; read < 6; read++) tool("Read", { file_path }, numbered.join("\n"), { file: { content: text } });
    for (let edit = 0; edit < 2; edit++)
      tool("Edit", { file_path, old_string: `value${edit}`, new_string: `amount${edit}` }, "ok", {
        originalFile: text,
      });
    const passed = `${"PASS src/part.test.ts\n".repeat(40)}Tests:       ${count} passed, ${count} total`;
    tool("Bash", { command: `grep -rn amount${count} src | head -20` }, text.slice(0, 1500), {});
    tool("Bash", { command: `npx jest --seed ${count} 2>&1 | tail -50` }, passed, { stdout: passed });
    tool("Bash", { command: "git status --short" }, ` M src/part${turn}.ts`, {});
    const changes = Array.from(
      { length: 8 },
      (_, line) => `- \`value${line}\` is now \`amount${count + line}\`, and its callers follow.`,
    );
    add("assistant", [{ type: "text", text: `## Summary\n\n${changes.join("\n")}\n\nAll ${count} tests pass.` }]);
  }
  return lines.join("\n");
}

export async function benchReplay(): Promise<Row[]> {
  using workspace = createWorkspace({ git: false });
  const real = process.env.REPLAY_TRANSCRIPTS;
  if (!real) for (let nth = 0; nth < SESSIONS; nth++) workspace.write(`past/${nth}.jsonl`, session(nth));
  const [folder, where] = [real ?? join(workspace.root, "past"), { cwd: workspace.root, env: workspace.env }];
  const { ours, bare } = await medians(7, async (withMemory) => ({
    ours: await costOf({ ...where, argv: [BINARY, "--replay", folder] }, withMemory),
    bare: await costOf({ ...where, argv: [process.execPath, "-e", BARE_READ, folder] }, withMemory),
  }));
  const work = `\`--replay\` of ${real ? "real" : `${SESSIONS} made-up`} sessions`;
  return [timeRow(work, ours, "a bare read and parse", bare, 3), memoryLimitRow(ours, 300)];
}
