import * as z from "zod/mini";
import { clip, clipStart } from "../base/text/clip.ts";
import type { Activity } from "../hosts/claude-code/transcript/activity.ts";
import { lastMessages } from "../hosts/claude-code/transcript/read-tail.ts";
import type { OwnerWord } from "../obligations/owner-words/owner-word.ts";
import type { Workspace } from "./workspace.ts";

const PROMPTS_KEPT = 12;
const PROMPT_CHARS = 12_000;
const PROPOSAL_CHARS = 600;
/** Such a prompt asks for whatever the agent has just proposed. */
const ASSENT =
  /^\s*(?:y(?:es|ep|eah)?|ok(?:ay)?|sure|fine|agreed|approved|sounds good|go ahead|go for it|(?:please )?do (?:it|that|so)|please do|sí|ja|oui|好的?|可以)(?!\p{L})/iu;

/** `replyTo` is the end of the agent's message that the owner agreed to. */
const promptSchema = z.object({ text: z.string(), time: z.number(), replyTo: z.optional(z.string()) });
const prompts = ({ store }: Workspace) => store.table("prompts", z.array(promptSchema));

export function rememberPrompt(workspace: Workspace, id: string, prompt: string, transcriptPath: string): void {
  const [proposal] = ASSENT.test(prompt) ? lastMessages(transcriptPath, 1) : [];
  const replyTo = proposal && clipStart(workspace.redact(proposal).trim(), PROPOSAL_CHARS);
  const latest = { text: maskedPrompt(workspace, prompt), time: Date.now(), replyTo };
  prompts(workspace).update(id, (known = []) => firstAndLatest([...known, latest]));
}

/** The prompts that the hook kept, joined with what the transcript holds. `isLatestTranscribed`: the two end alike. */
export function readOwnerWords(workspace: Workspace, id: string, activity: Pick<Activity, "ownerWords">) {
  const hooked = (prompts(workspace).get(id) ?? []).map(({ text, time, replyTo }) => ({
    text,
    time,
    inReplyTo: replyTo ?? null,
  }));
  const transcribed = activity.ownerWords.map((word) => maskedWord(workspace, word));
  const words = [...hooked, ...transcribed.filter(({ text }) => !hooked.some((prompt) => prompt.text === text))];
  const ownerWords: OwnerWord[] = firstAndLatest(words.sort((a, b) => a.time - b.time));
  return { ownerWords, isLatestTranscribed: transcribed.at(-1)?.text === hooked.at(-1)?.text };
}

export const maskedWord = (workspace: Pick<Workspace, "redact">, { text, time, inReplyTo }: OwnerWord): OwnerWord => ({
  text: maskedPrompt(workspace, text),
  time,
  inReplyTo: inReplyTo && maskedPrompt(workspace, inReplyTo),
});

/** The first prompt usually states the task, however long the session has run since. */
export const firstAndLatest = <T>(all: T[]): T[] => all.toSpliced(1, Math.max(0, all.length - PROMPTS_KEPT));

const maskedPrompt = (workspace: Pick<Workspace, "redact">, text: string) =>
  clip(workspace.redact(text.slice(0, 2 * PROMPT_CHARS)).trim(), PROMPT_CHARS);
