import * as z from "zod/mini";
import { readOwnerWordsFrom } from "../hosts/claude-code/transcript/read-owner-words.ts";
import type { OwnerWord } from "../obligations/owner-words/owner-word.ts";
import { firstAndLatest, maskedWord, readOwnerWords } from "./owner-words.ts";
import type { Workspace } from "./workspace.ts";

const wordSchema = z.looseObject({ text: z.string(), time: z.number(), inReplyTo: z.nullable(z.string()) });
const readingSchema = z.object({ path: z.string(), upTo: z.number(), words: z.array(wordSchema) });

/** The owner's words, for a hook that runs many times a turn. It reads only what the transcript has gained since. */
export function ownerWordsSoFar(
  workspace: Workspace,
  id: string,
  path: string,
  turnStartedAt: number | null,
): OwnerWord[] {
  const readings = workspace.store.table("transcribed-words", readingSchema);
  const stored = readings.get(id);
  const known = stored?.path === path ? stored : { upTo: 0, words: [] };
  const read = readOwnerWordsFrom(path, known.upTo, turnStartedAt);
  const added = read.words
    .map((word) => ({ ...maskedWord(workspace, word) }))
    .filter((word) => !known.words.some(({ text, time }) => text === word.text && time === word.time));
  const words = firstAndLatest([...known.words, ...added]);
  if (read.upTo !== known.upTo) readings.set(id, { path, upTo: read.upTo, words });
  return readOwnerWords(workspace, id, { ownerWords: words }).ownerWords;
}
