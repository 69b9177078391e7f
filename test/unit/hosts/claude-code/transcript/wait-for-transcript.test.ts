import { expect, test } from "bun:test";
import { join } from "node:path";
import { waitForTranscript } from "../../../../../src/hosts/claude-code/transcript/wait-for-transcript.ts";
import { createWorkspace } from "../../../../helpers/workspace.ts";

const DONE = `${JSON.stringify({ type: "assistant", message: { content: "Done." } })}\n`;

test.each([
  ["is waited for in an interactive session", true],
  ["is not waited for under -p, where it is never late", false],
])("a transcript that does not exist yet %s", async (_, isInteractive) => {
  using space = createWorkspace({ git: false });
  const waiting = waitForTranscript(join(space.root, "session.jsonl"), "Done.", isInteractive);
  space.write("session.jsonl", DONE);
  expect(await waiting).toBe(isInteractive);
});
