import { plural } from "../../base/text/wording.ts";
import { BADGE_COLUMNS, toneOf } from "./badges.ts";
import type { Entry } from "./history/entry.ts";
import { fullRecord, headline } from "./history/full-record.ts";
import { followLogs } from "./history/history.ts";
import { followFindings } from "./history/open-findings.ts";
import { startLifetime } from "./lifetime.ts";
import { readSetup } from "./setup.ts";
import { type Appearance, PALETTE } from "./terminal/appearance.ts";
import { toAscii } from "./view/ascii.ts";
import { dateAndTime, projectName } from "./view/format.ts";
import { fit, inline, type Line, MUTED, span } from "./view/line.ts";
import { readinessLines } from "./view/readiness.ts";
import type { Watching } from "./watching.ts";

const PROSE_COLUMNS = 100;

/** For a pipe or a file: one line an entry, appended for as long as it runs. All else goes to standard error. */
export function printEntries({ scope, env, appearance, intervalMs }: Watching): Promise<number> {
  const lifetime = startLifetime();
  const { history, poll } = followLogs(scope);
  const print = (stream: NodeJS.WriteStream, lines: Line[]) =>
    lines.length > 0 && stream.write(lines.map((line) => `${toText(line, appearance)}\n`).join(""));
  let reported: string[] = [];

  function printNews(): void {
    print(
      process.stdout,
      poll().map((entry) => entryLine(entry, scope.all || entry.mainRepo !== "")),
    );
    const troubles = [...history.problems, ...(history.skipped ? [`${plural(history.skipped, "line")} skipped`] : [])];
    print(
      process.stderr,
      troubles.filter((trouble) => !reported.includes(trouble)).map((trouble) => [inline(trouble)]),
    );
    reported = troubles;
  }

  print(process.stderr, followFindings(scope)().open.map(openLine));
  printNews();
  if (history.entries.length === 0) print(process.stderr, readinessLines(readSetup(scope.cwd, env), PROSE_COLUMNS));
  lifetime.every(intervalMs, printNews);
  return lifetime.ended;
}

const openLine = (entry: Entry): Line => [
  inline(`Open: ${fullRecord(entry).findings[0]?.id} ${entry.badge}: ${headline(entry)}`, { tone: "bad" }),
];

function entryLine(entry: Entry, namesProject: boolean): Line {
  return [
    span(`${dateAndTime(entry.time)}  `, MUTED),
    ...fit([inline(entry.badge, { tone: toneOf(entry.badge) })], BADGE_COLUMNS),
    span("  "),
    inline(`${namesProject ? `${projectName(entry.repo)}: ` : ""}${headline(entry)}`),
  ];
}

function toText(line: Line, { ascii, color }: Appearance): string {
  const pieces = (ascii ? toAscii(line) : line).map(({ text, tone = "plain" }) =>
    color && PALETTE[tone] !== null ? `\x1b[38;5;${PALETTE[tone]}m${text}\x1b[0m` : text,
  );
  return pieces.join("").trimEnd();
}
