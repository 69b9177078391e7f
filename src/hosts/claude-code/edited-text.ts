import type { PayloadOf } from "./payloads.ts";

export interface EditedText {
  before: string;
  after: string;
}

/** The client drops carriage returns from the text that it reports, but not from what it writes. */
const withLf = (text: string) => text.replaceAll("\r\n", "\n");

/** A file, or a notebook's cell, before and after one edit. `current` reads the file, where the payload lacks it. */
export function editedText(
  { edit }: Extract<PayloadOf<"PostToolUse">, { edit: object }>,
  current: () => string,
): EditedText {
  const { tool_name: tool, tool_input: input, tool_response: response } = edit;
  if (tool === "NotebookEdit") return { before: response.old_source, after: input.new_source };
  const original = response.originalFile === null ? null : withLf(response.originalFile);
  if (tool === "Write") {
    const after = withLf(input.content ?? "");
    // With no earlier text to compare, old lines would pass for new ones.
    return { before: original ?? (response.type === "update" ? after : ""), after };
  }
  const edits = (tool === "Edit" ? [input] : input.edits).map((one) => ({
    from: withLf(one.old_string),
    to: withLf(one.new_string),
    everywhere: one.replace_all,
  }));
  if (original !== null) return { before: original, after: edits.reduce(applied, original) };
  const after = withLf(current());
  // Where the new text now stands twice, which one was written cannot be told.
  const undone = edits.filter(({ to }) => to !== "" && after.indexOf(to) === after.lastIndexOf(to));
  return { before: undone.reduceRight((text, { from, to }) => text.replace(to, () => from), after), after };
}

const applied = (text: string, { from, to, everywhere }: { from: string; to: string; everywhere: boolean }) =>
  everywhere && from !== "" ? text.replaceAll(from, () => to) : text.replace(from, () => to);
