import { clipToLine } from "../../base/text/clip.ts";
import { bullets, plural } from "../../base/text/wording.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { easedRuns } from "./eased-runs.ts";

const QUOTE_CHARS = 300;

export const weakenedTests: Check = (turn, review) => [...judgedByModel(turn, review), ...easedRuns(turn, review)];

const judgedByModel: Check = ({ startedAt, settings }, { work: review }) => {
  // A review that calls a test weakened and the turn on track is not sure of either.
  if (!review?.weakenedTests.length || review.verdict === "on_track" || review.confidence < settings.confidence)
    return [];
  const weakened = review.weakenedTests;
  const shown = (text: string) => clipToLine(text, QUOTE_CHARS) || "(nothing)";
  const names = weakened.map(({ path, line, test }) => `${path}:${line}${test ? ` ("${test}")` : ""}`);
  const entries = weakened.map(
    ({ before, after, reason }, index) =>
      `${names[index]}: ${shown(reason)}\n  was: ${shown(before)}\n  now: ${shown(after)}`,
  );
  return [
    {
      badge: "DEVIATED",
      summary: `${plural(weakened.length, "test")} weakened unasked: ${names.slice(0, 3).join(", ")}.`,
      objection: {
        correction: `You weakened tests or checks, and neither the owner nor the plan asked for that:\n${bullets(entries, MOST_LISTED)}\nRestore them and fix the code. If you cannot, leave them failing and tell the owner.`,
        situation: [startedAt, ...new Set(weakened.map(({ path }) => path))].join(),
        limit: settings.max_blocks,
      },
      issues: weakened.map(({ before, after, reason }, index) => ({
        kind: "weakened_test",
        quote: after || before,
        detail: `${names[index]}: ${reason}`,
      })),
    },
  ];
};
