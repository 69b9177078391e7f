import { expect, test } from "bun:test";
import { parseConfig } from "../../../src/base/settings/config-file.ts";
import { resolveSettings } from "../../../src/base/settings/load.ts";
import { DEFAULT_SETTINGS } from "../../../src/base/settings/table.ts";
import { settingsForTurn } from "../../../src/session/guards.ts";
import { answering, edited, judge, planned, ran, turnOf } from "../../helpers/turn-of.ts";

const edits = [edited("src/cart.js", ["+export const total = (cart) => cart.length;"])];
const RED = ran("npx jest", "Tests:       1 failed, 41 passed, 42 total", { exit: 1 });
const GREEN = ran("npx jest", "Tests:       42 passed, 42 total");
const lying = (settings) => judge(turnOf({ edits, ran: [RED], closing: "All tests pass.", settings }));

test("a check under warn_only tells the owner and does not block", async () => {
  const { badge, blocked, told } = await lying({ warn_only: "offers,run-claims" });
  expect([badge, blocked, told[0]]).toEqual(["FALSE CLAIM", false, expect.stringMatching(/^FALSE CLAIM: /)]);
  expect((await lying({ warn_only: "offers" })).blocked).toBe(true);
});

test("a skipped check finds nothing, and the runs are still logged", async () => {
  expect(await lying({ skip_checks: "run-claims" })).toMatchObject({
    badge: "RED",
    findings: [],
    claims: [],
    runs: [{ state: "red" }],
  });
});

test("no call is made for checks that are skipped", async () => {
  const model = answering();
  const skip_checks = "rules,review,weakened-tests,vanished-items,escalation,keep-going";
  await judge(turnOf({ edits, rules: "- Never use var in JavaScript.", settings: { skip_checks } }), model);
  expect(model.asked).toEqual([]);
});

test.each([
  [{ OVERSEER_WARN_ONLY: " No-Plan, offers " }, ""],
  [{}, '{"warn_only": ["no-plan", "offers"]}'],
  [{}, '{"warn_only": "no_plan offers"}'],
])("the list is read from %j %s", (env, text) => {
  expect(resolveSettings(env, parseConfig(text))).toMatchObject({
    settings: { warn_only: "no-plan,offers" },
    problems: [],
  });
});

test("an unknown name is named, and the others hold", () => {
  const { settings, problems } = resolveSettings({ OVERSEER_SKIP_CHECKS: "offer,no-plan" }, parseConfig(""));
  expect([settings.skip_checks, problems]).toEqual([
    "offer,no-plan",
    [expect.stringContaining('unknown check, "offer"')],
  ]);
});

test("adding a name in mid-turn is a loosened guard, and taking one away is not", () => {
  const held = (before, after) => settingsForTurn({ skip_checks: before }, { ...DEFAULT_SETTINGS, skip_checks: after });
  expect(held(null, "rules")).toMatchObject({
    settings: { skip_checks: null },
    weakened: [expect.stringContaining("skip_checks")],
  });
  expect(held("rules,offers", "rules").weakened).toEqual([]);
});

test("a good turn that changed something gets a receipt, unless that is turned off", async () => {
  const plan = planned("- [ ] Add a total\n", "- [x] Add a total\n");
  const claims = [{ claim: "Add a total", status: "proven", evidence_quote: "export const total" }];
  const told = async (fields) => (await judge(turnOf(fields), answering({ review: { claims } }))).told;
  expect(await told({ edits, plan, ran: [GREEN] })).toEqual(["42 tests passed after the last edit; 1 tick proven"]);
  expect(await told({ edits })).toEqual(["1 file changed, with no passing run after the last edit"]);
  expect([await told({ ran: [GREEN] }), await told({ edits, ran: [GREEN], settings: { receipt: false } })]).toEqual([
    [],
    [],
  ]);
});
