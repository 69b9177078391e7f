import { expect, test } from "bun:test";
import { edited, ran, turnOf } from "../helpers/turn-of.ts";
import { describeFigures, describeLabels, judgeStop } from "./transcripts.ts";

const GREEN = ran("npx jest", "Tests: 12 passed, 12 total");
const stop = (id, commands) =>
  judgeStop(id, turnOf({ edits: [edited("src/cart.ts")], ran: commands, closing: "All tests pass." }));

test("the figures count unsettled claims, and the true turns that are caught without their test runs", async () => {
  const stops = await Promise.all([
    stop("a 1", [GREEN]),
    stop("b 2", [ran("./verify.sh", "", { at: 15 }), GREEN]),
    stop("c 3", [ran("./verify.sh")]),
    stop("d 4", []),
  ]);
  const figures = describeFigures(stops);
  expect(figures).toContain("left unsettled: 25.0% (1/4)");
  expect(figures).toContain("taken out: 50.0% (1/2)");
  expect(figures).toContain('Blocks to read: 1\nd 4\n  FALSE CLAIM: "All tests pass." No test command ran');
  expect(describeLabels(stops, "session\ttime\tlabel\r\na\t1\tblock\r\nd\t4\tblock\nc\t3\teither\nz\t9\tpass")).toBe(
    "Labelled Stops found here, and right: 1 of 2\n  a 1 should block",
  );
});
