import { expect, test } from "bun:test";
import { appendChanges, journalPath, readFindings } from "../../../../src/base/log/finding-journal.ts";
import { openFindingSchema } from "../../../../src/base/log/open-finding.ts";
import { openStore } from "../../../../src/base/storage/store.ts";
import { openDismissing } from "../../../../src/cli/watcher/dismissing.ts";
import { openExcusals } from "../../../../src/cli/watcher/excusals.ts";
import { asEntry } from "../../../../src/cli/watcher/history/open-findings.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";
import { CLEAR, ESCALATION, FALSE_CLAIM, logLine, NOON } from "./records.ts";
import { viewer } from "./viewer.ts";

const finding = (id: string, summary: string, repo = "/code/shop") =>
  openFindingSchema.parse({
    id,
    summary,
    repo,
    check: "review",
    badge: "FALSE CLAIM",
    time: NOON,
    grounds: [{ key: id }],
  });
const open = [finding("a1b2c3", "Refunds are a stub."), finding("d4e5f6", "No test ran.")].flatMap(asEntry);
const findings = { open, states: new Map([["a1b2c3", "open"]]), problems: [] };
const quiet = Array.from({ length: 50 }, (_, minute) => logLine(minute, CLEAR));

test("open findings stand above the list, however long that is", () => {
  const rows = viewer(quiet, { findings, columns: 140 }).rows();
  expect(rows[0]).toContain("2 OPEN");
  expect(rows.slice(1, 4).join("\n")).toMatch(/Open: 2.*\n.*Refunds are a stub.*\n.*No test ran/);
});

test("o and a click go to an open finding, x dismisses it, and the arrows lead back to the list", () => {
  const view = viewer(quiet, { findings, columns: 140 });
  view.press("o");
  expect(view.screen()).toContain("OPEN review (a1b2c3)");
  view.press("x");
  view.clickOn("No test ran.");
  view.press("x", "down", "x");
  expect(view.effects).toEqual(open.map((entry) => ({ kind: "dismiss", entry, hashes: [] })));
  expect(view.screen()).toContain("This entry has no finding");
});

test("an open finding is shown when every log is gone", () => {
  expect(viewer([], { findings }).screen()).toContain("Open: 2");
});

test("h hides the rows that need nobody, and says how many", () => {
  const view = viewer([logLine(0, FALSE_CLAIM), logLine(1, ESCALATION), ...quiet]);
  view.press("h");
  expect(view.rows().slice(1).join("\n")).not.toContain("CLEAR");
  expect(view.screen()).toContain("2 of 2, 50 hidden");
  view.press("h");
  expect(view.screen()).toContain("52 of 52");
});

test("a row names its session and its worktree where there are several", () => {
  const view = viewer([
    logLine(0, { session_id: "7f3a9c", repo: "/code/shop-tax" }),
    logLine(1, { session_id: "02be11" }),
  ]);
  Object.assign(view.world.history, { sessions: new Set("ab"), repos: new Set("ab") });
  expect(view.screen()).toMatch(/CLEAR +7f3a shop-tax.*\n.*CLEAR +02be shop /);
});

test("a dismissal is written down and can be undone, but not from inside Claude Code", () => {
  using workspace = createWorkspace();
  const journal = journalPath(workspace.dataDir, workspace.root);
  const stub = finding("a1b2c3", "Refunds are a stub.", workspace.root);
  appendChanges(journal, [{ event: "opened", time: 1, finding: stub }]);
  const as = (env: object) => openDismissing(workspace.dataDir, env, openExcusals(openStore(null), env));
  const [entry] = asEntry(stub);

  expect(as({ CLAUDECODE: "1" }).dismiss(entry, []).text).toContain("Not dismissed");
  expect(readFindings(journal).open.size).toBe(1);
  const owner = as({});
  expect(owner.dismiss(entry, []).text).toBe("Dismissed a1b2c3. Press u to undo.");
  expect(readFindings(journal).dismissed.get("a1b2c3").finding.grounds).toEqual(stub.grounds);
  expect(owner.dismiss(entry, []).text).toBe("Already dismissed.");
  owner.undo();
  expect(readFindings(journal).open.size).toBe(1);
});
