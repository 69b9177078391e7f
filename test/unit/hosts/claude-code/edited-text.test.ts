import { expect, test } from "bun:test";
import { editedText } from "../../../../src/hosts/claude-code/edited-text.ts";
import { parsePayload } from "../../../../src/hosts/claude-code/payloads.ts";

function edited(tool_name: string, tool_input: object, tool_response: object, onDisk = "") {
  const payload = parsePayload({
    hook_event_name: "PostToolUse",
    session_id: "s",
    cwd: "/",
    tool_name,
    tool_input,
    tool_response,
  });
  const { before, after } = editedText(payload, () => onDisk);
  return [before, after];
}

test("a new file is all new", () => {
  expect(edited("Write", { content: "a\n" }, { type: "create", originalFile: null })).toEqual(["", "a\n"]);
});

test("a rewritten CRLF file differs only where its text does", () => {
  expect(edited("Write", { content: "a\r\nb\r\n" }, { type: "update", originalFile: "a\n" })).toEqual([
    "a\n",
    "a\nb\n",
  ]);
});

test("a rewrite whose earlier text is not given has nothing known to be new", () => {
  expect(edited("Write", { content: "a\n" }, { type: "update", originalFile: null })).toEqual(["a\n", "a\n"]);
});

test("an edit is applied as text, once or everywhere", () => {
  const edit = { old_string: "a", new_string: "$&b" };
  expect(edited("Edit", edit, { originalFile: "a a" })[1]).toBe("$&b a");
  expect(edited("Edit", { ...edit, replace_all: true }, { originalFile: "a a" })[1]).toBe("$&b $&b");
});

test("several edits apply in order", () => {
  const edits = [
    { old_string: "a", new_string: "b" },
    { old_string: "b", new_string: "c" },
  ];
  expect(edited("MultiEdit", { edits }, { originalFile: "a" })).toEqual(["a", "c"]);
});

test("with no earlier text an edit is undone in the file, unless its place is in doubt", () => {
  const edit = { old_string: "old", new_string: "new" };
  expect(edited("Edit", edit, {}, "x\nnew\n")).toEqual(["x\nold\n", "x\nnew\n"]);
  expect(edited("Edit", edit, {}, "new\nnew\n")).toEqual(["new\nnew\n", "new\nnew\n"]);
});

test("a notebook's cell stands for the file", () => {
  expect(edited("NotebookEdit", { new_source: "b" }, { old_source: "a" })).toEqual(["a", "b"]);
});
