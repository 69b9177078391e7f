import type { FileChange } from "../evidence/changes/file-change.ts";
import { isPlanningPath } from "../obligations/plans/plan-files.ts";
import type { Turn } from "../review/turn.ts";

/**
 * The agent's edits by the transcript alone, for when the tree cannot be looked at. What a command wrote is not among
 * them. Their lines are not masked, so they may be read by code and never shown or sent.
 */
export function transcribedEdits(all: FileChange[], root: string, since: number): Pick<Turn, "edits" | "earlierEdits"> {
  const prefix = `${root.replaceAll("\\", "/").replace(/\/$/, "")}/`;
  const inProject = (isThisTurn: boolean) =>
    all.flatMap((edit) => {
      if (Number(edit.modifiedAt) >= since !== isThisTurn) return [];
      const file = edit.path.replaceAll("\\", "/");
      const path = file.slice(prefix.length);
      return file.startsWith(prefix) && !isPlanningPath(path, [""]) ? { ...edit, path } : [];
    });
  return { edits: inProject(true), earlierEdits: async () => inProject(false) };
}
