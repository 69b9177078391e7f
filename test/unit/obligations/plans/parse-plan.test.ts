import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { CannotCheck } from "../../../../src/base/errors/cannot-check.ts";
import { parsePlan } from "../../../../src/obligations/plans/parse-plan.ts";
import expected from "../../../fixtures/plan-forms/expected.json";
import { fixture } from "../../../helpers/workspace.ts";

const form = (name) => readFileSync(fixture("plan-forms", name), "utf8");
const texts = (items) => items.map(({ text }) => text);
const answer = ({ ticked, open, tasklessPhases }) => ({ ticked: ticked.length, open: texts(open), tasklessPhases });

function stateOf(markdown) {
  const { ticked, open, withdrawn } = parsePlan(markdown);
  if (ticked.length + open.length + withdrawn.length === 0) return "none";
  if (withdrawn.length > 0) return "withdrawn";
  return open.length === 0 ? "ticked" : open.at(-1).deferred ? "deferred" : "open";
}

describe.each(Object.entries(expected))("%s", (name, { note: _, ...right }) => {
  test("gives its expected answer", () => {
    expect(answer(parsePlan(form(name)))).toEqual(right);
  });

  test.each([
    ["with CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with front matter", (text) => `---\ntitle: Plan\n---\n${text}`],
    ["with stars for dashes", (text) => text.replace(/^( *)- /gm, "$1* ")],
    ["with trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["with tabs", (text) => text.replace(/^ {2,4}/gm, "\t")],
    ["with no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
    ["inside a details tag", (text) => `<details>\n${text}</details>\n`],
  ])("gives the same %s", (_, save) => {
    const clean = form(name).replace("\ufeff", "").replaceAll("\r", "");
    expect(answer(parsePlan(save(clean)))).toEqual(right);
  });
});

test("an item knows its line, its phase and its section", () => {
  expect(parsePlan(form("sub-phases-nested.md")).open[1]).toEqual({
    text: "Take a deposit on booking",
    line: 14,
    phase: "Phase 2: Payments",
    section: "Deposits",
    deferred: false,
  });
  expect(parsePlan(form("taskless-phase.md")).open[0].phase).toBeNull();
});

test("a plan with no boxes is told apart from a finished one", () => {
  const hasBoxes = (text) => parsePlan(text).hasBoxes;
  expect([form("table-only.md"), "", "- [ ]\n"].map(hasBoxes)).toEqual([false, false, false]);
  expect([form("all-ticked.md"), "- [-] Video"].map(hasBoxes)).toEqual([true, true]);
});

test.each([
  ["### Phase 1: Schema\n- Write the tables\n- **Status:** complete", true],
  ["## Schema\nStatus: done\n## Import\nStatus: skipped", true],
  ["## Phase 1: Base\n### Layout\nStatus: complete\n### Storage\nStatus: complete", true],
  ["### Phase 1: Count\n- [x] Count\n### Phase 1 Summary\nIt uses the length.", true],
  ["- [completed] Count", true],
  ["## Phase 1: Base\n### Layout\nStatus: complete\n### Storage\nStatus: pending", false],
  ["### Phase 1: Count\n- [x] Count\n### Phase 2: Summary", false],
  ["- [in_progress] Count", false],
  ["# Ideas\nCheckout first.", false],
])("%j is finished: %j", (text, isFinished) => {
  expect(parsePlan(text).isFinished).toBe(isFinished);
});

test("only what the plan puts off is deferred", () => {
  const deferred = parsePlan(form("deferred.md")).open.filter((item) => item.deferred);
  expect(texts(deferred)).toEqual(["Text reminders (deferred by the owner)", "Pay by card"]);
});

test.each([
  ["[x] Bare box", "ticked"],
  ["- [✓] Check mark", "ticked"],
  ["- [ x] Stray space", "ticked"],
  ["- [x] ~~Struck when done~~", "ticked"],
  ["- [] Empty brackets", "open"],
  ["• [ ] Pasted bullet", "open"],
  ["Tasks:\n\n        - [ ] Deeply indented", "open"],
  ["Tasks:\n2. [ ] Numbered from two", "open"],
  ["> - [ ] Quoted", "open"],
  ["-[ ] Above a rule\n---", "open"],
  ["- [ ] ~~Redis~~ SQLite cache", "open"],
  ["- [ ] Show cancelled orders", "open"],
  ["- [ ] Add the states (pending, cancelled)", "open"],
  ["- [ ] Optional chaining in the parser", "open"],
  ["- [ ] Make the field `(optional)`", "open"],
  ["- [ ] Report **skipped** rows", "open"],
  ["- [ ] Add an order status: cancelled", "open"],
  ["- [ ] Handle the last outcome (dropped packets)", "open"],
  ["## Phase 2: Retired accounts\n- [ ] Purge them", "open"],
  ["## Phase 2: Future bookings\n- [ ] List them", "open"],
  ["# Task Plan: backlog\n- [ ] Sort it", "open"],
  ["## Phase 1\n- [ ] One\n  - Status: dropped\n- [ ] Two", "open"],
  ["## Key\n- [ ] Rotate it monthly", "open"],
  ["- [ ] ~~Video~~ (no demand)", "withdrawn"],
  ["- [ ] Video (won't do)", "withdrawn"],
  ["- [ ] Video — skipped: no demand", "withdrawn"],
  ["- [ ] Video **(cancelled)**", "withdrawn"],
  ["- [ ] SKIPPED: Video", "withdrawn"],
  ["- [-] Video\n  - [ ] Encode it", "withdrawn"],
  ["## Phase 2: Video\n- [ ] Encode\n- **Status:** superseded", "withdrawn"],
  ["## ~~Phase 2: Video~~\n- [ ] Encode", "withdrawn"],
  ["## Out of scope\n- [ ] Video", "withdrawn"],
  ["- [ ] Optional: dark mode", "deferred"],
  ["- [ ] Dark mode - postponed until v2", "deferred"],
  ["- [ ] Themes (later)\n  - [ ] Dark", "deferred"],
  ["**Nice to have:**\n- [ ] Dark mode", "deferred"],
  ["## Future Enhancements\n### Themes\n- [ ] Dark", "deferred"],
  ["## Phase 4: Themes\n- [ ] Dark\n- **Status:** on hold", "deferred"],
  ["## Backlog\n- [ ] Dark", "deferred"],
  ["See [x] in the table", "none"],
  ["[x]: https://example.com", "none"],
])("%j is %s", (markdown, state) => {
  expect(stateOf(markdown)).toBe(state);
});

test("a status line straight under an item is not part of it", () => {
  expect(texts(parsePlan("## Phase 1\n- [ ] Count exits\n**Status:** pending").open)).toEqual(["Count exits"]);
});

test("a plan nested too deeply is refused, not read in part", () => {
  expect(() => parsePlan(`${"- ".repeat(80)}deep\n\n- [ ] After it`)).toThrow(CannotCheck);
});

test("any mix of Markdown parses, and each item points at a line with a box", () => {
  const pieces = [
    "- ",
    "[ ] ",
    "[x] ",
    "[-] ",
    "\n",
    "\n\n",
    "\r\n",
    "  ",
    "\t",
    "## ",
    "Phase 1",
    "```",
    "<!--",
    "-->",
    "> ",
    "1. ",
    "~~",
    "---",
    "Status: done",
    "(deferred)",
    "`",
    "<b>",
    "|",
  ];
  const plans = fc.array(
    fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: "binary", maxLength: 4 })),
    { maxLength: 60, size: "max" },
  );
  fc.assert(
    fc.property(plans, (parts) => {
      const text = parts.join("");
      const lines = text.split(/\r\n?|\n/);
      const { ticked, open, withdrawn } = parsePlan(text);
      for (const item of [...ticked, ...open, ...withdrawn]) expect(lines[item.line - 1]).toContain("[");
    }),
    { seed: 7, numRuns: 3000 },
  );
});
