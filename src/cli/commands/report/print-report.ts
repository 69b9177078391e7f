import { existsSync } from "node:fs";
import { CannotCheck, reasonOf } from "../../../base/errors/cannot-check.ts";
import { noFindings, readFindings } from "../../../base/log/finding-journal.ts";
import { textOf } from "../../../base/log/loose-fields.ts";
import { loadConfiguration } from "../../../base/settings/load.ts";
import { openStore } from "../../../base/storage/store.ts";
import { clip } from "../../../base/text/clip.ts";
import { mainRepoOf } from "../../../evidence/git/worktrees.ts";
import { findProject } from "../../../session/arming/project.ts";
import { openWorkspace } from "../../../session/workspace.ts";
import { findJournals, type Scope } from "../../log-sources.ts";
import { readLogs } from "../../read-logs.ts";
import { parseSince } from "../../since.ts";
import type { Invocation } from "../invocation.ts";
import { asMarkdown } from "./as-markdown.ts";
import { buildReport, type Coverage, type Gathered } from "./build-report.ts";
import type { Report } from "./report.ts";
import { addLine, emptyTally } from "./tally.ts";

export interface ReportOptions {
  json?: boolean;
  all?: boolean;
  since?: string | undefined;
  session?: string | undefined;
}

const USUAL_SPAN = "24h";
const MOST_ITEMS = { markdown: 30, json: 1000 };
const TEXT_CHARS = 600;
/** A secret that the cut at TEXT_CHARS would split must be masked whole first. */
const MASKED_CHARS = 10_000;
/** A line dated further ahead than this would pass for the latest ever after. */
const CLOCK_SKEW_MS = 24 * 3600_000;
const OWN_FIELDS = new Set(["ts", "id", "session_id", "repo", "since", "verdict"]);

export function printReport({ cwd, env, terminal }: Invocation, options: ReportOptions = {}): number {
  const { json = false, all = false, session = "" } = options;
  if (options.session === "") throw new CannotCheck("--session takes a session's id, or the start of one.");
  const now = Date.now();
  const span = options.since ?? (all || session ? null : USUAL_SPAN);
  const configuration = loadConfiguration(env);
  const { root } = findProject(cwd);
  const coverage = {
    repo: all ? null : mainRepoOf(root),
    since: span === null ? 0 : parseSince(span, now),
    session,
    mostItems: MOST_ITEMS[json ? "json" : "markdown"],
  };
  const gathered = gather({ cwd, root, dataDir: configuration.places.dataDir, all }, coverage, now);
  const { redact } = openWorkspace({ root, cwd, env, configuration, store: openStore(null) });
  const report = masked(buildReport(gathered, coverage), redact);
  terminal.print(json ? JSON.stringify(report) : asMarkdown(report));
  return report.exit_code;
}

function gather(scope: Scope, { since, session }: Coverage, now: number): Gathered {
  const tally = emptyTally();
  const matching = new Set<string>();
  let undated = 0;
  const { skipped, problems } = readLogs(scope, (fields, time, text) => {
    if (!textOf(fields.session_id).startsWith(session)) return;
    if (session) matching.add(textOf(fields.session_id));
    if (time > now + CLOCK_SKEW_MS) undated++;
    else if (time >= since) addLine(tally, fields, time, text);
  });

  const journal = noFindings();
  for (const path of findJournals(scope)) {
    try {
      const { open, mended, dismissed, skipped } = readFindings(path);
      for (const [id, finding] of open) journal.open.set(id, finding);
      for (const [id, change] of mended) journal.mended.set(id, change);
      for (const [id, change] of dismissed) journal.dismissed.set(id, change);
      journal.skipped += skipped;
    } catch (error) {
      problems.push(reasonOf(error));
    }
  }
  const removed = new Set([...tally.trees.keys()].filter((repo) => !existsSync(repo)));
  const gathered = { tally, journal, skipped: skipped + undated, problems, removed };
  if (session === "") return gathered;

  for (const { sessions } of journal.open.values())
    for (const id of sessions) if (id.startsWith(session)) matching.add(id);
  if (matching.size === 0) throw new CannotCheck(`No session here has an id that starts with "${session}".`);
  // An id that is given in full is not ambiguous, even if longer ids begin with it.
  if (matching.size > 1 && !matching.has(session))
    throw new CannotCheck(`${matching.size} sessions have an id that starts with "${session}". Give more of it.`);
  return gathered;
}

/** The logs are masked as they are written. This is for a secret that an older release missed, or that is newly known. */
const masked = (report: Report, redact: (text: string) => string): Report =>
  JSON.parse(
    JSON.stringify(report, (name, value) =>
      typeof value === "string" && !OWN_FIELDS.has(name)
        ? clip(redact(value.slice(0, MASKED_CHARS)), TEXT_CHARS)
        : value,
    ),
  );
