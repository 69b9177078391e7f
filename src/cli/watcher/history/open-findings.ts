import { statSync } from "node:fs";
import { orElse, reasonOf } from "../../../base/errors/cannot-check.ts";
import { readFindings } from "../../../base/log/finding-journal.ts";
import type { Ground, OpenFinding } from "../../../base/log/open-finding.ts";
import { CLAIM_KINDS } from "../../../base/log/record.ts";
import { findJournals, type Scope } from "../../log-sources.ts";
import { type Entry, parseEntry } from "./entry.ts";

/** What has become of the findings of the watched projects. */
export interface FindingStates {
  /** Each as an entry of its own, oldest first. The line that raised it may be long gone. */
  open: Entry[];
  /** By id. A finding that was never left open has none. */
  states: ReadonlyMap<string, "open" | "mended" | "dismissed">;
  problems: string[];
}

/** Gives a function that reads the journals again whenever one of them has changed. */
export function followFindings(scope: Scope): () => FindingStates {
  let stamp: string | undefined;
  let current: FindingStates;
  return () => {
    const journals = orElse(() => findJournals(scope), []);
    const now = journals.map((path) => orElse(() => statSync(path).size, 0)).join();
    if (now !== stamp || current.problems.length > 0) current = readStates(journals);
    stamp = now;
    return current;
  };
}

function readStates(journals: string[]): FindingStates {
  const states = new Map<string, "open" | "mended" | "dismissed">();
  const open: OpenFinding[] = [];
  const problems: string[] = [];
  for (const path of journals) {
    try {
      const findings = readFindings(path);
      for (const state of ["mended", "open", "dismissed"] as const)
        for (const id of findings[state].keys()) states.set(id, state);
      open.push(...findings.open.values());
    } catch (error) {
      problems.push(reasonOf(error));
    }
  }
  return { open: open.sort((a, b) => a.time - b.time).flatMap(asEntry), states, problems };
}

export function asEntry({ id, check, badge, summary, grounds, time, repo, sessions }: OpenFinding): Entry[] {
  const quoted = grounds.filter(({ quote }) => quote !== "");
  const isClaim = ({ kind }: Ground) => CLAIM_KINDS.some((each) => each === kind);
  const line = JSON.stringify({
    ts: new Date(time),
    repo,
    session_id: sessions[0],
    badge,
    summary,
    findings: [{ id, check, summary, blocks: true }],
    claims: quoted.filter(isClaim).map(({ quote, proof }) => ({
      claim: quote,
      evidence_quote: proof,
      status: badge === "UNVERIFIED" ? "cannot_tell" : "unsupported",
    })),
    issues: quoted
      .filter((ground) => !isClaim(ground) && ground.proof !== "")
      .map(({ kind, quote, proof }) => ({ kind, quote, detail: proof })),
  });
  const entry = parseEntry(line, { serial: 0, previousTime: 0, now: Infinity });
  return entry ? [entry] : [];
}
