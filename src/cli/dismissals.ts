import { CannotCheck } from "../base/errors/cannot-check.ts";
import { allJournals, appendChanges, journalPath, readFindings } from "../base/log/finding-journal.ts";
import type { OpenFinding } from "../base/log/open-finding.ts";
import { mainRepoOf } from "../evidence/git/worktrees.ts";

/** A finding, and the journal in which its dismissal belongs. */
export interface Located {
  journal: string;
  finding: OpenFinding;
}

export const locate = (dataDir: string, mainRepo: string, finding: OpenFinding): Located => ({
  journal: journalPath(dataDir, mainRepoOf(mainRepo)),
  finding,
});

/** An id names one finding among all projects. Null unless it is open or dismissed. */
export function findInJournals(dataDir: string, id: string): (Located & { isDismissed: boolean }) | null {
  for (const journal of allJournals(dataDir)) {
    const { open, dismissed } = readFindings(journal);
    const finding = open.get(id) ?? dismissed.get(id)?.finding;
    if (finding) return { journal, finding, isDismissed: dismissed.has(id) };
  }
  return null;
}

/** The agent can run any command that the owner can, and must not be able to clear its own record. */
export function requireOwner(byOwner: boolean): void {
  if (!byOwner)
    throw new CannotCheck(
      "Only the owner dismisses a finding, and this was run from inside Claude Code. The owner can type /overseer:dismiss ID, or use a terminal of their own.",
    );
}

export function record(event: "dismissed" | "restored", ...findings: Located[]): void {
  for (const { journal, finding } of findings) appendChanges(journal, [{ event, time: Date.now(), finding }]);
}
