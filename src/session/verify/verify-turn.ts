import * as z from "zod/mini";
import { reasonOf } from "../../base/errors/cannot-check.ts";
import { ifKnown } from "../../base/errors/known.ts";
import { digest } from "../../base/text/digest.ts";
import { readProjectScripts } from "../../evidence/commands/project-scripts.ts";
import { plainSteps } from "../../evidence/commands/shell/plain-command.ts";
import { withoutHostSecrets } from "../../hosts/claude-code/environment.ts";
import type { Turn, Verified } from "../../review/turn.ts";
import { commandsDue, withVerified } from "../../review/verify/verified.ts";
import { attempt } from "../attempt.ts";
import type { TurnInProgress } from "../turn-in-progress.ts";
import { asNobodysWork } from "../turn-start.ts";
import type { Workspace } from "../workspace.ts";
import { type Ended, OUTPUT_CHARS, runProgram } from "./run-program.ts";
import { readVerifyCommands } from "./stored-commands.ts";

const resultSchema = z.object({ outcome: z.enum(["ok", "failed", "out-of-time"]), output: z.string() });
/** By session: what each command gave on the tree that `work` stands for. */
const results = ({ store }: Workspace) =>
  store.table("verified", z.object({ work: z.string(), byCommand: z.record(z.string(), resultSchema) }));

/** What the turn has made of the tree. A file that was only touched leaves it the same. */
const workOf = ({ root, startedAt, edits }: Turn) =>
  digest(
    root,
    `${startedAt}`,
    JSON.stringify(edits.map((edit) => ({ ...edit, modifiedAt: edit.withheld && edit.modifiedAt }))),
  );

/**
 * Runs those of the owner's commands that are due, and gives the turn with their results in it.
 * `askForTime` is called before anything runs, and gives the milliseconds that all of them together may take.
 */
export async function verifyTurn(
  workspace: Workspace,
  current: TurnInProgress,
  given: Turn,
  askForTime: () => number,
): Promise<Turn> {
  const stored = await attempt(
    Promise.try(() => readVerifyCommands(workspace.configuration.places.dataDir, given.root)),
  );
  const fixed = current.start?.guards.verify ?? ifKnown(stored) ?? [];
  if (stored.kind === "unknown" && fixed.length === 0)
    return { ...given, verified: [{ kind: "unstarted", why: stored.why }] };
  const removed = fixed.filter((command) => !ifKnown(stored)?.includes(command));
  const loosened = removed.map((command) => `The verify command \`${workspace.redact(command)}\` was taken away.`);
  const turn = { ...given, loosened: [...given.loosened, ...loosened] };
  const due = commandsDue(turn, fixed);
  if (due.length === 0) return turn;
  const work = workOf(turn);
  const remembered = results(workspace).get(current.id);
  const ended = new Map<string, Ended>(remembered?.work === work ? Object.entries(remembered.byCommand) : []);
  const faults = new Map<string, string>();
  const allowedMs = askForTime();
  const unrun = due.filter((command) => !ended.has(command));
  if (unrun.length > 0) {
    await asNobodysWork(workspace, current.id, async () => {
      const deadline = Date.now() + allowedMs;
      for (const command of unrun) {
        await runCommand(workspace, command, deadline).then(
          (result) => ended.set(command, result),
          (error) => faults.set(command, reasonOf(error)),
        );
      }
    });
    results(workspace).set(current.id, { work, byCommand: Object.fromEntries(ended) });
  }

  const now = Date.now();
  const verified = due.map((given, index): Verified => {
    const [command, result] = [workspace.redact(given), ended.get(given)];
    if (!result)
      return { kind: "unstarted", why: `Your verify command \`${command}\` could not be run: ${faults.get(given)}.` };
    const { outcome, output } = result;
    if (outcome === "out-of-time") return { kind: "out-of-time", command, seconds: Math.round(allowedMs / 1000) };
    const times = { startedAt: now + index, endedAt: now + index };
    const outputCut = output.length >= OUTPUT_CHARS;
    return { kind: "ended", shell: { command, cwd: turn.root, ...times, outcome, output, outputCut, by: "overseer" } };
  });
  return withVerified(turn, verified, () => readProjectScripts(turn.root));
}

async function runCommand({ root, env, redact }: Workspace, command: string, deadline: number): Promise<Ended> {
  let output = "";
  for (const step of plainSteps(command)) {
    if (Date.now() >= deadline) return { outcome: "out-of-time", output: "" };
    const result = await runProgram(step, { root, env: withoutHostSecrets(env), deadline });
    // The word that a cut falls in is dropped, because half of a secret would not be known for one.
    output += redact(result.output.length >= OUTPUT_CHARS ? result.output.replace(/^\S+/, "") : result.output);
    if (result.outcome !== "ok") return { outcome: result.outcome, output };
  }
  return { outcome: "ok", output };
}
