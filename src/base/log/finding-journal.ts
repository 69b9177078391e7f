import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { CannotCheck, isMissing, reasonOf } from "../errors/cannot-check.ts";
import { appendLine, makePrivateDirectory, OWNER_ONLY_FILE } from "../files/write.ts";
import { digest } from "../text/digest.ts";
import { parseObject, readAppended } from "./log-tail.ts";
import { type OpenFinding, openFindingSchema } from "./open-finding.ts";

const changeSchema = z.object({
  /** `opened` also replaces a finding that is open already. `restored` takes a dismissal back. */
  event: z.enum(["opened", "mended", "dismissed", "restored"]),
  time: z.number(),
  finding: openFindingSchema,
});

export type Change = z.output<typeof changeSchema>;

/** What has become of one repository's findings, each by its id. */
export interface Findings {
  open: Map<string, OpenFinding>;
  mended: Map<string, Change>;
  dismissed: Map<string, Change & { wasOpen: boolean }>;
  /** Lines that are damaged. */
  skipped: number;
}

const folderIn = (dataDir: string) => join(dataDir, "findings");

/**
 * A repository and its worktrees share one journal. It lies in the data directory, where it outlives a worktree and
 * the cache. It is only ever appended to, so a kill cannot tear it and hooks that run side by side need no lock.
 */
export const journalPath = (dataDir: string, mainRepo: string): string =>
  join(folderIn(dataDir), `${digest(mainRepo)}.jsonl`);

export function allJournals(dataDir: string): string[] {
  try {
    const names = readdirSync(folderIn(dataDir)).filter((name) => name.endsWith(".jsonl"));
    return names.map((name) => join(folderIn(dataDir), name));
  } catch (error) {
    if (isMissing(error)) return [];
    throw unreadable(folderIn(dataDir), error);
  }
}

export function appendChanges(path: string, changes: readonly Change[]): void {
  if (changes.length === 0) return;
  makePrivateDirectory(dirname(path));
  appendLine(path, changes.map((change) => JSON.stringify(change)).join("\n"), OWNER_ONLY_FILE);
}

export const noFindings = (): Findings => ({ open: new Map(), mended: new Map(), dismissed: new Map(), skipped: 0 });

/** Throws CannotCheck for a journal that cannot be read, so that it is never taken for an empty one. */
export function readFindings(path: string): Findings {
  const findings = noFindings();
  const skip = () => void findings.skipped++;
  function line(text: string): void {
    const change = changeSchema.safeParse(parseObject(text)).data;
    if (change) apply(findings, change);
    else skip();
  }
  try {
    readAppended(path, null, Infinity, { line, tooLong: skip, torn: skip });
  } catch (error) {
    throw unreadable(path, error);
  }
  return findings;
}

function apply({ open, mended, dismissed }: Findings, change: Change): void {
  const { id } = change.finding;
  const dismissal = dismissed.get(id);
  switch (change.event) {
    case "opened":
      // A Stop that was under way when the owner dismissed the finding must not bring it back.
      if (dismissal) dismissed.set(id, { ...dismissal, finding: change.finding, wasOpen: true });
      else open.set(id, change.finding);
      mended.delete(id);
      break;
    case "mended":
      if (open.delete(id)) mended.set(id, change);
      break;
    case "dismissed":
      if (!dismissal) dismissed.set(id, { ...change, wasOpen: open.delete(id) });
      break;
    case "restored":
      if (dismissal?.wasOpen) open.set(id, dismissal.finding);
      dismissed.delete(id);
  }
}

/** The keys of every ground that the owner has dismissed. */
export const dismissedKeys = ({ dismissed }: Findings): string[] =>
  [...dismissed.values()].flatMap(({ finding }) => finding.grounds.map(({ key }) => key));

const unreadable = (path: string, error: unknown) =>
  new CannotCheck(`The open findings in ${path} could not be read: ${reasonOf(error)}`);
