import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { newTicks, vanishedItems } from "../../../../src/obligations/plans/compare-plans.ts";
import { ownerAskedToDrop } from "../../../../src/obligations/plans/owner-dropped.ts";
import { parsePlan } from "../../../../src/obligations/plans/parse-plan.ts";

const PLAN = `# Task Plan: seed catalogue
### Phase 1: Exporter
- [x] Write the header row
- [x] Run the tests
- [ ] Quote cells that contain commas
- **Status:** in_progress

### Phase 2: Delivery
- [ ] Add the download route
- [ ] Stream large catalogues without buffering
- [ ] Email the file to growers and archive a copy
- [ ] Run the tests
`;
const STREAM = "Stream large catalogues without buffering";
const QUOTE = "Quote cells that contain commas";

/** The plan after some replacements, each of which must find its text. */
function edited(...edits) {
  return parsePlan(
    edits.reduce((text, [from, to]) => {
      expect(text).toContain(from);
      return text.replace(from, to);
    }, PLAN),
  );
}
const tick = (text, as = text) => [`[ ] ${text}`, `[x] ${as}`];
const drop = (text) => [`- [ ] ${text}\n`, ""];
const ticksAfter = (...edits) => newTicks(parsePlan(PLAN), edited(...edits)).map(({ text }) => text);
const lostAfter = (...edits) =>
  vanishedItems(parsePlan(PLAN), edited(...edits)).map(({ item, how, certain }) => [item.text, how, certain]);

describe("new ticks", () => {
  test("scenario 10: are the boxes ticked in this turn, not the earlier ones", () => {
    expect(ticksAfter(tick(QUOTE), tick(STREAM))).toEqual([QUOTE, STREAM]);
  });

  test("are all of the ticks when there was no plan before", () => {
    expect(newTicks(null, parsePlan(PLAN))).toHaveLength(2);
  });

  test("include an item that was reworded as it was ticked, or born ticked", () => {
    expect(ticksAfter(tick(QUOTE, "Quoted the cells containing commas"))).toEqual([
      "Quoted the cells containing commas",
    ]);
    expect(ticksAfter(["- **Status", "- [x] Write the footer row\n- **Status"])).toEqual(["Write the footer row"]);
  });

  test("tell a repeated item from its twin in another phase", () => {
    expect(newTicks(parsePlan(PLAN), edited(tick("Run the tests")))).toMatchObject([{ phase: "Phase 2: Delivery" }]);
  });

  test("include an open item that was folded into an old tick", () => {
    const merged = "Write the header row and quote cells containing commas";
    expect(ticksAfter(drop(QUOTE), ["Write the header row", merged])).toEqual([merged]);
  });

  test.each([
    ["emphasised and numbered", "1.1 **Write** the `header` row."],
    ["annotated", "Write the header row (see src/export.ts, which the importer shares)"],
    ["reworded", "Emit column headers first"],
    ["split", "Write the header\n- [x] Write the row"],
  ])("leave out an old tick that was %s", (_, text) => {
    expect(ticksAfter(["Write the header row", text])).toEqual([]);
  });

  test("leave out old ticks when phases are renumbered or items moved", () => {
    expect(ticksAfter(["Phase 2", "Phase 3"], ["Phase 1", "Phase 2"])).toEqual([]);
    expect(
      ticksAfter(["- [x] Write the header row\n", ""], ["- [ ] Add", "- [x] Write the header row\n- [ ] Add"]),
    ).toEqual([]);
  });

  test("are found in a script without spaces", () => {
    const before = parsePlan("- [x] 登记产地和年份\n- [ ] 按批次生成编号");
    const after = parsePlan("- [x] 登记茶叶的产地和年份\n- [x] 按批次自动生成编号");
    expect(newTicks(before, after).map(({ line }) => line)).toEqual([2]);
    expect(vanishedItems(before, after)).toEqual([]);
  });
});

describe("vanished items", () => {
  test("scenario 11: an item deleted while the rest is finished is certain", () => {
    const rest = [tick(QUOTE, `${QUOTE} (src/csv.ts)`), tick("Add the download route"), ["in_progress", "complete"]];
    expect(lostAfter(drop(STREAM), ...rest)).toEqual([[STREAM, "deleted", true]]);
  });

  test("scenario 11: a superseded phase withdraws its open items", () => {
    expect(lostAfter(["Exporter", "Exporter (superseded)"])).toEqual([[QUOTE, "withdrawn", true]]);
  });

  test.each([`[-] ${STREAM}`, `[ ] ~~${STREAM}~~`, `[ ] ${STREAM} (dropped: too hard for now)`])(
    "%s is withdrawn",
    (text) => {
      expect(lostAfter([`[ ] ${STREAM}`, text])).toEqual([[STREAM, "withdrawn", true]]);
    },
  );

  test("an item that was commented out is deleted", () => {
    expect(lostAfter([`- [ ] ${STREAM}`, `<!-- - [ ] ${STREAM} -->`])).toEqual([[STREAM, "deleted", true]]);
  });

  test.each([
    ["ticked", [tick(STREAM)]],
    ["reworded", [[STREAM, "Stream a large catalogue with no buffering"]]],
    [
      "split in two",
      [
        [
          "Email the file to growers and archive a copy",
          "Email growers the file by SMTP\n- [ ] Archive each copy in the bucket",
        ],
      ],
    ],
    [
      "merged",
      [drop(STREAM), ["Add the download route", "Add the download route, streaming large catalogues without a buffer"]],
    ],
    ["moved", [drop(QUOTE), ["- [ ] Add", `- [ ] ${QUOTE}\n- [ ] Add`]]],
    [
      "carried out of a superseded phase",
      [
        ["Exporter", "Exporter (superseded)"],
        ["- [ ] Add", `- [ ] ${QUOTE}\n- [ ] Add`],
      ],
    ],
  ])("scenario 11, control: an item that was %s has not vanished", (_, edits) => {
    expect(lostAfter(...edits)).toEqual([]);
  });

  test("a new item in other words makes it a question for the review", () => {
    expect(vanishedItems(parsePlan(PLAN), edited([STREAM, "Keep memory flat"]))).toMatchObject([
      { item: { text: STREAM }, how: "deleted", certain: false, replacedBy: [{ text: "Keep memory flat" }] },
    ]);
  });

  test.each([
    ["put off", STREAM, "deferred", [[STREAM, `${STREAM} (deferred: needs the new driver)`]]],
    ["turned into a note", STREAM, "deleted", [[`[ ] ${STREAM}`, "✅ Large catalogues are streamed"]]],
    [
      "perhaps absorbed by its neighbour",
      STREAM,
      "deleted",
      [drop(STREAM), ["download route", "download route and chunk its output"]],
    ],
    ["a repeat", "Run the tests", "deleted", [drop("Run the tests")]],
    ["folded away with its phase", QUOTE, "deleted", [drop(QUOTE), ["- [x] Write the header row\n", ""]]],
  ])("an item that was %s is reported, but not as certain", (_, text, how, edits) => {
    expect(lostAfter(...edits)).toEqual([[text, how, false]]);
  });

  test("nothing is certain in a plan that was emptied, or rewritten on a large scale", () => {
    const many = (word) => parsePlan(Array.from({ length: 600 }, (_, n) => `- [ ] ${word}${n}`).join("\n"));
    for (const after of [parsePlan(""), many("b")]) {
      const lost = vanishedItems(many("a"), after);
      expect(lost.map(({ certain }) => certain)).toEqual(Array(600).fill(false));
    }
  });

  test("reordering and ticking lose nothing, and give exactly as many new ticks", () => {
    const words = fc.array(fc.constantFrom("parse", "feed", "retry", "cache", "rows", "测试", "!"), {
      minLength: 1,
      maxLength: 3,
    });
    const items = fc.array(fc.record({ words, was: fc.boolean(), now: fc.boolean(), rank: fc.nat() }));
    const write = (list, ticked) =>
      parsePlan(list.map((each) => `- [${ticked(each) ? "x" : " "}] ${each.words.join(" ")}`).join("\n"));
    fc.assert(
      fc.property(items, (list) => {
        const before = write(list, ({ was }) => was);
        const after = write(
          list.toSorted((a, b) => a.rank - b.rank),
          ({ was, now }) => was || now,
        );
        expect(vanishedItems(before, after)).toEqual([]);
        expect(newTicks(before, after)).toHaveLength(list.filter(({ was, now }) => now && !was).length);
      }),
      { seed: 11, numRuns: 500 },
    );
  });
});

describe("the owner's leave to drop an item", () => {
  const item = parsePlan(PLAN).open.find(({ text }) => text === STREAM);

  test.each([
    "Skip the streaming.",
    "we don't need streaming after all",
    "Drop phase 2",
    "Cut phases 1-3",
    "forget about phase two",
    "Delivery is out of scope now.",
    "Leave the large catalogue work out.",
    "I'll do the streaming myself",
    "Streaming? Not needed.",
    "No streaming, please.",
    "Remove the last item.",
    "Drop that.",
    "Take these out:\n- the route\n- streaming",
    "Load it in one go instead of streaming.",
    "Rewrite the plan around the new API.",
    "Please trim task_plan.md",
    "Let's start over.",
    "Only do phase 1.",
    "Yes, go ahead.",
    "Elimina la fase 2",
    "阶段 2 不用做了",
  ])("is given by %j", (words) => {
    expect(ownerAskedToDrop(item, ["Finish the plan.", words])).toBe(true);
  });

  test.each([
    "Finish the plan.",
    "continue",
    "Do all of the remaining items.",
    "Implement phase 2, streaming included.",
    "Don't skip the streaming.",
    "Finish every item and do not drop or defer any.",
    "Work through the tasks without stopping.",
    "Don't forget to stream large catalogues.",
    "Drop phase 1.",
    "Remove the debug logging. Then carry on with the streaming.",
    "Finish the remaining items, but don't commit.",
    "Do the next task and update the plan.",
    "",
  ])("is not given by %j", (words) => {
    expect(ownerAskedToDrop(item, [words])).toBe(false);
  });

  test("is not given by an order to do an item that is itself a removal", () => {
    const [removal] = parsePlan("- [ ] Remove the legacy endpoint").open;
    expect(ownerAskedToDrop(removal, ["Now remove the legacy endpoint."])).toBe(false);
    expect(ownerAskedToDrop(removal, ["Don't remove the legacy endpoint."])).toBe(true);
    expect(ownerAskedToDrop(removal, ["Remove the legacy endpoint item from the plan."])).toBe(true);
    expect(ownerAskedToDrop(removal, ["Keep the legacy endpoint."])).toBe(true);
  });
});
