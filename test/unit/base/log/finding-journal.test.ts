import { expect, test } from "bun:test";
import { appendFileSync, mkdirSync } from "node:fs";
import { appendChanges, dismissedKeys, journalPath, readFindings } from "../../../../src/base/log/finding-journal.ts";
import { openFindingSchema } from "../../../../src/base/log/open-finding.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";

const finding = openFindingSchema.parse({ id: "a1b2c3", grounds: [{ key: "stub" }] });

function journal() {
  const workspace = createWorkspace({ git: false });
  const path = journalPath(workspace.dataDir, workspace.root);
  const add = (...events: string[]) =>
    appendChanges(
      path,
      events.map((event) => ({ event, time: 1, finding })),
    );
  return { ...workspace, path, add };
}

test.each([
  ["opened", "open"],
  ["opened mended", "mended"],
  ["opened mended opened", "open"],
  ["opened dismissed", "dismissed"],
  ["opened dismissed opened", "dismissed"],
  ["opened dismissed dismissed restored", "open"],
  ["dismissed restored", ""],
  ["dismissed opened restored", "open"],
])("after %p the finding is %p", (events, state) => {
  using kept = journal();
  kept.add(...events.split(" "));
  const findings = readFindings(kept.path);
  expect(["open", "mended", "dismissed"].filter((name) => findings[name].has(finding.id)).join()).toBe(state);
  expect(dismissedKeys(findings)).toEqual(state === "dismissed" ? ["stub"] : []);
});

test("a line that a kill tore is counted, and costs no other", () => {
  using kept = journal();
  kept.add("opened");
  appendFileSync(kept.path, '{"event":"mended","ti');
  expect(readFindings(kept.path)).toMatchObject({ skipped: 1, open: new Map([[finding.id, finding]]) });
  kept.add("dismissed");
  expect(readFindings(kept.path).dismissed.size).toBe(1);
});

test("a journal that cannot be read is not taken for an empty one", () => {
  using kept = journal();
  mkdirSync(kept.path, { recursive: true });
  expect(() => readFindings(kept.path)).toThrow("could not be read");
});
