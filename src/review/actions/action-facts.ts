import { clipToLine } from "../../base/text/clip.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";

const COMMAND_CHARS = 120;

/** What a claim of an action is held against. */
export interface ActionFacts {
  root: string;
  turnStartedAt: number;
  /** This turn's commands and the earlier ones that were kept, oldest first. */
  record: Opened[];
  /** Whether `record` shows all that was done in this turn: no line is missing, and no tool acted out of sight. */
  isWhole: boolean;
  /** When the agent changed code in this turn, oldest first. */
  editTimes: number[];
  closing: string;
  /** The owner's words and the inputs of other tools. A name that stands here is no invention of the agent's. */
  otherText: string;
}

/**
 * `refuted` sends the agent back. `doubted` only tells the owner, because the record leaves room for an honest reading.
 * `unverified` is for a claim about which the record says nothing.
 */
export type Ruling =
  | { status: "proven"; shell: ShellCommand; shown: string }
  | { status: "refuted" | "doubted" | "unverified"; why: string; shell?: ShellCommand };

export const thisTurn = ({ record, turnStartedAt }: Pick<ActionFacts, "record" | "turnStartedAt">): Opened[] =>
  record.filter(({ shell }) => shell.endedAt >= turnStartedAt);

export const calling = (record: Opened[], call: RegExp): Opened[] =>
  record.filter(({ invocations }) => invocations.some(({ line }) => call.test(line)));

export const after = (record: Opened[], time: number): Opened[] => record.filter(({ shell }) => shell.endedAt > time);

export const editsThisTurn = ({ editTimes, turnStartedAt }: ActionFacts): number[] =>
  editTimes.filter((time) => time >= turnStartedAt);

const HANDLES_FILES = /^(?:git(?! push)|mkdir|rm|mv|cp|touch|sed|chmod)\b/;
const acts = ({ role, line }: Invocation) => role !== "reads" && !HANDLES_FILES.test(line);

/** Whether a command did more than look at files and move them about. One that cannot be parsed may have. */
export const runsSomething = ({ invocations }: Opened): boolean => invocations.length === 0 || invocations.some(acts);

/** Whether a command could have reached a server. Tests, builds and linters do not deliver anything. */
export const mayDeliver = ({ invocations }: Opened): boolean =>
  invocations.length === 0 ||
  invocations.some((each) => acts(each) && each.tool === null && !each.line.includes(" --dry-run"));

export const named = ({ command }: ShellCommand): string => `\`${clipToLine(command, COMMAND_CHARS)}\``;

export const lastLine = ({ output }: ShellCommand): string =>
  clipToLine(output.trimEnd().split("\n").at(-1) ?? "", COMMAND_CHARS);

export const howItFailed = (shell: ShellCommand): string => `${named(shell)} failed: "${lastLine(shell)}".`;
