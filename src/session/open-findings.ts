import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { orElse, reasonOf } from "../base/errors/cannot-check.ts";
import { type Known, known, unknown } from "../base/errors/known.ts";
import { DIFFED_FILE_BYTES } from "../base/files/limits.ts";
import { pathWithin } from "../base/files/paths.ts";
import { readText } from "../base/files/read.ts";
import { appendChanges, type Change, dismissedKeys, journalPath, readFindings } from "../base/log/finding-journal.ts";
import type { Notice } from "../base/log/notice.ts";
import type { OpenFinding } from "../base/log/open-finding.ts";
import { openRepository } from "../evidence/git/repository.ts";
import { mainRepoOf } from "../evidence/git/worktrees.ts";
import type { LeftOpen } from "../review/open/leave-open.ts";
import type { Carried, Past } from "../review/open/past.ts";
import type { Workspace } from "./workspace.ts";

const journalOf = ({ root, configuration }: Workspace) => journalPath(configuration.places.dataDir, mainRepoOf(root));

const branchOf = ({ root, env }: Workspace) => orElse(() => openRepository(root, env).branch, null) ?? "";

function tried<T>(read: () => T): Known<T> {
  try {
    return known(read());
  } catch (error) {
    return unknown(reasonOf(error));
  }
}

/** What is open and what is dismissed, for a turn of this session. Another worktree's findings are that worktree's. */
export function readPast(workspace: Workspace, sessionId: string): Known<Past> {
  const { root, redact } = workspace;
  const texts = new Map<string, Known<string>>();
  function read(path: string): Known<string> {
    const file = resolve(root, path);
    if (pathWithin(root, file) === null) return unknown(`${path} lies outside the repository.`);
    return tried(() => redact(readText(file, DIFFED_FILE_BYTES) ?? ""));
  }
  return tried(() => {
    const findings = readFindings(journalOf(workspace));
    const branch = findings.open.size > 0 ? branchOf(workspace) : "";
    const open = [...findings.open.values()].flatMap((finding): Carried[] => {
      const isOwn = finding.sessions.includes(sessionId);
      const isInherited = finding.sessions[0] !== sessionId;
      const isHere = finding.repo === root && finding.branch === branch;
      return isOwn || finding.repo === root || !existsSync(finding.repo)
        ? [{ finding, isOwn, isInherited, isHere }]
        : [];
    });
    return {
      open,
      dismissed: new Set(dismissedKeys(findings)),
      textOf: (path) => texts.getOrInsertComputed(path, read),
    };
  });
}

interface Outcome {
  /** What was open when the review began, and what of that still is. */
  before: Carried[];
  after: Carried[];
  leftOpen: LeftOpen[];
}

/** Writes down what a review mended and what it left open. Gives a notice for the owner if that fails. */
export function keepFindings(workspace: Workspace, sessionId: string, { before, after, leftOpen }: Outcome): Notice[] {
  const time = Date.now();
  const was = new Map(before.map(({ finding }) => [finding.id, finding]));
  const now = new Map(after.map(({ finding }) => [finding.id, finding]));
  for (const finding of leftOpen) {
    const earlier = now.get(finding.id);
    const grounds = new Map([...(earlier?.grounds ?? []), ...finding.grounds].map((each) => [each.key, each]));
    now.set(finding.id, {
      ...finding,
      grounds: [...grounds.values()],
      time,
      repo: workspace.root,
      branch: branchOf(workspace),
      sessions: [...new Set([...(earlier?.sessions ?? []), sessionId])],
    });
  }
  const changed = [...now.values()].filter((finding) => !Bun.deepEquals(finding, was.get(finding.id)));
  const mended = [...was.values()].filter(({ id }) => !now.has(id));
  return write(workspace, [...as("opened", changed, time), ...as("mended", mended, time)]);
}

/** `/clear` brings a new session id, and must not wipe the slate. */
export function inheritFindings(workspace: Workspace, sessionId: string): Notice[] {
  const past = readPast(workspace, sessionId);
  const inherited = (past.kind === "known" ? past.value.open : [])
    .filter(({ isOwn }) => !isOwn)
    .map(({ finding }) => ({ ...finding, sessions: [...finding.sessions, sessionId] }));
  return write(workspace, as("opened", inherited, Date.now()));
}

const as = (event: Change["event"], findings: OpenFinding[], time: number) =>
  findings.map((finding): Change => ({ event, time, finding }));

function write(workspace: Workspace, changes: Change[]): Notice[] {
  const written = tried(() => appendChanges(journalOf(workspace), changes));
  return written.kind === "known"
    ? []
    : [{ key: "findings", text: `The open findings could not be saved: ${written.why}` }];
}
