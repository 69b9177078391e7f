import type { Store } from "../../base/storage/store.ts";
import { digest } from "../../base/text/digest.ts";
import type { Ask, Failure } from "../../models/ask.ts";
import { type Slice, textOf } from "../../obligations/rulebook/slices.ts";
import { commandMemory, type FileMemory } from "./audit-memory.ts";
import type { ListedCommand } from "./command-list.ts";
import { type Addition, inBatches } from "./excerpts.ts";
import { type Breach, checkAnswer, INSTRUCTIONS, MOST_FINDINGS, rulesQuestion } from "./rules-question.ts";

/** What lies beyond is reported as unchecked, and is first in line at the next audit. */
const MOST_CALLS_PER_SLICE = 4;

/** Asks one question and remembers the answer. Null once it is answered. */
export type Call = (ask: Ask, signal: AbortSignal) => Promise<Failure | null>;

interface SliceWork {
  slice: Slice;
  /** Those in the slice's scope. */
  files: FileMemory[];
  commands: ListedCommand[];
  finishing: boolean;
  ownerWords: readonly string[];
  isExcused: (breach: Breach) => boolean;
  store: Store;
}

/** The calls that one slice still needs. `breaches` and `isFinished` are for after they have been made. */
export function planSlice({ slice, files, commands, finishing, ownerWords, isExcused, store }: SliceWork) {
  const id = digest(INSTRUCTIONS, ...slice.parts.flatMap(({ name, passages }) => [name, textOf(passages)]));
  const finishedPaths = finishing ? files.map(({ path }) => path) : null;
  const commandsKey = digest(id, JSON.stringify([commands, finishedPaths, ownerWords]));
  let aboutCommands = commands.length > 0 || finishing ? commandMemory(store).get(commandsKey) : [];

  const batches = inBatches(files.map((file) => file.due(id)).filter(({ lines }) => lines.length > 0));
  if (batches.length === 0 && aboutCommands === undefined) batches.push([]);
  let unanswered = batches.length;

  function callFor(excerpts: Addition[], round: number): Call {
    const withCommands = round === 0 && aboutCommands === undefined;
    const material = {
      slice,
      excerpts,
      ownerWords,
      commands: withCommands ? commands : null,
      finishedPaths: withCommands ? finishedPaths : null,
    };
    return async (ask, signal) => {
      const reply = await ask(rulesQuestion(material), signal);
      if (reply.kind === "failed") return { cause: reply.cause, message: reply.message };
      unanswered--;
      const breaches = checkAnswer(reply.answer, material);
      const mayHaveStoppedShort = breaches.filter((breach) => !isExcused(breach)).length >= MOST_FINDINGS;
      for (const { path, lines } of excerpts) {
        const found = breaches.filter(({ at }) => at.kind === "line" && at.path === path);
        if (found.length > 0 || !mayHaveStoppedShort)
          files.find((file) => file.path === path)?.learn(id, lines, found, isExcused);
      }
      if (withCommands) {
        aboutCommands = breaches.filter(({ at }) => at.kind !== "line");
        commandMemory(store).set(commandsKey, aboutCommands);
      }
      return null;
    };
  }

  return {
    id,
    calls: batches.slice(0, MOST_CALLS_PER_SLICE).map(callFor),
    leftOut: batches.slice(MOST_CALLS_PER_SLICE).flatMap((batch) => batch.map(({ path }) => path)),
    breaches: () => [...files.flatMap((file) => file.standing(id)), ...(aboutCommands ?? [])],
    isFinished: () => unanswered === 0,
  };
}
