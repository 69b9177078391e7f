import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { loggedFinding, mainRepoIn } from "../../base/log/logged-findings.ts";
import { idOf, objectsOf, textOf } from "../../base/log/loose-fields.ts";
import { findPlaces } from "../../base/settings/places.ts";
import { clipToLine } from "../../base/text/clip.ts";
import { findProject } from "../../session/arming/project.ts";
import { findInJournals, type Located, locate, record, requireOwner } from "../dismissals.ts";
import { readLogs } from "../read-logs.ts";
import type { Invocation } from "./invocation.ts";

interface Request {
  id: string;
  byOwner: boolean;
}

export function dismiss(invocation: Invocation, request: Request): void {
  const { found, isDismissed } = find(invocation, request);
  const { id } = found.finding;
  if (!isDismissed) record("dismissed", found);
  invocation.terminal.print(`${isDismissed ? "Already dismissed" : "Dismissed"}: ${describe(found)}`);
  // A finding that the first release logged has no keys to be known by.
  const promise = found.finding.grounds.length > 0 ? "It will not be raised again. " : "";
  invocation.terminal.print(`${promise}To take this back, run: overseer --undismiss ${id}`);
}

export function undismiss(invocation: Invocation, request: Request): void {
  const { found, isDismissed } = find(invocation, request);
  if (isDismissed) record("restored", found);
  invocation.terminal.print(`${isDismissed ? "No longer dismissed" : "It was not dismissed"}: ${describe(found)}`);
}

const describe = ({ finding: { id, badge, summary } }: Located) => `${id} ${badge}: ${clipToLine(summary, 300)}`;

/** Works from any directory. A finding that was never left open is looked for in the logs. */
function find({ cwd, env }: Invocation, request: Request): { found: Located; isDismissed: boolean } {
  requireOwner(request.byOwner);
  const id = request.id.trim().replaceAll("`", "").toLowerCase();
  if (id === "") throw new CannotCheck("Give the id of a finding. The report shows one beside each.");
  const { dataDir } = findPlaces(env);
  const known = findInJournals(dataDir, id);
  if (known) return { found: known, isDismissed: known.isDismissed };
  let found: Located | undefined;
  readLogs({ cwd, root: findProject(cwd).root, dataDir, all: true }, (line) => {
    const finding = objectsOf(line.findings).find((each) => idOf(each, textOf(line.repo)) === id);
    if (finding) found = locate(dataDir, mainRepoIn(line), loggedFinding(finding, line));
  });
  if (found) return { found, isDismissed: false };
  throw new CannotCheck(`No finding has the id "${request.id}". overseer --report lists those that are open.`);
}
