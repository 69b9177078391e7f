import { reasonOf } from "../base/errors/cannot-check.ts";
import { realPath } from "../base/files/paths.ts";
import { escalationLogPath } from "../base/log/locations.ts";
import { parseObject, readAppended } from "../base/log/log-tail.ts";
import { type Fields, textOf } from "../base/log/loose-fields.ts";
import { belongsTo, findSources, type Scope } from "./log-sources.ts";

/** Hands over each line of the scope's logs once, in no particular order. */
export function readLogs(scope: Scope, onLine: (fields: Fields, time: number, text: string) => void) {
  const problems: string[] = [];
  let skipped = 0;
  const skip = () => void skipped++;
  const isOwn = belongsTo(scope.root);
  const copies = new Set<string>();
  // Every line of the escalation log is a copy of a line in another log, so it is not read.
  const escalations = realPath(escalationLogPath(scope.dataDir));

  function take(text: string, isMixed: boolean): void {
    const fields = parseObject(text);
    const time = Date.parse(textOf(fields?.ts));
    if (fields === null || Number.isNaN(time)) {
      skip();
      return;
    }
    const mainRepo = textOf(fields.main_repo);
    if (isMixed && !isOwn(textOf(fields.repo), mainRepo)) return;
    if (mainRepo !== "") {
      // The lines of a linked worktree stand in two logs.
      const key = `${time} ${textOf(fields.session_id)} ${textOf(fields.event)} ${textOf(fields.summary)}`;
      if (copies.has(key)) return;
      copies.add(key);
    }
    onLine(fields, time, text);
  }

  for (const { path, isMixed } of findSources(scope, (error) => problems.push(reasonOf(error)))) {
    if (path === escalations) continue;
    try {
      readAppended(path, null, Infinity, { line: (text) => take(text, isMixed), tooLong: skip, torn: skip });
    } catch (error) {
      problems.push(`${path} could not be read: ${reasonOf(error)}`);
    }
  }
  return { skipped, problems };
}
