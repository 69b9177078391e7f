import * as z from "zod/mini";
import type { Store } from "../base/storage/store.ts";
import type { Project } from "../session/arming/project.ts";
import { recordEdit } from "../session/neighbours.ts";
import { editedFile, editedLines } from "./edited-lines.ts";

/** Plans and their notes are kept in such files. */
export const MAY_HOLD_PLAN = /\.(?:md|markdown|json)$/i;

/**
 * Most edits are small, and need only be noted. This does that without the settings, the rulebook or the masking of
 * secrets, which take longer to load than all else in the hook. It returns false for an edit that needs more.
 */
export function noteSmallEdit(payload: Parameters<typeof editedFile>[0], project: Project, store: Store): boolean {
  const edited = editedFile(payload, project);
  if (edited === null) return true;
  if (MAY_HOLD_PLAN.test(edited.path) || !isInMidTurn(store, payload.sessionId)) return false;
  const { added, isWorthAuditing } = editedLines(edited.path, edited.text());
  if (!isWorthAuditing) recordEdit({ root: project.root, store }, payload.sessionId, edited.path, added);
  return !isWorthAuditing;
}

/** An edit after the turn's end, or during a pause, changes what is remembered of the turn. */
function isInMidTurn(store: Store, id: string): boolean {
  const open = store.table("sessions", z.object({ turn: z.object({ isOpen: z.literal(true) }) }));
  const unpaused = store.table("turn-starts", z.object({ pause: z.null() }));
  return open.get(id) !== undefined && unpaused.get(id) !== undefined;
}
