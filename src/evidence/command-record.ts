import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import type { ShellCommand } from "../claude/shell-command.ts";
import { isSecretFile } from "../secrets/secret-files.ts";
import { clip, clipStart } from "../text/clip.ts";
import { type Activity, readActivity } from "../transcript/read-activity.ts";
import { closingMessage, lastMessages } from "../transcript/read-tail.ts";
import type { Site } from "../turn/site.ts";

/** The interactive client writes its transcript about a tenth of a second behind the hook. */
const LAG_WAIT_MS = 500;
const LAG_POLL_MS = 25;
const PROMPTS_KEPT = 12;
const PROMPT_CHARS = 12_000;
const PROPOSAL_CHARS = 600;
/** Such a prompt asks for whatever the agent has just proposed. */
const ASSENT =
  /^\s*(?:y(?:es|ep|eah)?|ok(?:ay)?|sure|fine|agreed|approved|sounds good|go ahead|go for it|(?:please )?do (?:it|that|so)|please do|sí|ja|oui|好的?|可以)(?!\p{L})/iu;
/** A tool from an MCP server may run tests without our seeing a command. */
const MAY_RUN_THINGS = /^mcp__.*(run|exec|test|shell|bash|command|terminal|build|lint|diagnos|git)/i;

/** The owner's prompts, and their answers to questions. */
export interface OwnerWords {
  earlier: string[];
  thisTurn: string[];
}

/** What the session's agent ran and its owner said. All of it is masked, and oldest first. */
export interface SessionRecord {
  since: number;
  /** This turn's commands, subagents' included. */
  commands: ShellCommand[];
  earlierCommands: ShellCommand[];
  /** False when the transcript is absent, torn or behind, so that the last run may be missing from it. */
  isReliable: boolean;
  /** Whether a command that is not here did not run in this turn. */
  coversTurn: boolean;
  /** The same for the session's earlier turns. */
  coversSession: boolean;
  ownerWords: OwnerWords;
  activity: Activity;
}

const commandSchema = z.object({
  command: z.string(),
  cwd: z.string(),
  startedAt: z.number(),
  endedAt: z.number(),
  outcome: z.enum(["ok", "failed", "unknown"]),
  output: z.string(),
  outputCut: z.boolean(),
  bySubagent: z.boolean(),
  byOwner: z.optional(z.boolean()),
});

/** `replyTo` is the end of the agent's message that the owner agreed to. */
const promptSchema = z.object({ text: z.string(), time: z.number(), replyTo: z.optional(z.string()) });

/** Earlier turns are carried here, so that no more than the end of a long transcript is ever read. */
const carriedRuns = ({ store }: Site) =>
  store.table("carried-runs", z.object({ runs: z.array(commandSchema), upTo: z.number(), isComplete: z.boolean() }));
const prompts = ({ store }: Site) => store.table("prompts", z.array(promptSchema));

export function rememberPrompt(site: Site, id: string, prompt: string, transcriptPath: string): void {
  const [proposal] = ASSENT.test(prompt) ? lastMessages(transcriptPath, 1) : [];
  const replyTo = proposal && clipStart(site.redact(proposal).trim(), PROPOSAL_CHARS);
  const latest = { text: maskedPrompt(site, prompt), time: Date.now(), replyTo };
  prompts(site).update(id, (known = []) => firstAndLatest([...known, latest]));
}

export function carryRuns(site: Site, id: string, record: SessionRecord, runs: ShellCommand[]): void {
  if (!record.isReliable) return;
  const isComplete = record.coversSession && record.coversTurn;
  carriedRuns(site).set(id, { runs, upTo: record.activity.bytes.to, isComplete });
}

/** Whether the transcript has caught up with the end of the agent's reply. */
export async function waitForTranscript(path: string, closing: string): Promise<boolean> {
  if (path === "" || closing.trim() === "") return true;
  for (let waited = 0; waited < LAG_WAIT_MS; waited += LAG_POLL_MS) {
    if (closingMessage(path)?.trim() === closing.trim()) return true;
    await sleep(LAG_POLL_MS);
  }
  // A client may word the two copies of the message differently.
  return closingMessage(path) !== null;
}

export function readRecord(
  site: Site,
  id: string,
  transcriptPath: string,
  turnStartedAt: number | null,
  hasCaughtUp = true,
): SessionRecord {
  const activity = readActivity(transcriptPath, turnStartedAt);
  const { since, bytes } = activity;
  const carried = carriedRuns(site).get(id);
  const read = activity.commands.map((command) => masked(site, command));
  const unread = (carried?.runs ?? []).filter((run) => !read.some(({ startedAt }) => startedAt === run.startedAt));
  const calls = activity.toolCalls.filter(({ time }) => time >= since);

  const hooked = prompts(site).get(id) ?? [];
  const transcribed = activity.ownerWords.map(({ text, time }) => ({ text: maskedPrompt(site, text), time }));
  const words = [...hooked, ...transcribed.filter(({ text }) => !hooked.some((prompt) => prompt.text === text))];
  const said = firstAndLatest(words.sort((a, b) => a.time - b.time));

  const hasReachedTurn = activity.lastActiveAt >= since || transcribed.at(-1)?.text === hooked.at(-1)?.text;
  const isReliable =
    hasCaughtUp &&
    activity.hasWholeTurn &&
    hasReachedTurn &&
    calls.findLast(({ bySubagent }) => !bySubagent)?.isAnswered !== false;
  const hasHiddenRuns = (some: typeof calls) => some.some(({ name }) => MAY_RUN_THINGS.test(name));
  return {
    since,
    commands: read.filter(({ startedAt }) => startedAt >= since),
    earlierCommands: [...unread, ...read].filter(({ startedAt }) => startedAt < since),
    isReliable,
    coversTurn: isReliable && !hasHiddenRuns(calls),
    coversSession:
      (bytes.from === 0 || (carried?.isComplete === true && carried.upTo >= bytes.from)) &&
      !hasHiddenRuns(activity.toolCalls),
    ownerWords: {
      earlier: said.filter(({ time }) => time < since).map(inContext),
      thisTurn: said.filter(({ time }) => time >= since).map(inContext),
    },
    activity,
  };
}

export const allOwnerWords = ({ ownerWords }: SessionRecord): string[] => [
  ...ownerWords.earlier,
  ...ownerWords.thisTurn,
];

const inContext = ({ text, replyTo }: z.infer<typeof promptSchema>) =>
  replyTo ? `Asked "${replyTo}", the owner answered: ${text}` : text;

/** The first prompt usually states the task, however long the session has run since. */
const firstAndLatest = <T>(all: T[]): T[] => all.toSpliced(1, Math.max(0, all.length - PROMPTS_KEPT));

const maskedPrompt = (site: Site, text: string) =>
  clip(site.redact(text.slice(0, 2 * PROMPT_CHARS)).trim(), PROMPT_CHARS);

const PRINTS_A_FILE =
  /\b(cat|head|tail|less|more|bat|type|grep|rg|sed|awk|cut|sort|strings|base64|xxd|jq|diff|Get-Content)\b/;

function masked({ redact }: Site, shell: ShellCommand): ShellCommand {
  const printsSecretFile = shell.command
    .split(/[;&|\n]/)
    .some((part) => PRINTS_A_FILE.test(part) && part.split(/[\s"'<>()]+/).some((word) => word && isSecretFile(word)));
  let output = printsSecretFile ? "[withheld: the command reads a file of secrets]" : undefined;
  return {
    ...shell,
    command: redact(shell.command),
    // Masking is costly, and most output of earlier turns is never looked at.
    get output() {
      output ??= redact(shell.output);
      return output;
    },
    outputCut: shell.outputCut || printsSecretFile,
  };
}
