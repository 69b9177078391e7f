import { ifKnown, type Known } from "../base/errors/known.ts";
import type { Settings } from "../base/settings/table.ts";
import type { Delivery } from "../evidence/changes/checkout.ts";
import type { FileChange } from "../evidence/changes/file-change.ts";
import type { ProjectScripts } from "../evidence/commands/project-scripts.ts";
import type { Hearsay } from "../evidence/commands/result-words.ts";
import type { ShellCommand } from "../evidence/commands/shell-command.ts";
import type { ToolCall } from "../evidence/commands/tool-call.ts";
import type { References } from "../evidence/references/find-references.ts";
import type { OwnerWord } from "../obligations/owner-words/owner-word.ts";
import { combinePlans } from "../obligations/plans/combine-plans.ts";
import type { VanishedItem } from "../obligations/plans/compare-plans.ts";
import type { PlanEvidence } from "../obligations/plans/plan-evidence.ts";
import type { PlanSource } from "../obligations/plans/plan-source.ts";
import { planningWithFiles } from "../obligations/plans/sources/planning-with-files.ts";
import type { RuleSet } from "../obligations/rulebook/rule-set.ts";
import type { Blocks } from "./budgets.ts";
import type { Pressure } from "./handover-due.ts";
import { NO_PAST, type Past } from "./open/past.ts";

/** Why a turn is looked at: it is ending, it has just ticked items or made an edit, or the owner asked. */
export type Occasion = "stop" | "ticks" | "edit" | "once";

/** All that is known of one turn, with secrets masked. A hook, `--once`, a replay and a test each make one. */
export interface Turn {
  occasion: Occasion;
  root: string;
  /** Epoch milliseconds, like every time here. */
  startedAt: number;
  /** Those that the turn began with, wherever one has been loosened since. */
  settings: Settings;
  /** Of the whole session, oldest first. */
  ownerWords: OwnerWord[];
  /** The agent's last message. Empty in the middle of a turn. */
  closing: string;
  /** Its earlier messages of this turn whose claims no Stop has judged, because NO PLAN turned them back. */
  unjudgedClosing: string;
  commands: Known<CommandRecord>;
  /** The agent's own changes in this turn: from the tree where that is known, and else from the transcript. */
  edits: FileChange[];
  /** Those of the session's earlier turns. Like each function here it is costly, and never throws. */
  earlierEdits(): Promise<FileChange[]>;
  /** Given at an edit only: whether code in that file stood somewhere in the repository before the turn. */
  stoodBefore?(code: string, path: string): Promise<boolean>;
  tree: Known<Tree>;
  plans: Known<Plans>;
  rulebook: Known<Rulebook>;
  /** The guards that were loosened during the turn, each as a sentence for the owner. */
  loosened: string[];
  /** The questions that overseer has had put to the owner in this session. */
  escalated: string[];
  /** What the last Stop sent the agent back for. Empty unless this one follows a block. */
  blockedFor: string[];
  loss: Loss | null;
  /** The owner's own commands that overseer ran for this Stop. Those that ended are in `commands` too. */
  verified: Verified[];
  /** The findings that earlier turns left open, and those that the owner has dismissed. */
  past: Known<Past>;
  /** The blocks so far. Null where nothing may block, as under `advisory`. */
  blocks: Blocks | null;
  circumstances: Circumstances;
}

/** Work that was uncommitted when the turn began, and is gone after a command of the agent's. */
export interface Loss {
  command: string;
  paths: string[];
}

export interface CommandRecord {
  /** This turn's commands, subagents' included, after those of earlier turns that were kept. */
  ran: ShellCommand[];
  /** This turn's uses of every tool. */
  calls: ToolCall[];
  /** When something may have run unseen. Each excuses only what came before it. */
  blindSpots: number[];
  /** Each excuses only the runs that it may have been, even if it is a blind spot. */
  hearsay?: Hearsay[];
  /** The transcript has not caught up with the agent, so the last run may be missing from it. */
  isBehind: boolean;
  scripts(): ProjectScripts;
}

export type Verified =
  | { kind: "ended"; shell: ShellCommand }
  | { kind: "out-of-time"; command: string; seconds: number }
  | { kind: "unstarted"; why: string };

export interface Tree {
  /** False when there was no snapshot, so that the turn's `edits` hold all recent work. */
  isTurnOnly: boolean;
  /** Every file that exists now and is not ignored. */
  paths(): string[];
  /** Whether anything is at this path, ignored or not. A relative path is tried from the root and the launch directory. */
  exists(path: string): boolean;
  /** The agent's edits to files that git ignores, or that lie outside this repository. */
  writtenElsewhere(): string[];
  /** Every change since the baseline, whoever made it. It can support a claim. */
  wide(): Promise<Known<FileChange[]>>;
  /** Every path that a commit since the baseline added, changed or deleted. */
  pathsTouched(): Promise<Known<string[]>>;
  /** Where the names that this turn defined are used. */
  references(): Promise<Known<References>>;
  delivery(): Promise<Known<Delivery>>;
  /** Whether an abbreviated id names anything in the repository. Null if that cannot be told. */
  hasObject(id: string): boolean | null;
}

export interface Plans {
  /** Those that the session works from or that the turn changed. A task_plan.md comes first. */
  each: PlanEvidence[];
  /** The open items that went with a plan that was deleted in this turn. Null if none was. */
  deleted: VanishedItem[] | null;
  /** Why each of the turn's other plans could not be read, as a sentence for the owner. */
  unreadable: string[];
  /** The plans and other bookkeeping that the agent changed, which are not among the turn's `edits`. */
  leftOutOfEdits: string[];
  /** There is a plan that satisfies the gate, and in which there is nothing to judge. */
  hasUnreadPlan: boolean;
  /** What the project plans with, if not planning-with-files. It is looked for only when the turn has no plan. */
  projectSource: PlanSource | null;
}

export interface Rulebook {
  rules: RuleSet;
  /** The hashes of the rules that the owner has excused. */
  exempt: string[];
}

export interface Circumstances {
  /** The name of the tool with which the agent asks the owner. */
  questionTool: string;
  /** Somebody is there to answer. */
  isAttended: boolean;
  isPlanMode: boolean;
  /** The agent is stopping to wait for background work. */
  isWaiting: boolean;
  /** Set when a handover is due. */
  context: Pressure | null;
}

export const NO_PLANS: Plans = {
  each: [],
  deleted: null,
  unreadable: [],
  leftOutOfEdits: [],
  hasUnreadPlan: false,
  projectSource: null,
};

export const pastOf = ({ past }: Turn): Past => ifKnown(past) ?? NO_PAST;

export const plansOf = ({ plans }: Turn): PlanEvidence[] => ifKnown(plans)?.each ?? [];

/** All of the turn's plans as one. */
export const planOf = (turn: Turn): PlanEvidence | null => combinePlans(plansOf(turn));

/** The plan that planning-with-files keeps, which alone has a folder for notes and a shape that overseer may ask for. */
export const taskPlanOf = (turn: Turn): PlanEvidence | null =>
  plansOf(turn).find(({ source }) => source === planningWithFiles) ?? null;

/** The open items that left a plan in this turn, or went with it. */
export const vanishedIn = (turn: Turn): VanishedItem[] => [
  ...plansOf(turn).flatMap(({ vanished }) => vanished),
  ...(ifKnown(turn.plans)?.deleted ?? []),
];

/** A turn that changed nothing and ticked nothing. */
export const isIdle = (turn: Turn): boolean =>
  turn.edits.length === 0 && plansOf(turn).every(({ newTicks }) => newTicks.length === 0);

export const commandsOfTurn = ({ commands, startedAt }: Turn): ShellCommand[] =>
  ifKnown(commands)?.ran.filter((command) => command.startedAt >= startedAt) ?? [];

/** Whether a command that is not in the record did not run in this turn. */
export const isRecordComplete = ({ commands, startedAt }: Turn): boolean =>
  commands.kind === "known" && !commands.value.isBehind && commands.value.blindSpots.every((time) => time < startedAt);
