import { type Fields, idOf, textOf, textsOf } from "./loose-fields.ts";
import { type OpenFinding, openFindingSchema } from "./open-finding.ts";

/** A finding of a log line, in the form in which the journal keeps them. */
export function loggedFinding(finding: Fields, line: Fields): OpenFinding {
  const repo = textOf(line.repo);
  return openFindingSchema.parse({
    id: idOf(finding, repo),
    check: finding.check,
    badge: finding.badge ?? (finding.check === "escalation" ? "YOUR CALL" : line.badge),
    summary: finding.summary,
    grounds: textsOf(finding.keys).map((key) => ({ key })),
    time: Date.parse(textOf(line.ts)),
    repo,
    sessions: textsOf([line.session_id]),
  });
}

/** Whose journal the findings of a line belong in. */
export const mainRepoIn = (line: Fields): string => textOf(line.main_repo) || textOf(line.repo);
