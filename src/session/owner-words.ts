import * as z from "zod/mini";
import { clip, clipStart } from "../base/text/clip.ts";
import type { Activity } from "../hosts/claude-code/transcript/activity.ts";
import { lastMessages } from "../hosts/claude-code/transcript/read-tail.ts";
import { isAssent } from "../obligations/owner-words/assent.ts";
import type { Attachment, OwnerWord } from "../obligations/owner-words/owner-word.ts";
import type { Workspace } from "./workspace.ts";

const PROMPTS_KEPT = 12;
const PROMPT_CHARS = 12_000;
const PROPOSAL_CHARS = 600;
/** How far apart the hook and the transcript may date one prompt. */
const HOOK_LAG_MS = 30_000;

const attachmentSchema = z.object({ name: z.string(), text: z.nullable(z.string()), why: z.optional(z.string()) });
/** `replyTo` is the end of the agent's message that the owner agreed to. */
const promptSchema = z.object({
  text: z.string(),
  time: z.number(),
  replyTo: z.optional(z.string()),
  attached: z.optional(z.array(attachmentSchema)),
});
const prompts = ({ store }: Workspace) => store.table("prompts", z.array(promptSchema));

export function rememberPrompt(
  workspace: Workspace,
  id: string,
  prompt: string,
  transcriptPath: string,
  attached: Attachment[],
): void {
  const [proposal] = isAssent(prompt) ? lastMessages(transcriptPath, 1) : [];
  const replyTo = proposal && clipStart(workspace.redact(proposal).trim(), PROPOSAL_CHARS);
  const latest = { text: maskedPrompt(workspace, prompt), time: Date.now(), replyTo, attached };
  prompts(workspace).update(id, (known = []) => firstAndLatest([...known, latest]));
}

type Transcribed = Pick<Activity, "ownerWords" | "plannedIn"> & Partial<Pick<Activity, "wakeUps">>;

/** The prompts that the hook kept, joined with what the transcript holds. `isLatestTranscribed`: the two end alike. */
export function readOwnerWords(workspace: Workspace, id: string, activity: Transcribed) {
  const transcribed = activity.ownerWords.map((word) => maskedWord(workspace, word));
  forgetWakeUps(workspace, id, activity.wakeUps ?? []);
  // What the owner asked for while the plan was made still holds after the context is cleared.
  const kept = [activity.plannedIn ?? [], id].flat().flatMap((session) => prompts(workspace).get(session) ?? []);
  const hooked = kept.map(({ text, time, replyTo, attached = [] }) => ({
    text,
    time,
    inReplyTo: replyTo ?? null,
    // The hook gets a slash command by its name, and only the transcript has its body.
    attached: [...(transcribed.findLast((word) => word.text === text)?.attached ?? []), ...attached],
  }));
  const words = [...hooked, ...transcribed.filter(({ text }) => !hooked.some((prompt) => prompt.text === text))];
  const ownerWords: OwnerWord[] = firstAndLatest(words.sort((a, b) => a.time - b.time));
  return { ownerWords, isLatestTranscribed: transcribed.at(-1)?.text === hooked.at(-1)?.text };
}

/** The prompt hook takes a wake-up for the owner's if no Stop has listed it, as after Esc or `/clear`. The transcript knows. */
function forgetWakeUps(workspace: Workspace, id: string, wakeUps: Activity["wakeUps"]): void {
  // An agent may schedule the owner's own prompt again, so the time must match as well as the text.
  const isWakeUp = (prompt: { text: string; time: number }) =>
    wakeUps.some(
      ({ text, time }) => Math.abs(time - prompt.time) < HOOK_LAG_MS && maskedPrompt(workspace, text) === prompt.text,
    );
  if (wakeUps.length > 0 && prompts(workspace).get(id)?.some(isWakeUp))
    prompts(workspace).update(id, (known = []) => known.filter((prompt) => !isWakeUp(prompt)));
}

export const maskedWord = (workspace: Pick<Workspace, "redact">, word: OwnerWord): OwnerWord => ({
  text: maskedPrompt(workspace, word.text),
  time: word.time,
  inReplyTo: word.inReplyTo && maskedPrompt(workspace, word.inReplyTo),
  attached: word.attached?.map(({ name, text }) => ({ name, text: text && maskedPrompt(workspace, text) })),
});

/** The first prompt usually states the task, however long the session has run since. */
export const firstAndLatest = <T>(all: T[]): T[] => all.toSpliced(1, Math.max(0, all.length - PROMPTS_KEPT));

const maskedPrompt = (workspace: Pick<Workspace, "redact">, text: string) =>
  clip(workspace.redact(text.slice(0, 2 * PROMPT_CHARS)).trim(), PROMPT_CHARS);
