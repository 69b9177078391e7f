import type { Named } from "./names.ts";
import { endOfLine, lineBefore, type Span } from "./spans.ts";
import { isToldSecret } from "./values.ts";

const CELL_END = /["*`]{0,2} {0,80}([|│,\t]|\r?\n)/y;
const CELL_START = /(?:^|([|│,\t])) {0,80}["*`]{0,2}(?:[\w-]{1,20} )?$/;
const IN_CODE = /[(){}[\]=:;]|, /;
const LONGEST_ROW = 400;

/** The cells below a heading that names a secret, in a Markdown table, a CSV file or a database client's output. */
export function findInColumn(text: string, { name, start, end, sensitivity }: Named): { spans: Span[]; end: number } {
  const found = { spans: [] as Span[], end };
  CELL_END.lastIndex = end;
  const closing = sensitivity === "key" ? undefined : CELL_END.exec(text)?.[1];
  if (closing === undefined) return found;
  const before = lineBefore(text, start);
  // A list in code has commas too, but also brackets, signs or spaces.
  if (closing === "," && IN_CODE.test(before)) return found;
  const opening = CELL_START.exec(before);
  const edge = closing.endsWith("\n") ? opening?.[1] : closing;
  const [rest = ""] = text.slice(end, end + LONGEST_ROW).split("\n", 1);
  if (!opening || !edge || (edge === "," && (IN_CODE.test(before + rest) || rest.trimEnd().endsWith(","))))
    return found;
  const [column, width] = [before.split(edge).length - 1, (before + rest).split(edge).length];

  for (let rowStart = end + rest.length + 1; text[rowStart - 1] === "\n"; ) {
    const row = text.slice(rowStart, endOfLine(text, rowStart));
    const cells = row.split(edge, width + 1);
    if (cells.length !== width && !/^[-+─┼├┤]{3}/.test(row)) break;
    const [, lead = "", value = ""] = /^([+-]?[\s"`]{0,80})([^\s"`]+)[\s"`]*$/.exec(cells[column] ?? "") ?? [];
    const at = rowStart + cells.slice(0, column).reduce((sum, cell) => sum + cell.length + 1, lead.length);
    if (isToldSecret(name, sensitivity, value)) found.spans.push([at, at + value.length]);
    found.end = rowStart + row.length;
    rowStart = found.end + 1;
  }
  return found;
}
