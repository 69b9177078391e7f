import * as z from "zod/mini";
import type { Store } from "../../base/storage/store.ts";
import { digest } from "../../base/text/digest.ts";
import { type Addition, withContext } from "./excerpts.ts";
import { type Breach, breachSchema } from "./rules-question.ts";

/** What one slice has made of one file. Lines are known by their text, so they may move. */
const verdictsSchema = z.object({
  cleared: z.array(z.string()),
  /**
   * The last answers that found something. They hold while `state` does: the fix for a line may be elsewhere in the
   * file, and a model that names one bad line may have passed over the next.
   */
  flagged: z.nullable(z.object({ state: z.string(), lines: z.array(z.string()), breaches: z.array(breachSchema) })),
});
type Verdicts = z.output<typeof verdictsSchema>;

const MOST_CLEARED_LINES = 10_000;

const lineKey = ({ text }: { text: string }) => Bun.hash(text.trimEnd()).toString(36);

/** The answers about one file's added lines, by slice. */
export function recallFile(store: Store, root: string, { path, lines }: Addition, ownerWords: string) {
  const table = store.table("rule-lines", z.record(z.string(), verdictsSchema));
  const row = digest(root, path);
  const known = table.get(row) ?? {};
  const keys = lines.map(lineKey);
  const state = digest(ownerWords, keys.join());
  const learnt = new Map<string, Verdicts>();
  /** Most slices have judged the same lines, so they share one list of those that are left. */
  const dueByJudged = new Map<string, Addition>();

  function verdictsOf(sliceId: string): Verdicts {
    const { cleared = [], flagged = null } = learnt.get(sliceId) ?? known[sliceId] ?? {};
    return { cleared, flagged: flagged?.state === state ? flagged : null };
  }

  /** A stored breach has its line's place among the additions, which stays when the line's number moves. */
  const relocate = (breach: Breach, move: (line: number) => number): Breach =>
    breach.at.kind === "line" ? { ...breach, at: { ...breach.at, line: move(breach.at.line) } } : breach;

  return {
    path,

    /** What the slice has yet to judge. */
    due(sliceId: string): Addition {
      const { cleared, flagged } = verdictsOf(sliceId);
      const judged = new Set([...cleared, ...(flagged?.lines ?? []), lineKey({ text: "" })]);
      return dueByJudged.getOrInsertComputed([...judged].join(), () => ({
        path,
        lines: withContext(lines, (index) => !judged.has(keys[index] ?? "")),
      }));
    },

    standing: (sliceId: string): Breach[] =>
      (verdictsOf(sliceId).flagged?.breaches ?? []).map((breach) => relocate(breach, (at) => lines[at]?.line ?? 0)),

    learn(sliceId: string, shown: Addition["lines"], found: Breach[], isExcused: (breach: Breach) => boolean) {
      const { cleared, flagged } = verdictsOf(sliceId);
      const breaches = found.map((breach) => relocate(breach, (at) => lines.findIndex(({ line }) => line === at)));
      const isAccused = (line: number) => found.some(({ at }) => at.kind === "line" && at.line === line);
      const held = new Set((found.every(isExcused) ? shown.filter(({ line }) => isAccused(line)) : shown).map(lineKey));
      const pending = new Set([...(flagged?.lines ?? []), ...held]);
      const passed = new Set([...cleared, ...shown.map(lineKey)]).difference(pending);
      learnt.set(sliceId, {
        cleared: [...passed].slice(-MOST_CLEARED_LINES),
        flagged: { state, lines: [...pending], breaches: [...(flagged?.breaches ?? []), ...breaches] },
      });
    },

    /** Keeps the slices of today's rulebook only. A line that a concurrent hook cleared may be asked about again. */
    save(sliceIds: string[]) {
      if (learnt.size === 0) return;
      const kept = (current: Record<string, Verdicts>) =>
        Object.entries(current).filter(([id]) => sliceIds.includes(id));
      table.update(row, (current = {}) => Object.fromEntries([...kept(current), ...learnt]));
    },
  };
}

export type FileMemory = ReturnType<typeof recallFile>;

/** Commands are judged as a list, since a rule may be about their order. The key is a digest of all that was shown. */
export const commandMemory = (store: Store) => store.table("rule-commands", z.array(breachSchema));
