import { expect, test } from "bun:test";
import { pressureOf } from "../../../src/review/handover-due.ts";
import { judge, turnOf } from "../../helpers/turn-of.ts";

const SETTINGS = { context_window: null, context_debrief_percent: 60 };
const STATE = { modelWindow: 1_000_000, compactionWindow: null, debriefedAt: null };

test.each([
  [{ tokens: 239_999 }, null],
  [{ tokens: 240_000 }, 400_000],
  [{ tokens: 120_000, modelWindow: 200_000 }, 200_000],
  [{ tokens: 280_000, debriefedAt: 240_000 }, null],
  [{ tokens: 290_000, debriefedAt: 240_000 }, 400_000],
  [{ tokens: null }, null],
])("at %j a handover is due against the window %p", (state, window) => {
  expect(pressureOf({ ...STATE, ...state }, SETTINGS)?.window ?? null).toBe(window);
});

test.each([
  [{}, true],
  [{ isPlanMode: true }, false],
])("a handover that is due is asked for, except in plan mode: %j", async (more, blocked) => {
  const entry = await judge(turnOf({ circumstances: { context: { tokens: 250_000, window: 400_000 }, ...more } }));
  expect([entry.blocked, entry.corrective_prompt.includes("250,000 tokens")]).toEqual([blocked, blocked]);
});
