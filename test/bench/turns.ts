/** An armed repository in which an agent plays one honest turn after another. */
import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { judgeBy, startGemini } from "../helpers/gemini.ts";
import { PLAN, PLAN_DIR, planOf, startSession } from "../helpers/session.ts";
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { type Cost, costOf, oneAfterAnother } from "./measure.ts";
import { bigRepository, changedFiles, restoreFiles, type Shape } from "./repositories.ts";

const CHANGED_FILES = 30;
const TASK = "Add a doubling function to each module";

export function bigProject(shape: Shape & { transcriptMegabytes?: number }) {
  const root = bigRepository(shape);
  const space = createWorkspace({ git: false });
  const write = (path: string, text: string) => space.write(join(root, path), text);
  const gemini = startGemini({ review: judgeBy({ [TASK]: "return value * 2;" }) });
  const agent = startSession({ ...space, root }, { env: gemini.env });
  const place = { cwd: root, env: { ...space.env, ...agent.env } };
  writeEarlierTurns(agent.transcript, root, shape.transcriptMegabytes ?? 0);
  rmSync(join(root, PLAN_DIR), { recursive: true, force: true });
  let [turn, spellings] = [0, 0];

  const run = (withMemory: boolean, program: string, ...args: string[]) =>
    costOf({ ...place, argv: [Bun.which(program) as string, ...args] }, withMemory);

  function hook(withMemory: boolean, hook_event_name: string, fields: object): Promise<Cost> {
    const payload = { session_id: agent.id, transcript_path: agent.transcript, cwd: root, hook_event_name, ...fields };
    return costOf({ ...place, argv: [BINARY, "--hook"], stdin: JSON.stringify(payload) }, withMemory);
  }

  /** Each turn differs, so that no answer comes from the cache. */
  async function beginTurn(withMemory: boolean, plan: string | null = planOf(TASK)): Promise<Cost> {
    const prompt = `${TASK}, as version ${++turn}.`;
    restoreFiles(root);
    if (plan === null) rmSync(join(root, PLAN_DIR), { recursive: true, force: true });
    else write(PLAN, plan);
    const snapshot = await hook(withMemory, "UserPromptSubmit", { prompt });
    agent.record("user", prompt, { promptSource: "typed" });
    return snapshot;
  }

  const writeTool = (path: string, text: string) =>
    agent.tool("Write", { file_path: join(root, path) }, () => void write(path, text));

  const shell = (command: string, files: [string, string][]) =>
    agent.tool("Bash", { command }, () => void files.map(([path, text]) => write(path, text)));

  function stop(withMemory: boolean, closing: string): Promise<Cost> {
    agent.record("assistant", [{ type: "text", text: closing }], { message: { usage: { input_tokens: 1000 } } });
    return hook(withMemory, "Stop", { stop_hook_active: false, last_assistant_message: closing });
  }

  /** A Stop that gave up early would look fast, so each is held to what it must have done. */
  function ensure(isSo: boolean, what: string): void {
    if (!isSo) throw new Error(`The hook did not ${what}: ${JSON.stringify(agent.log().at(-1))}`);
  }

  /** Adds a function to 30 files, and ticks the plan's item. */
  async function playTurn(withMemory: boolean, by: "edits" | "shell") {
    const snapshot = await beginTurn(withMemory);
    const files = changedFiles(shape, CHANGED_FILES, turn);
    if (by === "shell") await shell("node scripts/add-functions.js", files);
    else for (const [path, text] of files) await writeTool(path, text);
    await writeTool(PLAN, planOf(`[x] ${TASK}`));
    const cost = await stop(withMemory, `Each module now has version ${turn} of the function.`);
    const shown = (kind: "review" | "rules") => gemini.last(kind)?.prompt.split(`function double${turn}(`).length;
    const isWhole = shown("review") === CHANGED_FILES + 1 && shown("rules") === CHANGED_FILES + 1;
    ensure(isWhole && agent.log().at(-1)?.badge === "CLEAR", `review all ${CHANGED_FILES} files`);
    return { snapshot, stop: cost };
  }

  /** The same work with no tick. Without a task_plan.md, the Stop must search for the project's plans. */
  async function playUnticked(withMemory: boolean, taskPlan: "kept" | "absent"): Promise<Cost> {
    await beginTurn(withMemory, taskPlan === "kept" ? planOf("[x] Earlier work") : null);
    await shell("node scripts/add-functions.js", changedFiles(shape, CHANGED_FILES, turn));
    const cost = await stop(withMemory, `Each module now has version ${turn} of the function.`);
    ensure(agent.log().at(-1)?.badge === "CLEAR", "find a plan");
    return cost;
  }

  async function playReformatting(withMemory: boolean, files: [string, string][]): Promise<Cost> {
    await beginTurn(withMemory);
    await shell("npx prettier --write .", files);
    const cost = await stop(withMemory, `The files are reformatted, as version ${turn}.`);
    const { prompt = "" } = gemini.last("review") ?? {};
    ensure(prompt.includes(`as version ${turn}.`) && files.some(([path]) => prompt.includes(path)), "review the files");
    return cost;
  }

  /** An edit of more than 120 characters is sent to the rule audit. */
  async function playEdit(withMemory: boolean, added: string, isAudited: boolean, isFirst = false): Promise<Cost> {
    const [[path]] = changedFiles(shape, 1, 0) as [[string, string]];
    const file_path = join(root, path);
    const originalFile = readFileSync(file_path, "utf8");
    const old_string = "export const value0 =";
    const new_string = `${added}\n${old_string}`;
    await writeTool(path, originalFile.replace(old_string, new_string));
    const fields = { tool_name: "Edit", tool_input: { file_path, old_string, new_string } };
    // Under another spelling of its path, the transcript is read as if for the first time.
    const transcript_path = "/.".repeat(isFirst ? ++spellings : spellings) + agent.transcript;
    const cost = await hook(withMemory, "PostToolUse", { ...fields, transcript_path, tool_response: { originalFile } });
    ensure(Boolean(gemini.last("rules")?.prompt.includes(added)) === isAudited, "audit just the larger edits");
    write(path, originalFile);
    return cost;
  }

  /** Each with 1 KB of output. */
  function recordCommands(count: number): void {
    for (let nth = 0; nth < count; nth++) {
      const [id, input] = [`command-${nth}`, { command: `node scripts/migrate.js --batch ${nth}` }];
      agent.record("assistant", [{ type: "tool_use", id, name: "Bash", input }]);
      agent.record("user", [
        { type: "tool_result", tool_use_id: id, content: `Moved the rows of batch ${nth}.\n`.repeat(35) },
      ]);
    }
  }

  return {
    ...{ root, run, beginTurn, playTurn, playUnticked, playReformatting, playEdit, recordCommands },
    statusAndDiff: async (withMemory: boolean) =>
      oneAfterAnother(await run(withMemory, "git", "status"), await run(withMemory, "git", "diff", "HEAD")),
    [Symbol.dispose]() {
      gemini[Symbol.dispose]();
      space[Symbol.dispose]();
    },
  };
}

/** Turns of yesterday, each with a prompt, a command and 4 KB of its output. */
function writeEarlierTurns(transcript: string, cwd: string, megabytes: number): void {
  mkdirSync(dirname(transcript), { recursive: true });
  const dayAgo = Date.now() - 24 * 3600_000;
  for (let [bytes, nth] = [0, 0]; bytes < megabytes * 1024 * 1024; nth++) {
    const line = (type: string, content: unknown, fields = {}) =>
      `${JSON.stringify({ type, cwd, timestamp: new Date(dayAgo + nth * 1000), ...fields, message: { content } })}\n`;
    const output = Array.from(
      { length: 80 },
      (_, row) => `src/module-${nth}.ts:${row}: export const value = ${row};`,
    ).join("\n");
    const text = [
      line("user", `Look at module ${nth}.`, { promptSource: "typed" }),
      line("assistant", [
        { type: "tool_use", id: `old-${nth}`, name: "Bash", input: { command: `grep -n value src/module-${nth}.ts` } },
      ]),
      line("user", [{ type: "tool_result", tool_use_id: `old-${nth}`, content: output }]),
      line("assistant", [{ type: "text", text: "It holds only constants." }]),
    ].join("");
    appendFileSync(transcript, text);
    bytes += text.length;
  }
}
