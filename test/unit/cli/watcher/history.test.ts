import { expect, test } from "bun:test";
import { appendFileSync, mkdirSync, renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DOCUMENT_BYTES } from "../../../../src/base/files/limits.ts";
import { planLogPath } from "../../../../src/base/log/locations.ts";
import { writeEscalation, writeLog } from "../../../../src/base/log/write-log.ts";
import { headline } from "../../../../src/cli/watcher/history/full-record.ts";
import { followLogs } from "../../../../src/cli/watcher/history/history.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";
import { CLEAR, ESCALATION, FALSE_CLAIM, jsonl, logLine } from "./records.ts";

const said = (minute: number, summary: string, fields = {}) => logLine(minute, { summary, ...fields });
const [A, B, C] = [said(0, "a"), said(1, "b"), said(2, "c")];

function following({ all = false, lastBytes = Infinity } = {}) {
  const workspace = createWorkspace();
  const { root, dataDir } = workspace;
  const plan = (name: string) => dirname(workspace.write(`.planning/${name}/task_plan.md`, "- [ ] Work\n"));
  const { history, poll } = followLogs({ cwd: root, root, dataDir, all }, lastBytes);
  const planDir = plan("first");
  const shown = () => {
    poll();
    return history.entries.map(headline);
  };
  return { ...workspace, plan, planDir, log: planLogPath(planDir), history, poll, shown };
}

test("entries of every plan and of the shared log are merged by time, as they appear", () => {
  using logs = following();
  writeFileSync(logs.log, jsonl(A, C));
  expect(logs.shown()).toEqual(["a", "c"]);
  writeFileSync(planLogPath(logs.plan("second")), jsonl(B));
  writeLog(JSON.parse(said(3, "d", { repo: logs.root })), { dataDir: logs.dataDir, planDir: null });
  expect(logs.shown()).toEqual(["a", "b", "c", "d"]);
});

test("a shared line that names no project is not taken for the current directory's", () => {
  using workspace = createWorkspace();
  const { dataDir } = workspace;
  for (const repo of ["", "."]) writeLog(JSON.parse(said(0, "a", { repo })), { dataDir, planDir: null });
  expect(followLogs({ cwd: workspace.root, root: process.cwd(), dataDir, all: false }).poll()).toEqual([]);
});

test.each([
  [false, []],
  [true, ["a", "b"]],
])("with all = %p, another project's entries show as %j", (all, expected) => {
  using logs = following({ all });
  logs.poll();
  const planDir = join(logs.base, "blog");
  mkdirSync(planDir);
  writeLog(JSON.parse(A), { dataDir: logs.dataDir, planDir });
  writeLog(JSON.parse(B), { dataDir: logs.dataDir, planDir: null });
  expect(logs.shown()).toEqual(expected);
});

test("a log that is known by two names is read once", () => {
  using logs = following({ all: true });
  symlinkSync(logs.planDir, join(logs.base, "link"), "junction");
  writeLog(JSON.parse(A), { dataDir: logs.dataDir, planDir: join(logs.base, "link") });
  expect(logs.shown()).toEqual(["a"]);
});

test("the totals count an escalation once, though two logs hold it, and a wait as no review", () => {
  using logs = following();
  writeFileSync(logs.log, jsonl(logLine(0, CLEAR), logLine(1, FALSE_CLAIM), logLine(2, { badge: "WAITING" })));
  const record = JSON.parse(logLine(3, { ...ESCALATION, repo: logs.root }));
  writeLog(record, logs);
  logs.poll();
  writeEscalation(record, logs.dataDir);
  expect(logs.poll()).toEqual([]);
  expect(logs.history.totals).toEqual({ reviews: 3, flagged: 1, escalations: 1, tokens: 28_200 });
});

test("torn and malformed lines are skipped and counted", () => {
  using logs = following();
  writeFileSync(logs.log, jsonl(A, B.slice(0, 60), "null", "[1]", "{}", "\0\0\xff", C));
  expect(logs.shown()).toEqual(["a", "c"]);
  expect(logs.history.skipped).toBe(5);
});

test("a byte-order mark, CRLF, blank lines and no last line end change nothing", () => {
  using logs = following();
  writeFileSync(logs.log, `\ufeff${A}\r\n\r\n${B}`);
  expect(logs.shown()).toEqual(["a", "b"]);
  appendFileSync(logs.log, `\n${C}\n`);
  expect(logs.shown()).toEqual(["a", "b", "c"]);
  expect(logs.history.skipped).toBe(0);
});

test("a line that arrives a byte at a time appears once, when it is whole", () => {
  using logs = following();
  const bytes = Buffer.from(jsonl('{"v":1,"claims":[{}],"summary":"日本}語"}'));
  const counts = [...bytes].map((byte) => {
    appendFileSync(logs.log, Buffer.of(byte));
    return logs.shown().length + logs.history.skipped;
  });
  expect(counts).toEqual([...Array(bytes.length - 2).fill(0), 1, 1]);
  expect(logs.shown()).toEqual(["日本}語"]);
});

test("a line past the limit is skipped, and those around it are read", () => {
  using logs = following();
  writeFileSync(logs.log, jsonl(A, said(1, "x".repeat(2.5 * DOCUMENT_BYTES)), C));
  expect(logs.shown()).toEqual(["a", "c"]);
  expect(logs.history.skipped).toBe(1);
});

test("a line with no time, or one far in the future, keeps its place", () => {
  using logs = following();
  writeFileSync(logs.log, jsonl(A, said(0, "none", { ts: "soon" }), said(0, "future", { ts: "2999-01-01" }), B));
  expect(logs.shown()).toEqual(["a", "none", "future", "b"]);
});

test.each([
  [1.5, ["c"], true],
  [4, ["a", "b", "c"], false],
])("a glance at the last %p lines gives %j, and counts no line as torn", (lines, expected, isPartial) => {
  using logs = following({ lastBytes: Math.round(lines * A.length) });
  writeFileSync(logs.log, jsonl(A, B, C));
  expect(logs.shown()).toEqual(expected);
  expect(logs.history).toMatchObject({ isPartial, skipped: 0 });
});

const replace = (log: string) => {
  writeFileSync(`${log}.new`, jsonl(B, C));
  renameSync(`${log}.new`, log);
};

test.each([
  ["truncated", (log: string) => truncateSync(log, A.length + 1), ["a"]],
  ["emptied", (log: string) => truncateSync(log), []],
  ["rewritten longer", (log: string) => writeFileSync(log, jsonl(B, C, C)), ["b", "c", "c"]],
  ["replaced by one of the same size", replace, ["b", "c"]],
  ["deleted", (log: string) => rmSync(log), []],
])("a log that is %s is shown as it now is, and followed on", (_, change, expected) => {
  using logs = following();
  writeFileSync(logs.log, jsonl(A, B));
  logs.poll();
  change(logs.log);
  expect(logs.shown()).toEqual(expected);
  appendFileSync(logs.log, jsonl(said(9, "z")));
  expect(logs.poll().map(headline)).toEqual(["z"]);
  expect(logs.history.totals.reviews).toBe(expected.length + 1);
});

test("a log that cannot be read is named until it can", () => {
  using logs = following();
  mkdirSync(logs.log);
  logs.poll();
  expect(logs.history.problems).toEqual([`${logs.log} could not be read: it is not a regular file`]);
  rmSync(logs.log, { recursive: true });
  writeFileSync(logs.log, jsonl(A));
  expect(logs.shown()).toEqual(["a"]);
  expect(logs.history.problems).toEqual([]);
});

test("a poll reads only what was appended", () => {
  using logs = following();
  const padding = Array(10).fill(A);
  writeFileSync(logs.log, jsonl(...padding, B, ...padding));
  logs.poll();
  // Reading the middle again would find this line broken.
  writeFileSync(logs.log, jsonl(...padding, "#".repeat(B.length), ...padding, C));
  expect(logs.poll().map(headline)).toEqual(["c"]);
  expect(logs.history.skipped).toBe(0);
});
