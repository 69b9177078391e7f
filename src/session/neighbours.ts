import * as z from "zod/mini";
import { digest } from "../base/text/digest.ts";
import { lineKey } from "../evidence/line-key.ts";
import type { Workspace } from "./workspace.ts";

/** Of one file's added lines. Past this the oldest are forgotten, and count as whoever's turn it is. */
const LINES_KEPT = 2000;

const editSchema = z.object({ session: z.string(), path: z.string(), time: z.number(), lines: z.array(z.string()) });

/** One session's edits to one file through Claude Code's editing tools. `lines` holds a `lineKey` for each line added. */
export type Edit = z.infer<typeof editSchema>;

type Place = Pick<Workspace, "root" | "store">;

const edits = ({ store }: Place) => store.table("edits", editSchema);
const transcripts = ({ store }: Workspace) => store.table("transcripts", z.string());
const keyOf = ({ root }: Place, ...parts: string[]) => `${digest(root)} ${parts.join(" ")}`;

/** Keys begin with the hour, so that a Stop reads the hours of its turn and not a month of edits. */
const HOUR_MS = 3600_000;
const MOST_HOURS = 30 * 24;

export function recordEdit(workspace: Place, session: string, path: string, addedLines: string[]): void {
  const time = Date.now();
  edits(workspace).update(keyOf(workspace, String(Math.floor(time / HOUR_MS)), session, path), (known) => ({
    session,
    path,
    time,
    lines: [...(known?.lines ?? []), ...addedLines.slice(-LINES_KEPT).map(lineKey)].slice(-LINES_KEPT),
  }));
}

/** Every session's edits in this checkout. */
export function editsSince(workspace: Workspace, since: number): Edit[] {
  const lastHour = Math.floor(Date.now() / HOUR_MS);
  const hours = Math.min(MOST_HOURS, lastHour - Math.floor(since / HOUR_MS) + 1);
  return Array.from({ length: hours }, (_, back) => edits(workspace).entries(keyOf(workspace, `${lastHour - back} `)))
    .flat()
    .flatMap(([, edit]) => (edit.time >= since ? [edit] : []));
}

export function recordPresence(workspace: Workspace, session: string, transcriptPath: string): void {
  transcripts(workspace).set(keyOf(workspace, session), transcriptPath);
}

/** The transcripts of the other sessions that have worked in this checkout. */
export function otherTranscripts(workspace: Workspace, session: string): string[] {
  const all = transcripts(workspace).entries(keyOf(workspace));
  return all.flatMap(([key, path]) => (key === keyOf(workspace, session) ? [] : [path]));
}
