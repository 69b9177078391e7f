/** Plays a Claude Code session against the compiled binary: its transcript, its edits and its hook payloads. */
import { appendFileSync, existsSync, mkdirSync, readFileSync, utimesSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Workspace } from "./workspace.ts";

export const PLAN_DIR = ".planning/2026-01-05-work";
export const PLAN = `${PLAN_DIR}/task_plan.md`;

/** File times are coarser than the clock, so steps must lie apart for their order to show. */
const STEP_GAP_MS = 6;

export const planOf = (...items: string[]) =>
  `# Task Plan\n\n### Phase 1: Work\n${items.map((item) => (item.startsWith("[") ? `- ${item}\n` : `- [ ] ${item}\n`)).join("")}`;

/** Commits `files` two days ago, and arms the repository. */
export function armRepository(workspace: Workspace, files: Record<string, string> = {}) {
  const ignored = `.overseer-on\n.overseer-reviews.jsonl\n.planning/\n${files[".gitignore"] ?? ""}`;
  workspace.commit({ ...files, ".gitignore": ignored }, { hoursAgo: 48 });
  workspace.write(".overseer-on", "");
}

export const readLines = (path: string) =>
  existsSync(path)
    ? readFileSync(path, "utf8")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line))
    : [];

interface Run {
  output?: string;
  exit?: number;
  /** Files that the command wrote. */
  writes?: Record<string, string>;
  subagent?: boolean;
  background?: boolean;
}

export function startSession(
  workspace: Workspace,
  { id = "session-1", env = {}, plan = PLAN, cwd = workspace.root } = {},
) {
  const transcript = join(workspace.claudeDir, "projects", "project", `${id}.jsonl`);
  const subagentTranscript = join(dirname(transcript), id, "subagents", "agent-1.jsonl");
  const hookEnv = { CLAUDECODE: "1", CLAUDE_CODE_SESSION_ATTENDED: "1", CLAUDE_PROJECT_DIR: cwd, ...env };
  let calls = 0;
  let isAfterBlock = false;

  function record(
    type: string,
    content: unknown,
    { message = {}, ...fields }: Record<string, object | boolean | string> = {},
  ) {
    const path = fields.isSidechain ? subagentTranscript : transcript;
    const entry = { type, cwd, timestamp: new Date().toISOString(), ...fields, message: { content, ...message } };
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, `${JSON.stringify(entry)}\n`);
  }

  /** Delivers one event, and gives what the hook printed. It must exit 0, with nothing or one JSON object. */
  async function hook(event: string, fields: object = {}) {
    const payload = { session_id: id, transcript_path: transcript, cwd, hook_event_name: event, ...fields };
    const { stdout, stderr, exitCode } = await workspace.run(["--hook"], {
      stdin: JSON.stringify(payload),
      env: hookEnv,
      cwd,
    });
    if (exitCode !== 0 || stderr !== "") throw new Error(`${event} exited ${exitCode}: ${stderr}`);
    return stdout === "" ? {} : JSON.parse(stdout);
  }

  async function tool(
    name: string,
    input: object,
    act: () => unknown,
    { content = "ok", is_error = false, ...fields } = {},
  ) {
    const toolId = `tool-${++calls}`;
    await Bun.sleep(STEP_GAP_MS);
    record("assistant", [{ type: "tool_use", id: toolId, name, input }], fields);
    // A file's time can lag the clock by 10 ms, and must not fall before the call that wrote it.
    await Bun.sleep(2 * STEP_GAP_MS);
    const acted = act();
    record(
      "user",
      [{ type: "tool_result", tool_use_id: toolId, content: typeof acted === "string" ? acted : content, is_error }],
      fields,
    );
  }

  async function change(name: string, path: string, input: object, content: string) {
    const originalFile = workspace.exists(path) ? workspace.read(path) : null;
    const tool_input = { file_path: resolve(workspace.root, path), ...input };
    await tool(name, tool_input, () => void workspace.write(path, content));
    const tool_response = { type: originalFile === null ? "create" : "update", originalFile };
    return hook("PostToolUse", { tool_name: name, tool_input, tool_response });
  }

  function edit(path: string, old_string: string, new_string: string) {
    const text = workspace.read(path);
    if (!text.includes(old_string)) throw new Error(`${path} does not hold ${old_string}`);
    return change(
      "Edit",
      path,
      { old_string, new_string },
      text.replace(old_string, () => new_string),
    );
  }

  /** Records a shell command without executing it. */
  async function run(command: string, { output = "", exit = 0, writes = {}, subagent, background }: Run = {}) {
    if (subagent) await tool("Agent", { prompt: command }, () => {});
    // On a busy machine a file's own time can lag behind the start of the command that wrote it.
    const writeNow = (path: string, content: string) =>
      utimesSync(workspace.write(path, content), new Date(), new Date());
    const act = () => void Object.entries(writes).map(([path, content]) => writeNow(path, content));
    await tool("Bash", { command }, act, {
      content: exit === 0 ? output : `Exit code ${exit}\n${output}`,
      is_error: exit !== 0,
      ...(subagent && { isSidechain: true }),
      ...(background && { toolUseResult: { backgroundTaskId: /ID: (\w+)/.exec(output)?.[1] ?? `task-${calls}` } }),
    });
  }

  /** The lines of this session's plan and of the shared log, oldest first. */
  const log = () =>
    [join(workspace.root, dirname(plan)), workspace.dataDir]
      .flatMap((dir) => readLines(join(dir, ".overseer-reviews.jsonl")))
      .filter((line) => line.session_id === id)
      .sort((a, b) => a.ts.localeCompare(b.ts));

  return {
    id,
    transcript,
    env: hookEnv,
    hook,
    record,
    tool,
    log,
    edit,
    run,
    async prompt(prompt: string) {
      isAfterBlock = false;
      await Bun.sleep(STEP_GAP_MS);
      const output = await hook("UserPromptSubmit", { prompt });
      record("user", prompt, { promptSource: "typed" });
      return output;
    },
    write: (path: string, content: string) => change("Write", path, { content }, content),
    /** Ticks the open box whose line holds `text`. */
    tick(text: string) {
      const line = workspace
        .read(plan)
        .split("\n")
        .find((each) => each.includes("[ ]") && each.includes(text));
      if (!line) throw new Error(`No open box holds ${text}`);
      return edit(plan, line, line.replace("[ ]", "[x]"));
    },
    delete: (path: string) => tool("Bash", { command: `rm ${path}` }, () => workspace.remove(path)),
    /** Really executes git. */
    git: (...args: string[]) =>
      tool("Bash", { command: ["git", ...args].map((word) => Bun.$.escape(word)).join(" ") }, () =>
        workspace.git(...args),
      ),
    /** Ends the agent's reply. Gives the hook's output, and as `logged` the line that this Stop wrote, if any. */
    async stop(closing = "Done.", { tokens = 1000, ...fields }: Record<string, unknown> = {}) {
      await Bun.sleep(STEP_GAP_MS);
      record("assistant", [{ type: "text", text: closing }], { message: { usage: { input_tokens: tokens } } });
      const linesBefore = log().length;
      const output = await hook("Stop", { stop_hook_active: isAfterBlock, last_assistant_message: closing, ...fields });
      isAfterBlock = output.decision === "block";
      if (isAfterBlock) record("user", `Stop hook feedback:\n${output.reason}`, { isMeta: true });
      return { ...output, blocked: isAfterBlock, logged: log().slice(linesBefore).at(-1) };
    },
  };
}
