import * as z from "zod/mini";
import { orElse } from "../base/errors/cannot-check.ts";
import { reportsKilledTask } from "../hosts/claude-code/machine-prompts.ts";
import { discoverRules } from "../hosts/claude-code/rule-files/discover-rules.ts";
import { planModifiedAt } from "../obligations/plans/plan-files.ts";
import { readExemptions } from "../obligations/rulebook/exemptions.ts";
import type { RuleSet } from "../obligations/rulebook/rule-set.ts";
import { guardsSchema } from "./guards.ts";
import { findPlan } from "./plans/find-plan.ts";
import { readPlanFile } from "./plans/read-plan.ts";
import { hasUnjudgedWork, readSession, type Session, updateSession } from "./state.ts";
import { readVerifyCommands } from "./verify/stored-commands.ts";
import { planDirectories, scanCheckout, type Workspace } from "./workspace.ts";

/** Any plan may become the session's during a turn. Older ones than these are judged as if there were no snapshot. */
const PLANS_KEPT = 20;

/** The prompt that the client writes for an approved plan bears a time from before the new session's hooks ran. */
const APPROVAL_LEAD_MS = 10_000;

const pictureSchema = z.object({
  /** Null when the repository could not be read. */
  snapshot: z.nullable(z.string()),
  head: z.nullable(z.string()),
  /** Each plan's masked text by its directory. Null for one that existed, but whose text was not kept. */
  plans: z.record(z.string(), z.nullable(z.string())),
  guards: guardsSchema,
});
type Picture = z.infer<typeof pictureSchema>;

const turnStartSchema = z.extend(pictureSchema, {
  /** Where things stood when Esc or an API failure cut the turn short. What changes from then on is the owner's. */
  pause: z.nullable(pictureSchema),
  /** Edits that the owner made to a plan during such pauses. */
  ownerPlanEdits: z.array(z.object({ dir: z.string(), before: z.string(), after: z.string() })),
});

/** What a turn is judged against. */
export type TurnStart = z.infer<typeof turnStartSchema>;

const starts = (workspace: Workspace) => workspace.store.table("turn-starts", turnStartSchema);

/** Null with no turn on record in this repository, as when it was armed halfway through one. */
export function readTurnStart(workspace: Workspace, id: string, session: Session): TurnStart | null {
  return (session.turn?.root === workspace.root && starts(workspace).get(id)) || null;
}

/** A prompt starts a turn, unless there is work that no Stop has judged yet. */
export async function beginTurn(
  workspace: Workspace,
  id: string,
  {
    marker,
    prompt,
    byOwner,
    startedAt = Date.now(),
  }: { marker: string; prompt: string; byOwner: boolean; startedAt?: number },
) {
  const session = readSession(workspace.store, id);
  const start = readTurnStart(workspace, id, session);
  // A shell that runs until the owner's next prompt, or until it is killed, is a server: what changed meanwhile is theirs.
  const wasServer = session.background.waitingFor === "shell" && (byOwner || reportsKilledTask(prompt));
  const isOver = !hasUnjudgedWork(session) || wasServer;
  if (start === null || isOver) {
    // Should this process die while it looks, the last turn's start must not pass for this one's.
    starts(workspace).delete(id);
    const turn = { root: workspace.root, marker, startedAt, isOpen: true };
    // The edit hook loads this file too, and has no use for these.
    const { planNamedIn } = await import("./plans/find-elsewhere.ts");
    const { noteIgnoredPlans } = await import("./plans/earlier-checklists.ts");
    const planDir = (byOwner && planNamedIn(workspace, prompt)) || session.planDir;
    updateSession(workspace.store, id, () => ({ turn, planDir, reviewedTicks: [], toldToAsk: false }));
    const picture = await takePicture(workspace, id, { ...session, planDir });
    starts(workspace).set(id, { ...picture, pause: null, ownerPlanEdits: [] });
    noteIgnoredPlans(workspace, id, startedAt);
  } else if (start.pause) {
    starts(workspace).set(id, await resume(workspace, session, start, start.pause));
  }
  updateSession(workspace.store, id, ({ turn, blocks, background }) => ({
    turn: turn && { ...turn, isOpen: true },
    hasLateEdits: false,
    blocks: { ...blocks, total: byOwner || isOver ? 0 : blocks.total, sinceStop: 0, lastStopBlocked: false },
    uncheckedClosing: "",
    background: { ...background, waitingFor: background.waitingFor === "shell" ? "nothing" : background.waitingFor },
  }));
}

/**
 * When the owner approves a plan and has the context cleared, the agent sets to work with no prompt. So a cleared
 * session gets a start at once. It is left closed, so that a prompt, if one does come, takes a fresh one.
 */
export async function beginClearedSession(workspace: Workspace, id: string, marker: string): Promise<void> {
  const startedAt = Date.now() - APPROVAL_LEAD_MS;
  await beginTurn(workspace, id, { marker, prompt: "", byOwner: false, startedAt });
  updateSession(workspace.store, id, ({ turn }) => ({ turn: turn && { ...turn, isOpen: false } }));
}

export async function pauseTurn(workspace: Workspace, id: string): Promise<void> {
  const session = readSession(workspace.store, id);
  const start = readTurnStart(workspace, id, session);
  if (!start || start.pause || !hasUnjudgedWork(session) || session.background.waitingFor === "subagent") return;
  starts(workspace).set(id, { ...start, pause: await takePicture(workspace, id, session) });
}

/** Whatever `work` writes into the tree is taken to have been there when the turn began. */
export async function asNobodysWork(workspace: Workspace, id: string, work: () => Promise<void>): Promise<void> {
  const session = readSession(workspace.store, id);
  const start = readTurnStart(workspace, id, session);
  const scan = () => scanCheckout(workspace, session.planDir);
  const before = start?.snapshot
    ? await scan()
        .then((checkout) => checkout.snapshot())
        .catch(() => null)
    : null;
  await work();
  if (!start?.snapshot || before === null) return;
  const from = start.snapshot;
  const snapshot = await scan()
    .then((checkout) => checkout.absorb(from, before))
    .catch(() => from);
  starts(workspace).set(id, { ...start, snapshot });
}

/** The agent is working again with no prompt, so what changes now is its own. */
export function cancelPause(workspace: Workspace, id: string, start: TurnStart | null): void {
  if (start?.pause) starts(workspace).set(id, { ...start, pause: null });
}

/** A plan that lies where none is looked for is known only from its first edit, and `text` is what it held until then. */
export function meetPlan(
  workspace: Workspace,
  id: string,
  start: TurnStart,
  dir: string,
  text: () => string,
): TurnStart {
  if (dir in start.plans || planDirectories(workspace, null).includes(dir)) return start;
  const met = { ...start, pause: null, plans: { ...start.plans, [dir]: text() } };
  starts(workspace).set(id, met);
  return met;
}

async function resume(workspace: Workspace, session: Session, start: TurnStart, pause: Picture): Promise<TurnStart> {
  const [from, to] = [start.snapshot, pause.snapshot];
  const absorb = async () => (from && to ? (await scanCheckout(workspace, session.planDir)).absorb(from, to) : from);
  const plans = readPlans(workspace, session);
  const edits = Object.entries(plans).flatMap(([dir, after]) => {
    const before = pause.plans[dir] ?? "";
    return after !== null && after !== before ? [{ dir, before, after }] : [];
  });
  return {
    ...start,
    snapshot: await absorb().catch(() => from),
    guards: Bun.deepEquals(start.guards, pause.guards) ? await readGuards(workspace) : start.guards,
    pause: null,
    ownerPlanEdits: [...start.ownerPlanEdits, ...edits],
  };
}

async function takePicture(workspace: Workspace, id: string, session: Session): Promise<Picture> {
  let { planDir } = session;
  const look = async () => {
    const checkout = await scanCheckout(workspace, planDir);
    // Listing every path is slow in a large repository, so it is done only at a session's first prompt.
    const isWanted = session.turn === null && findPlan(workspace, session) === null;
    const only = isWanted ? (await import("./plans/find-elsewhere.ts")).onlyPlanIn(checkout) : null;
    if (only !== null) {
      planDir = only;
      updateSession(workspace.store, id, () => ({ planDir }));
    }
    return { snapshot: await checkout.snapshot(), head: checkout.head };
  };
  // The Stop meets the same fault, and tells the owner.
  const tree = await look().catch(() => ({ snapshot: null, head: null }));
  return { ...tree, plans: readPlans(workspace, { ...session, planDir }), guards: await readGuards(workspace) };
}

export async function currentRules(workspace: Workspace, paths: string[]): Promise<RuleSet> {
  const { root, launchDir, env, redact, configuration } = workspace;
  return discoverRules({ root, launchDir, claudeDir: configuration.places.claudeDir, env, paths, redact });
}

async function readGuards(workspace: Workspace) {
  const { settings, key, places } = workspace.configuration;
  const exempt = orElse(() => readExemptions(workspace.root), []);
  const verify = orElse(() => readVerifyCommands(places.dataDir, workspace.root), []);
  return { settings, hasKey: key !== null, exempt, verify, rules: await currentRules(workspace, []) };
}

function readPlans(workspace: Workspace, { planDir }: Session): Picture["plans"] {
  const text = (dir: string) => orElse(() => readPlanFile(workspace, dir), null);
  const newestFirst = planDirectories(workspace, planDir)
    .map((dir) => ({ dir, time: planModifiedAt(dir) }))
    .filter(({ time }) => time !== null)
    .sort((a, b) => Number(b.time) - Number(a.time));
  return Object.fromEntries(newestFirst.map(({ dir }, rank) => [dir, rank < PLANS_KEPT ? text(dir) : null]));
}
