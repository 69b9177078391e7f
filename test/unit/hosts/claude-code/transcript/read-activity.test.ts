import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { linesFromEnd } from "../../../../../src/hosts/claude-code/transcript/lines-from-end.ts";
import { readActivity } from "../../../../../src/hosts/claude-code/transcript/read-activity.ts";
import {
  closingMessage,
  contextTokens,
  hasToolInFlight,
  lastMessages,
} from "../../../../../src/hosts/claude-code/transcript/read-tail.ts";
import { startSession } from "../../../../helpers/session.ts";
import { createWorkspace, fixture } from "../../../../helpers/workspace.ts";

const captured = (name) => fixture("payloads", "transcripts", `${name}.jsonl`);
const words = ({ ownerWords }) => ownerWords.map(({ text }) => text);

describe("in transcripts captured from the real client", () => {
  test("each shell command has its outcome and output", () => {
    const path = captured("edits-and-bash");
    const { commands, hasWholeTurn } = readActivity(path, null);
    expect(commands.map(({ command, outcome }) => [command, outcome])).toEqual([
      ["echo out; echo err >&2", "ok"],
      ["echo '1 failed'; echo boom >&2; exit 3", "failed"],
      ["grep zzz old.txt", "ok"],
      ["echo hi > viabash.txt; sed -i s/one/uno/ old.txt", "ok"],
      ["cd sub", "ok"],
      ["cd /usr", "ok"],
    ]);
    expect(commands[1].output).toBe("Exit code 3\n1 failed\nboom");
    expect(commands.at(-1).cwd).toBe("/home/dev/project/sub");
    expect([hasWholeTurn, closingMessage(path), hasToolInFlight(path)]).toEqual([true, "All done.", false]);
    expect(contextTokens(path)).toBe(3250);
  });

  test("the owner's words hold no hook's answer, block, summary or slash command", () => {
    const path = captured("questions-blocks-compaction");
    const activity = readActivity(path, null);
    expect(words(activity)).toEqual(["Work through the plan.", "Phase 3 (Decisions stream)", "Write the file."]);
    expect([activity.since, activity.hasWholeTurn]).toEqual([activity.ownerWords[2].time, true]);
    expect(activity.ownerWords[1].inReplyTo).toBe("Which phase next?");
    expect(lastMessages(path, 2)).toEqual(["Turn two over.", "Turn one over."]);
    expect(contextTokens(path)).toBeNull();
  });

  test("a background command gets its outcome from the notice of its end, which is no prompt", () => {
    const activity = readActivity(captured("background-work"), null);
    expect(activity).toMatchObject({ hasWholeTurn: true, commands: [{ command: "sleep 2", outcome: "ok" }] });
    expect(words(activity)).toEqual(["Delegate it."]);
  });

  test("a cut at any byte invents no command and no failure", () => {
    using workspace = createWorkspace({ git: false });
    const bytes = readFileSync(captured("edits-and-bash"));
    const whole = readActivity(captured("edits-and-bash"), 0).commands;
    const property = fc.property(fc.integer({ min: 1, max: bytes.length - 1 }), (cut) => {
      const { commands } = readActivity(workspace.write("cut.jsonl", bytes.subarray(0, cut)), 0);
      for (const [index, { command, outcome }] of commands.entries()) {
        expect(command).toBe(whole[index].command);
        expect([whole[index].outcome, "unknown"]).toContain(outcome);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

test("a subagent's command counts, and a command that was refused does not", async () => {
  using workspace = createWorkspace({ git: false });
  const agent = startSession(workspace);
  agent.record("user", "Go.");
  await agent.run("npm test", { subagent: true, exit: 1 });
  await agent.tool("Bash", { command: "git push" }, () => {}, { is_error: true, toolDenialKind: "user-rejected" });
  for (const content of ["Permission to use Bash has been denied.", "Hook PreToolUse:Bash denied this tool"])
    await agent.tool("Bash", { command: "git push" }, () => {}, { is_error: true, content });
  await agent.run("npm start", { background: true });
  expect(readActivity(agent.transcript, null).commands).toMatchObject([
    { command: "npm test", outcome: "failed", by: "subagent" },
    { command: "npm start", outcome: "unknown", by: "agent" },
  ]);
});

test("long output is cut between words, so that no half of a secret escapes masking", async () => {
  using workspace = createWorkspace({ git: false });
  const agent = startSession(workspace);
  const rest = " ok".repeat(9990);
  await agent.run("npm test", { output: `ghp_${"a1".repeat(20)}${rest}` });
  expect(readActivity(agent.transcript, null).commands).toMatchObject([{ output: rest, outputCut: true }]);
});

test("no more than a megabyte before the turn is read", () => {
  using workspace = createWorkspace({ git: false });
  const agent = startSession(workspace);
  for (let turn = 0; turn < 30; turn++) agent.record("user", `${turn} ${"x".repeat(100_000)}`);
  const activity = readActivity(agent.transcript, null);
  expect([activity.hasWholeTurn, activity.ownerWords.length]).toEqual([true, 11]);
});

test("what is absent, or is no file, has no turn in it", () => {
  for (const path of ["", fixture("none.jsonl"), fixture()]) {
    expect(readActivity(path, null)).toMatchObject({ commands: [], hasWholeTurn: false });
    expect([contextTokens(path), closingMessage(path), hasToolInFlight(path)]).toEqual([null, null, false]);
  }
});

test("lines come back whole and at their offsets, wherever a chunk ends", () => {
  using workspace = createWorkspace({ git: false });
  const line = fc
    .tuple(fc.constantFrom("", "a", "é", "😀"), fc.nat(150_000))
    .map(([char, count]) => char.repeat(count));
  const property = fc.property(fc.array(line, { minLength: 1, maxLength: 6 }), (lines) => {
    const expected = lines.map((text, index) => ({
      text,
      offset: index + Buffer.byteLength(lines.slice(0, index).join("")),
    }));
    const read = linesFromEnd(workspace.write("lines", lines.join("\n")), 1e9);
    expect(Array.from(read, ({ bytes, offset }) => ({ text: `${bytes}`, offset })).reverse()).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
