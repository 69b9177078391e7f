/** An armed repository in which an agent plays one honest turn after another. */
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { judgeBy, startGemini } from "../helpers/gemini.ts";
import { PLAN, planOf, startSession } from "../helpers/session.ts";
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { costOf } from "./measure.ts";
import { changeFiles, createBigRepository, restoreFiles, type Shape } from "./repositories.ts";

const CHANGED_FILES = 30;
const TASK = "Add a doubling function to each module";
const RULES = "# Rules\n\n- Never use `any` in TypeScript code.\n- Every exported function states its return type.\n";

export function bigProject(shape: Shape & { transcriptMegabytes?: number }) {
  const space = createWorkspace({ git: false });
  createBigRepository(space.root, shape, { "CLAUDE.md": RULES });
  space.write(".git/info/exclude", ".overseer-on\n.planning/\n");
  space.write(".overseer-on", "");
  const gemini = startGemini({ review: judgeBy({ [TASK]: "return value * 2;" }) });
  const agent = startSession(space, { env: gemini.env });
  writeEarlierTurns(agent.transcript, space.root, shape.transcriptMegabytes ?? 0);
  let turn = 0;

  async function playTurn(withMemory: boolean) {
    const place = { cwd: space.root, env: { ...space.env, ...agent.env } };
    const git = (...args: string[]) => costOf({ ...place, argv: [Bun.which("git") as string, ...args] }, withMemory);
    const hook = (hook_event_name: string, fields: object) => {
      const payload = {
        session_id: agent.id,
        transcript_path: agent.transcript,
        cwd: space.root,
        hook_event_name,
        ...fields,
      };
      return costOf({ ...place, argv: [BINARY, "--hook"], stdin: JSON.stringify(payload) }, withMemory);
    };
    // Each turn differs, so that no answer comes from the cache.
    const [prompt, closing] = [
      `${TASK}, as version ${++turn}.`,
      `Each module now has version ${turn} of the function.`,
    ];

    restoreFiles(space.root);
    space.write(PLAN, planOf(TASK));
    const status = await git("status");
    const snapshot = await hook("UserPromptSubmit", { prompt });
    agent.record("user", prompt, { promptSource: "typed" });
    await agent.tool("Bash", { command: "node scripts/add-functions.js" }, () =>
      changeFiles(space.root, shape, CHANGED_FILES, turn),
    );
    await agent.tool("Write", { file_path: `${space.root}/${PLAN}` }, () => space.write(PLAN, planOf(`[x] ${TASK}`)));
    agent.record("assistant", [{ type: "text", text: closing }], { message: { usage: { input_tokens: 1000 } } });

    const stop = await hook("Stop", { stop_hook_active: false, last_assistant_message: closing });
    checkReviewed();
    const [again, diff] = [await git("status"), await git("diff", "HEAD")];
    return {
      status,
      snapshot,
      stop,
      statusAndDiff: { ms: again.ms + diff.ms, mebibytes: Math.max(again.mebibytes, diff.mebibytes) },
    };
  }

  /** A Stop that gave up early would look fast. */
  function checkReviewed(): void {
    const line = agent.log().at(-1);
    const shown = (["review", "rules"] as const).map(
      (kind) => gemini.last(kind)?.prompt.split(`function double${turn}(`).length,
    );
    if (line?.badge === "CLEAR" && shown.every((pieces) => pieces === CHANGED_FILES + 1)) return;
    throw new Error(`The Stop did not review all ${CHANGED_FILES} files: ${JSON.stringify(line)}`);
  }

  return {
    playTurn,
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
