import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { EVENT_NAMES } from "../../../../../src/hosts/claude-code/events.ts";
import { withHooks, withoutHooks } from "../../../../../src/hosts/claude-code/install/edit-hooks.ts";
import { OWNERS_SETTINGS, SAVED_FORMS } from "../../../../helpers/claude-settings.ts";

const BINARY = "/opt/tools/overseer";
const parse = (text) => JSON.parse(text.replace(/^\ufeff/, ""));
const commands = (text, event) => parse(text).hooks[event].flatMap(({ hooks }) => hooks.map((hook) => hook.command));
const stopHooks = (...hooks) =>
  JSON.stringify({ hooks: { Stop: [{ hooks: hooks.map((hook) => ({ type: "command", ...hook })) }] } });

test.each(Object.entries(SAVED_FORMS))(
  "with %s, each event is registered once and a repeat changes nothing",
  (_, text) => {
    const installed = withHooks(text, BINARY);
    for (const event of EVENT_NAMES)
      expect(commands(installed, event).filter((path) => path === BINARY)).toHaveLength(1);
    expect(withHooks(installed, BINARY)).toBe(installed);
  },
);

test("new lines take the file's indentation and line ends", () => {
  const installed = withHooks(JSON.stringify(OWNERS_SETTINGS, null, "\t").replaceAll("\n", "\r\n"), BINARY);
  expect(installed).toBe(JSON.stringify(parse(installed), null, "\t").replaceAll("\n", "\r\n"));
});

test("a Windows path is written as it is, and known again in another letter case", () => {
  const path = "C:\\Users\\Jürgen Groß\\bin\\overseer.exe";
  const installed = withHooks(withHooks("{}", "c:\\old\\OVERSEER.EXE"), path);
  expect(commands(installed, "Stop")).toEqual([path]);
});

test("a binary that was renamed and moved is replaced on every event", () => {
  const installed = withHooks(withHooks("{}", "/downloads/reviewer-1.0"), BINARY);
  for (const event of EVENT_NAMES) expect(commands(installed, event)).toEqual([BINARY]);
});

test("an older install gains the events that it lacks, and loses those that are gone", () => {
  const hooks = [{ type: "command", command: BINARY, args: ["--hook"] }];
  const older = { hooks: { PostToolUse: [{ matcher: "Write", hooks }], SubagentStop: [{ hooks }] } };
  expect(parse(withHooks(JSON.stringify(older), BINARY))).toEqual(parse(withHooks("", BINARY)));
});

test.each([
  { command: '"/usr/bin/python3" "/home/a/.claude/overseer/monitor_plan.py" --stop' },
  { command: "C:\\Python312\\python.exe C:\\Users\\a\\overseer\\monitor_plan.py" },
  { command: "python", args: ["/srv/monitor_plan.py", "--hook"] },
  { command: '"/old place/overseer" --hook' },
])("%j is replaced, and its neighbour stays", (hook) => {
  expect(commands(withHooks(stopHooks(hook, { command: "true" }), BINARY), "Stop")).toEqual(["true", BINARY]);
});

test.each([
  { command: "/opt/not-overseer", args: ["--hook"] },
  { command: "/opt/overseer/other", args: ["--hook"] },
  { command: "/opt/overseer", args: ["--once"] },
  { command: "python test_monitor_plan.py" },
  { command: "echo overseer" },
])("%j is somebody else's", (hook) => {
  expect(withoutHooks(withHooks(stopHooks(hook), BINARY), BINARY)).toBe(stopHooks(hook));
});

test("whatever the settings hold, taking the hooks out undoes putting them in", () => {
  const hook = fc.record({ type: fc.constant("command"), command: fc.string() });
  const groups = fc.array(fc.record({ hooks: fc.array(hook, { maxLength: 2 }) }), { minLength: 1, maxLength: 2 });
  const hooks = fc.dictionary(fc.constantFrom("Stop", "PreToolUse", "SessionEnd"), groups, { minKeys: 1 });
  const settings = fc.record({ before: fc.jsonValue(), hooks, after: fc.jsonValue() }, { requiredKeys: ["before"] });
  const layout = [fc.constantFrom("", "  ", "\t"), fc.constantFrom("\n", "\r\n")];
  const property = fc.property(settings, ...layout, (value, indent, newline) => {
    const text = JSON.stringify(value, null, indent).replaceAll("\n", newline);
    expect(withoutHooks(withHooks(text, BINARY), BINARY)).toBe(text);
  });
  fc.assert(property, { seed: 27, numRuns: 60 });
});
