import { findAssigned } from "./assignments.ts";
import { findInColumn } from "./columns.ts";
import { NAME_STEMS, type Named, sensitivityOf } from "./names.ts";
import { findNearby } from "./nearby.ts";
import { SECRET_MARKER, type Span } from "./spans.ts";

const NAME_END = new RegExp(`(?:${NAME_STEMS})[\\w-]{0,40}`, "gi");
const LONGEST_NAME = 80;
const MOST_SECRET_COLUMNS = 4;

/** The values that are named as secrets in code, configuration, command lines, tables and prose. */
export function findNamedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  // The rows of a table are not read as headings, and a long value is not searched for names, so the scan stays linear.
  let table = { headingEnd: 0, end: 0, columns: 0 };
  NAME_END.lastIndex = 0;
  while (NAME_END.test(text)) {
    const named = readName(text, NAME_END.lastIndex);
    if (!named) continue;
    const assigned = findAssigned(text, named);
    for (const span of assigned.spans) spans.push(span);
    NAME_END.lastIndex = assigned.end;
    if (assigned.spans.length > 0) continue;

    const inWords = withWordBefore(text, named);
    const nearby = findNearby(text, inWords);
    if (nearby) spans.push(nearby);
    const isSameHeading = named.end <= table.headingEnd && table.columns < MOST_SECRET_COLUMNS;
    if (named.end < table.end && !isSameHeading) continue;
    const column = findInColumn(text, inWords);
    for (const span of column.spans) spans.push(span);
    if (column.end === named.end) continue;
    table = {
      headingEnd: text.indexOf("\n", named.end),
      end: column.end,
      columns: isSameHeading ? table.columns + 1 : 1,
    };
  }
  return spans;
}

function readName(text: string, end: number): Named | null {
  let start = end;
  while (start > end - LONGEST_NAME && /[\w-]/.test(text.charAt(start - 1))) start--;
  const name = text.slice(start, end);
  const sensitivity = sensitivityOf(name);
  // "PASS:" is a test runner's verdict, as in "--- PASS: TestV2Api".
  const isVerdict = name === "PASS" && /[: *]/.test(text.charAt(end));
  return sensitivity && !isVerdict && `[${name}]` !== SECRET_MARKER ? { name, sensitivity, start, end } : null;
}

/** People write "API key" where code has `apiKey`. */
function withWordBefore(text: string, named: Named): Named {
  if (named.sensitivity === "secret" || !/^(?:key|token)$/i.test(named.name)) return named;
  const word = /[A-Za-z]+ $/.exec(text.slice(Math.max(0, named.start - 12), named.start))?.[0] ?? "";
  const name = word + named.name;
  return sensitivityOf(name) === "secret" ? { ...named, name, sensitivity: "secret" } : named;
}
