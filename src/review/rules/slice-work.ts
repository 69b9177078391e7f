import type { Store } from "../../base/storage/store.ts";
import { digest } from "../../base/text/digest.ts";
import { type Slice, textOf } from "../../obligations/rulebook/slices.ts";
import { commandMemory, type FileMemory } from "./audit-memory.ts";
import type { ListedCommand } from "./command-list.ts";
import type { Addition } from "./excerpts.ts";
import { type Breach, INSTRUCTIONS, type Material, MOST_FINDINGS } from "./rules-question.ts";

/** What every slice of one audit is held against. */
export interface AuditedWork {
  commands: ListedCommand[];
  /** Whether a required command that never ran counts. */
  finishing: boolean;
  ownerWords: readonly string[];
  isExcused: (breach: Breach) => boolean;
  store: Store;
}

/**
 * What one slice has yet to judge in `files`, and what it has found. Answers are remembered by slice, even where one
 * call asked about several, so that they still count when the slices are packed another way.
 */
export function sliceWork(slice: Slice, files: FileMemory[], work: AuditedWork) {
  const { commands, finishing, ownerWords, isExcused, store } = work;
  const id = digest(INSTRUCTIONS, ...slice.parts.flatMap(({ name, passages }) => [name, textOf(passages)]));
  const finishedPaths = finishing ? files.map(({ path }) => path) : null;
  const commandsKey = digest(id, JSON.stringify([commands, finishedPaths, ownerWords]));
  const ownRules = new Set(slice.parts.flatMap(({ passages }) => passages.map(({ rule }) => rule.hash)));
  let aboutCommands = commands.length > 0 || finishing ? commandMemory(store).get(commandsKey) : [];
  const dueLines: Addition[] = files.map((file) => file.due(id)).filter(({ lines }) => lines.length > 0);

  return {
    id,
    slice,
    paths: files.map(({ path }) => path),
    dueLines,
    areCommandsDue: aboutCommands === undefined,

    /** Takes in the checked answer to one call. */
    learn(shown: Material, breaches: Breach[]): void {
      const mayHaveStoppedShort = breaches.filter((breach) => !isExcused(breach)).length >= MOST_FINDINGS;
      for (const { path, lines } of shown.excerpts) {
        const found = breaches.filter(({ at }) => at.kind === "line" && at.path === path);
        if (found.length > 0 || !mayHaveStoppedShort)
          files.find((file) => file.path === path)?.learn(id, lines, found, isExcused);
      }
      if (shown.commands === null) return;
      aboutCommands = breaches.filter(({ at }) => at.kind !== "line");
      commandMemory(store).set(commandsKey, aboutCommands);
    },

    breaches: (): Breach[] =>
      [...files.flatMap((file) => file.standing(id)), ...(aboutCommands ?? [])].filter(({ rule_hash }) =>
        ownRules.has(rule_hash),
      ),
  };
}

export type SliceWork = ReturnType<typeof sliceWork>;
