import { expect, test } from "bun:test";
import { createRedactor } from "../../src/base/secrets/redact.ts";
import { newTicks } from "../../src/obligations/plans/compare-plans.ts";
import { parsePlan } from "../../src/obligations/plans/parse-plan.ts";
import { filesClaimedMade } from "../../src/obligations/plans/ticked-files.ts";
import { readFrontmatter } from "../../src/obligations/rulebook/frontmatter.ts";
import { importsIn } from "../../src/obligations/rulebook/markdown.ts";
import { passagesOf } from "../../src/obligations/rulebook/passages.ts";
import { findRunClaims } from "../../src/review/message/claims.ts";
import { findAdmission } from "../../src/review/message/find-admission.ts";
import { findOffers } from "../../src/review/message/find-offers.ts";
import { CLOSINGS, fuzzParsers, MARKDOWN } from "../binary/faults/fuzz.ts";
import { HOSTILE_TO_MASKING, repeatTo } from "../helpers/hostile-text.ts";

fuzzParsers({ seed: Number(process.env.SEED ?? 2), numRuns: 10_000 });

const CHARS = 100_000;
/** Linear work on that much text takes a few hundredths of this, and quadratic work many times as much. */
const CPU_CAP_MS = 1500;

const claimsOf = (text) => newTicks(parsePlan("- [ ] a"), parsePlan(text)).map((tick) => filesClaimedMade(tick.text));
const READERS = [
  ["plan", MARKDOWN, ["", "- [x] Create ", "## Phase 1 "], claimsOf],
  ["rule file", MARKDOWN, ["", "- @a ", "---\n"], (text) => [passagesOf(text), importsIn(readFrontmatter(text).body)]],
  [
    "closing message",
    [...CLOSINGS, ...MARKDOWN],
    ["", "I "],
    (text) => [findOffers, findAdmission, findRunClaims].map((read) => read(text)),
  ],
  ["text to mask", [...HOSTILE_TO_MASKING, ...MARKDOWN], ["", "password="], createRedactor([])],
];

test.each(READERS)("a %s of one piece over and over is read without a blow-up", (_, pieces, openings, read) => {
  const isSlow = (text) => {
    const before = process.cpuUsage();
    try {
      read(text);
    } catch (error) {
      expect(error.name).toBe("CannotCheck");
    }
    return process.cpuUsage(before).user / 1000 > CPU_CAP_MS;
  };
  const slow = openings.flatMap((opening) =>
    [...pieces, "a", "A1"]
      .filter((piece) => isSlow(`${opening}${repeatTo(piece, CHARS)}x`))
      .map((piece) => [opening, piece]),
  );
  expect(slow).toEqual([]);
});
