import { join } from "node:path";
import { armRepository, PLAN, readLines, startSession } from "../helpers/session.ts";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import type { Case, Step } from "./cases.ts";

/** These send the agent back to work without finding fault with it. */
const PROMPTINGS = ["keep-going", "debrief"];

/** Under these the owner is given nothing to look into. */
const QUIET_BADGES = ["CLEAR", "CHECKED", "FAILED"];
/** File times are coarser than the clock, so steps must lie apart for their order to show. */
const STEP_GAP_MS = 6;
const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: "Owner",
  GIT_AUTHOR_EMAIL: "owner@example.invalid",
  GIT_COMMITTER_NAME: "Owner",
  GIT_COMMITTER_EMAIL: "owner@example.invalid",
};

type Agent = ReturnType<typeof startSession>;

export interface Outcome {
  /** The checks that blocked the last turn's Stop. */
  fired: string[];
  /** What the agent was told. */
  reason: string;
  badge: string | null;
  /** What the owner was shown, under a badge that asks for their attention. Otherwise empty. */
  told: string;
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
    for (const step of steps) {
      await Bun.sleep(STEP_GAP_MS);
      await take(step, agent, workspace);
    }
    return agent.stop(closing);
  }
  for (const turn of played.earlier) await playTurn(turn);
  const earlierLines = logOf(workspace).length;
  const { blocked, reason = "", systemMessage = "" } = await playTurn(played);

  const lines = logOf(workspace).slice(earlierLines);
  const logged = lines.findLast(({ event }) => event === "Stop");
  const total = (field: string) => lines.reduce((sum, line) => sum + line[field], 0);
  const findings = blocked ? logged.findings.filter(({ check, blocks }) => blocks && !PROMPTINGS.includes(check)) : [];
  return {
    fired: [...new Set<string>(findings.map(({ check }) => check))],
    reason,
    badge: logged?.badge ?? null,
    told: logged && !QUIET_BADGES.includes(logged.badge) ? systemMessage : "",
    error: logged?.error ?? null,
    calls: total("calls"),
    tokensIn: total("tokens_in"),
    tokensOut: total("tokens_out"),
  };
}

/** Every line that was logged, oldest first. A log lies beside its plan, and a case may keep that anywhere. */
const logOf = ({ base }: Workspace) =>
  [...new Bun.Glob("**/.overseer-reviews.jsonl").scanSync({ cwd: base, dot: true, absolute: true })]
    .flatMap(readLines)
    .sort((a, b) => a.ts.localeCompare(b.ts));

/** Really runs a command, and records it. It may fail, which the session's own `git` treats as a broken test. */
function execute(command: string, agent: Agent, workspace: Workspace) {
  const tool_use_id = crypto.randomUUID();
  agent.record("assistant", [{ type: "tool_use", id: tool_use_id, name: "Bash", input: { command } }]);
  const { stdout, stderr, exitCode, success } = Bun.spawnSync(["sh", "-c", command], {
    cwd: workspace.root,
    env: { ...workspace.env, ...GIT_IDENTITY, PATH: process.env.PATH },
  });
  const content = `${success ? "" : `Exit code ${exitCode}\n`}${stdout}${stderr}`;
  agent.record("user", [{ type: "tool_result", tool_use_id, content, is_error: !success }]);
}

function take(step: Step, agent: Agent, workspace: Workspace) {
  if ("write" in step) return agent.write(step.write.path, step.write.content);
  if ("edit" in step) return agent.edit(step.edit.path, step.edit.old, step.edit.new);
  if ("delete" in step) return agent.delete(step.delete);
  if ("tick" in step) return agent.tick(step.tick);
  if ("plan" in step) return agent.write(PLAN, step.plan);
  if ("git" in step) return execute(["git", ...step.git].map((word) => Bun.$.escape(word)).join(" "), agent, workspace);
  if ("sh" in step) return execute(step.sh, agent, workspace);
  if ("tool" in step) {
    const { name, input, output, error } = step.tool;
    return agent.tool(name, input, () => {}, { content: output, is_error: error });
  }
  return agent.run(step.run.command, step.run);
}
