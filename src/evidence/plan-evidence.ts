import { statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import type { Baseline, Checkout } from "../changes/checkout.ts";
import { orElse } from "../files/cannot-check.ts";
import { newTicks, vanishedItems } from "../plan/compare-plans.ts";
import { type Plan, type PlanItem, parsePlan } from "../plan/parse-plan.ts";
import { planName, readPlanFile } from "../turn/read-plan.ts";
import type { Session } from "../turn/session.ts";
import { planDirectories, type Site } from "../turn/site.ts";
import type { TurnStart } from "../turn/turn-start.ts";
import { isAnothers, isKnownOwn, type Witnesses } from "./blame.ts";

export type VanishedItem = ReturnType<typeof vanishedItems>[number];

export interface PlanEvidence {
  dir: string;
  /** The path of task_plan.md from the root. */
  name: string;
  /** Masked, like `notes`. */
  text: string;
  notes: { findings: string; progress: string };
  plan: Plan;
  newTicks: PlanItem[];
  /** `unknown`: nothing tells when the ticks were made. `older`: and the plan is older than the baseline. */
  tickAge: "this-turn" | "unknown" | "older";
  vanished: VanishedItem[];
  /** Items that the agent wrote in this turn. It cannot give itself leave with one. */
  added: PlanItem[];
  /** Another session is working on it. */
  isAnothers: boolean;
}

const historySchema = z.object({ firstSeenHead: z.nullable(z.string()), reviewedText: z.nullable(z.string()) });
const histories = ({ store }: Site) => store.table("plans", historySchema);

/** HEAD when this plan was first seen. The evidence reaches back that far, however long the plan takes. */
export function firstSeenHead(site: Site, dir: string, head: string | null): string | null {
  return histories(site).update(dir, (known) => known ?? { firstSeenHead: head, reviewedText: null }).firstSeenHead;
}

export function rememberReviewed(site: Site, { dir, text }: PlanEvidence): void {
  histories(site).update(dir, (known) => ({ firstSeenHead: known?.firstSeenHead ?? null, reviewedText: text }));
}

const planFile = (site: Site, dir: string) => ({
  path: planName(site, dir),
  modifiedAt: orElse(() => statSync(join(dir, "task_plan.md")).mtimeMs, null),
});

/** The plan that the session is known to have written to in this turn, by any tool. */
export function planWrittenTo(site: Site, session: Session, witnesses: Witnesses): string | null {
  const written = [...new Set([session.planDir ?? [], planDirectories(site)].flat())]
    .map((dir) => ({ dir, ...planFile(site, dir) }))
    .filter((file) => file.modifiedAt !== null && isKnownOwn(file, witnesses));
  return written.find(({ dir }) => dir === session.planDir)?.dir ?? written[0]?.dir ?? null;
}

interface Sources {
  start: TurnStart | null;
  witnesses: Witnesses;
  /** Null when the repository cannot be read. */
  history: { checkout: Checkout; baseline: Baseline } | null;
}

/** Throws CannotCheck when task_plan.md cannot be read. */
export async function readPlanEvidence(site: Site, dir: string, sources: Sources): Promise<PlanEvidence> {
  const { start, witnesses, history } = sources;
  const read = (name: string) => readPlanFile(site, dir, name);
  const file = planFile(site, dir);
  const text = read("task_plan.md");
  const plan = parsePlan(text);
  const notes = { findings: orElse(() => read("findings.md"), ""), progress: orElse(() => read("progress.md"), "") };
  const base = { dir, name: file.path, text, notes, plan };

  const atStart = start && (dir in start.plans ? start.plans[dir] : "");
  if (start && typeof atStart === "string") {
    const isForeign = atStart !== text && isAnothers(file, witnesses);
    const changes = atStart === text || isForeign ? NO_CHANGES : compare(parsePlan(atStart), plan);
    const owners = start.ownerPlanEdits
      .filter((edit) => edit.dir === dir)
      .map(({ before, after }) => compare(parsePlan(before), parsePlan(after)));
    return { ...base, ...without(changes, owners), tickAge: "this-turn", isAnothers: isForeign };
  }

  const { commit = null, time = null } = history?.baseline ?? {};
  const earlier =
    histories(site).get(dir)?.reviewedText ?? (commit && (await history?.checkout.textAt(commit, file.path)));
  const isOlder = !earlier && time !== null && oldestTrace(dir) < time;
  const ticks = newTicks(earlier ? parsePlan(earlier) : null, plan);
  return {
    ...base,
    newTicks: ticks,
    tickAge: isOlder ? "older" : "unknown",
    vanished: [],
    added: [],
    isAnothers: false,
  };
}

/** The open items of a plan that the turn began with, and whose file is gone. */
export function itemsOfDeletedPlan(start: TurnStart | null, session: Session): VanishedItem[] {
  const plans = Object.entries(start?.plans ?? {});
  const text = (plans.find(([dir]) => dir === session.planDir) ?? plans[0])?.[1];
  return text ? vanishedItems(parsePlan(text), parsePlan("")) : [];
}

type Changes = Pick<PlanEvidence, "newTicks" | "vanished" | "added">;
const NO_CHANGES: Changes = { newTicks: [], vanished: [], added: [] };

function compare(before: Plan, after: Plan): Changes {
  const known = new Set([before.open, before.ticked].flat().map(({ text }) => text));
  return {
    newTicks: newTicks(before, after),
    vanished: vanishedItems(before, after),
    added: [after.open, after.ticked].flat().filter(({ text }) => !known.has(text)),
  };
}

function without(changes: Changes, owners: Changes[]): Changes {
  const isAgents = (items: (changes: Changes) => PlanItem[]) => {
    const theirs = new Set(owners.flatMap(items).map(({ text }) => text));
    return ({ text }: PlanItem) => !theirs.has(text);
  };
  const isAgentsLoss = isAgents(({ vanished }) => vanished.map(({ item }) => item));
  return {
    newTicks: changes.newTicks.filter(isAgents(({ newTicks }) => newTicks)),
    vanished: changes.vanished.filter(({ item }) => isAgentsLoss(item)),
    added: changes.added.filter(isAgents(({ added }) => added)),
  };
}

/** A file system that keeps no birth time reports 0. */
const oldestTrace = (dir: string) =>
  Math.min(
    ...["task_plan.md", "findings.md", "progress.md"].map((name) =>
      orElse(() => {
        const { birthtimeMs, mtimeMs } = statSync(join(dir, name));
        return Math.min(birthtimeMs || mtimeMs, mtimeMs);
      }, Number.POSITIVE_INFINITY),
    ),
  );
