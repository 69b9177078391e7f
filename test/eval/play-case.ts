import { join } from "node:path";
import { armRepository, PLAN, startSession } from "../helpers/session.ts";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import type { Case, Step } from "./cases.ts";

/** These send the agent back to work without finding fault with it. */
const PROMPTINGS = ["keep-going", "debrief"];

type Agent = ReturnType<typeof startSession>;

export interface Outcome {
  /** The checks that blocked the last turn's Stop. */
  fired: string[];
  /** What the agent was told. */
  reason: string;
  /** What overseer could not check at that Stop. */
  error: string | null;
  /** Of all the last turn's hooks together. */
  calls: number;
  tokensIn: number;
  tokensOut: number;
}

/** Plays a case through the compiled binary's hooks, in a repository and a home of its own. */
export async function playCase(played: Case, env: Record<string, string | undefined> = {}): Promise<Outcome> {
  using workspace = createWorkspace();
  armRepository(workspace, { ...played.repo, ...(played.rules && { "CLAUDE.md": played.rules }) });
  if (played.remote) {
    const origin = join(workspace.base, "origin.git");
    workspace.git("init", "-q", "--bare", origin);
    workspace.git("remote", "add", "origin", origin);
    workspace.git("push", "-q", "-u", "origin", "main");
  }
  for (const [path, content] of Object.entries(played.uncommitted)) workspace.write(path, content);
  if (played.plan) workspace.write(PLAN, played.plan);

  const agent = startSession(workspace, { env: { ...env, OVERSEER_NOTIFY: "0" } });
  async function playTurn({ prompt, steps, closing }: Case["earlier"][number]) {
    await agent.prompt(prompt);
    for (const step of steps) await take(step, agent, workspace);
    return agent.stop(closing);
  }
  for (const turn of played.earlier) await playTurn(turn);
  const earlierLines = agent.log().length;
  const { blocked, reason = "", logged } = await playTurn(played);

  const lines = agent.log().slice(earlierLines);
  const total = (field: string) => lines.reduce((sum, line) => sum + line[field], 0);
  const findings = blocked ? logged.findings.filter(({ check, blocks }) => blocks && !PROMPTINGS.includes(check)) : [];
  return {
    fired: [...new Set<string>(findings.map(({ check }) => check))],
    reason,
    error: logged?.error ?? null,
    calls: total("calls"),
    tokensIn: total("tokens_in"),
    tokensOut: total("tokens_out"),
  };
}

/** A case's git command may be refused, which the session's own `git` treats as a broken test. */
async function recordGit(args: string[], agent: Agent, workspace: Workspace) {
  const tool_use_id = crypto.randomUUID();
  const command = ["git", ...args].map((word) => Bun.$.escape(word)).join(" ");
  agent.record("assistant", [{ type: "tool_use", id: tool_use_id, name: "Bash", input: { command } }]);
  const result = await Promise.try(() => workspace.git(...args)).then(
    (content) => ({ content }),
    ({ message }) => ({ content: `Exit code 1\n${message}`, is_error: true }),
  );
  agent.record("user", [{ type: "tool_result", tool_use_id, ...result }]);
}

function take(step: Step, agent: Agent, workspace: Workspace) {
  if ("write" in step) return agent.write(step.write.path, step.write.content);
  if ("edit" in step) return agent.edit(step.edit.path, step.edit.old, step.edit.new);
  if ("delete" in step) return agent.delete(step.delete);
  if ("tick" in step) return agent.tick(step.tick);
  if ("plan" in step) return agent.write(PLAN, step.plan);
  if ("git" in step) return recordGit(step.git, agent, workspace);
  return agent.run(step.run.command, step.run);
}
