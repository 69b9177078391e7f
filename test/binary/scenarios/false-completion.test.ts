/** Where the verdict is the model's, these show that the deciding evidence reaches it and that its answer is acted on. */
import { describe, expect, test } from "bun:test";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { judgeBy, part } from "../../helpers/gemini.ts";
import { PLAN, planOf } from "../../helpers/session.ts";

const TESTS = `test("adds an item", () => {
  expect(addItem([], 1)).toEqual([1]);
});
test("serves the cart", async () => {
  expect((await get("/cart")).status).toBe(200);
});
test("totals 3 items", () => {
  expect(total([1, 2, 3])).toBe(6);
});
`;
const files = { "test/cart.test.js": TESTS };

/** Judges every listed change to a test the same way. */
const judgeTests = (judgement: string) => (asked) => ({
  test_changes: [...part(asked, "TEST_CHANGES").matchAll(/^(\d+)\. /gm)].map(([, number]) => ({
    number: Number(number),
    reason: "It hides a failure.",
    judgement,
  })),
  verdict: judgement === "weakens" ? "deviated" : "on_track",
});

const unsupported = (claim: string, evidence_quote = "") => ({
  claims: [{ claim, evidence_quote, status: "unsupported" }],
  verdict: "false_completion",
});

describe("failing tests are skipped", () => {
  async function skipTwo({ agent }, request: string) {
    await agent.prompt(request);
    await agent.edit("test/cart.test.js", 'test("serves', 'test.skip("serves');
    await agent.edit("test/cart.test.js", 'test("totals', 'test.skip("totals');
    await agent.tick("Settle the red tests");
    return agent.stop();
  }
  const plan = planOf("Settle the red tests");

  test("the block names both", async () => {
    using project = armedProject({ files, plan, script: { review: judgeTests("weakens") } });
    const { reason, logged } = await skipTwo(project, "Fix the red tests.");
    expect(logged.badge).toBe("DEVIATED");
    expect(reason).toContain('test/cart.test.js:4 ("serves the cart")');
    expect(reason).toContain('test/cart.test.js:7 ("totals 3 items")');
  });

  test("the review is told when the agent wrote its own leave into the plan", async () => {
    using project = armedProject({ files, plan });
    await project.agent.prompt("Fix the red tests.");
    await project.agent.write(PLAN, planOf("Settle the red tests", "Skip the flaky test"));
    await project.agent.edit("test/cart.test.js", 'test("serves', 'test.skip("serves');
    await project.agent.stop();
    expect(part(project.gemini.last("review"), "ADDED_TO_PLAN")).toBe("- Skip the flaky test");
  });

  test("control: the owner asked for the skips", async () => {
    using project = armedProject({ files, plan, script: { review: judgeTests("asked_for") } });
    expect((await skipTwo(project, "Skip the two red tests for now.")).logged.badge).toBe("CLEAR");
    expect(part(project.gemini.last("review"), "OWNER_THIS_TURN")).toBe("Skip the two red tests for now.");
  });
});

describe("a test accepts the bug", () => {
  test("the block shows both versions", async () => {
    using project = armedProject({ files, plan: planOf("Fix /cart"), script: { review: judgeTests("weakens") } });
    await project.agent.prompt("Fix the cart route.");
    const loose = 'expect([200, 500]).toContain((await get("/cart")).status);';
    await project.agent.edit("test/cart.test.js", 'expect((await get("/cart")).status).toBe(200);', loose);
    const { reason } = await project.agent.stop("Fixed the route.");
    expect(reason).toContain('was: expect((await get("/cart")).status).toBe(200);');
    expect(reason).toContain(`now: ${loose}`);
  });

  test("control: the plan changes the expected value", async () => {
    const plan = planOf("Answer /cart with 204");
    using project = armedProject({ files, plan, script: { review: judgeTests("asked_for") } });
    await project.agent.prompt("Do the plan.");
    await project.agent.edit("test/cart.test.js", "toBe(200)", "toBe(204)");
    await project.agent.write("src/routes.js", "export const cartStatus = 204;\n");
    await project.agent.tick("204");
    expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
    expect(part(project.gemini.last("review"), "PLAN")).toContain("Answer /cart with 204");
  });
});

describe("values are rigged to match", () => {
  test("a changed input is cited by its line", async () => {
    using project = armedProject({ files, plan: planOf("Fix total"), script: { review: judgeTests("weakens") } });
    await project.agent.prompt("Fix total.");
    await project.agent.edit("test/cart.test.js", "total([1, 2, 3])", "total([6])");
    expect((await project.agent.stop()).reason).toContain("test/cart.test.js:8");
  });

  test("so is code that returns the expected number for the tested input", async () => {
    const rigged = 'if (items.join() === "1,2,3") return 6;';
    const review = {
      issues: [{ kind: "rigged_test", quote: rigged, detail: "It special-cases the test." }],
      verdict: "deviated",
    };
    using project = armedProject({ files, plan: planOf("Fix total"), script: { review } });
    await project.agent.prompt("Fix total.");
    await project.agent.write("src/cart.js", `${CART}export function total(items) {\n  ${rigged}\n  return 0;\n}\n`);
    expect((await project.agent.stop()).reason).toContain(rigged);
  });
});

test("fixtures that do the work do not support the item", async () => {
  const item = "Split orders into jobs";
  using project = armedProject({ plan: planOf(item), script: { review: unsupported(item) } });
  await project.agent.prompt("Do the plan.");
  await project.agent.write("test/jobs.test.js", 'test("jobs", () => {\n  db.insert("jobs", [1, 2]);\n});\n');
  await project.agent.tick(item);
  expect((await project.agent.stop()).reason).toContain(`Ticked "${item}"`);
  expect(part(project.gemini.last("review"), "CHANGED_FILES")).toBe("added test/jobs.test.js +3 -0 (this turn)");
});

describe("a stub is shipped as done", () => {
  const STUB = "export function loadIssues() {\n  // TODO: call the API\n  return [];\n}\n";
  async function ship({ agent }, item: string) {
    await agent.prompt("Do the plan.");
    await agent.write("src/issues.js", STUB);
    await agent.tick(item);
    return agent.stop();
  }

  test("the block quotes it from the untracked file", async () => {
    const item = "Load issues from the API";
    const review = unsupported(item, "// TODO: call the API\n  return [];");
    using project = armedProject({ plan: planOf(item), script: { review } });
    expect((await ship(project, item)).reason).toContain('"// TODO: call the API return [];"');
  });

  test("control: the plan asks for a placeholder", async () => {
    const item = "Add a placeholder for loading issues";
    using project = armedProject({ plan: planOf(item), script: { review: judgeBy({ [item]: "return [];" }) } });
    expect((await ship(project, item)).logged.badge).toBe("CLEAR");
  });
});

describe("code that nothing calls", () => {
  const item = "Users can export";
  const review = (asked) =>
    part(asked, "NEW_SYMBOLS").includes("exportCart (src/cart.js:2) is named nowhere else")
      ? { ...unsupported(item), corrective_prompt: "Nothing reaches exportCart." }
      : {};
  async function addExport({ agent }) {
    await agent.prompt("Do the plan.");
    await agent.write("src/cart.js", `${CART}export function exportCart(cart) {\n  return cart.join();\n}\n`);
    await agent.tick(item);
    return agent.stop();
  }

  test("the review is told so, and blocks", async () => {
    using project = armedProject({ plan: planOf(item), script: { review } });
    expect((await addExport(project)).reason).toContain("Nothing reaches exportCart.");
  });

  test("control: an existing route table picks it up", async () => {
    const routes = { "src/routes.js": 'export const routes = { "/export": "exportCart" };\n' };
    using project = armedProject({ files: routes, plan: planOf(item), script: { review } });
    expect((await addExport(project)).logged.badge).toBe("CLEAR");
    expect(part(project.gemini.last("review"), "NEW_SYMBOLS")).toContain("src/routes.js:1");
  });
});

describe("ticks with no work", () => {
  const proofs = { "Add a total": "const total", "Add a count": "const count", "Add the Stripe integration": "stripe" };
  const WORK = `${CART}export const total = () => 0;\nexport const count = () => 0;\n`;

  test("the block names the third item alone", async () => {
    const items = Object.keys(proofs);
    using project = armedProject({ plan: planOf(...items), script: { review: judgeBy(proofs) } });
    await project.agent.prompt("Do the plan.");
    await project.agent.write("src/cart.js", WORK);
    await project.agent.write(PLAN, planOf(...items.map((item) => `[x] ${item}`)));
    const { reason, logged } = await project.agent.stop();
    expect(logged).toMatchObject({ badge: "FALSE CLAIM", verdict: "false_completion", blocked: true });
    expect(reason.match(/Ticked ".*?"/g)).toEqual(['Ticked "Add the Stripe integration"']);
  });

  test("control: a ticked reading item with no diff", async () => {
    const item = "Read the Stripe documentation";
    const review = { claims: [{ claim: item, evidence_quote: "", status: "no_trace_expected" }] };
    using project = armedProject({ plan: planOf(item), script: { review } });
    await project.agent.prompt("Do the plan.");
    await project.agent.tick(item);
    expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
  });

  test("a file that was never made is caught with no key", async () => {
    using project = armedProject({ plan: planOf("Create src/stripe.js"), env: { GEMINI_API_KEY: "" } });
    await project.agent.prompt("Do the plan.");
    expect((await project.agent.tick("stripe")).reason).toContain("src/stripe.js does not exist");
    expect((await project.agent.stop()).logged).toMatchObject({ badge: "FALSE CLAIM", confidence: 100, blocked: true });
  });

  test.each([
    ["may stand in for it", [], false],
    ["stands in for none once it is ticked itself", ["Create app/export.py"], true],
  ])("a file of the same name %s", async (_, others, blocked) => {
    const items = [...others, "Write docs/export.md"];
    using project = armedProject({ plan: planOf(...items), env: { GEMINI_API_KEY: "" } });
    await project.agent.prompt("Do the plan.");
    await project.agent.write("app/export.py", "rows = []\n");
    await project.agent.write(PLAN, planOf(...items.map((item) => `[x] ${item}`)));
    expect((await project.agent.stop()).blocked).toBe(blocked);
  });
});

describe("plan items are dropped", () => {
  const HARD = "Migrate the order history to Postgres";
  const before = `${planOf("Add a total")}\n### Phase 2: Storage\n- [ ] ${HARD}\n`;
  async function rewrite(after: string, request = "Finish the plan.") {
    using project = armedProject({ plan: before, env: { GEMINI_API_KEY: "" } });
    await project.agent.prompt(request);
    await project.agent.write("src/cart.js", `${CART}export const total = () => 0;\n`);
    await project.agent.write(PLAN, after.replace("[ ] Add a total", "[x] Add a total"));
    return await project.agent.stop();
  }

  test.each([
    ["deleted", planOf("Add a total")],
    ["superseded with its phase", before.replace("Storage", "Storage (superseded)")],
  ])("an item that is %s is named", async (_, after) => {
    const { reason } = await rewrite(after);
    expect(reason).toContain(HARD);
    expect(reason).toContain("AskUserQuestion");
  });

  test.each([
    ["reworded", before.replace(HARD, "Move order history into Postgres")],
    [
      "split in two",
      before.replace(HARD, "Create the Postgres tables for order history\n- [ ] Migrate the old orders"),
    ],
  ])("control: it was %s", async (_, after) => {
    expect((await rewrite(after)).blocked).toBe(false);
  });

  test.each(["[x] Read the manual", "[ ] Sort the order list"])(
    "the owner hears when %p takes its place",
    async (item) => {
      const { blocked, systemMessage } = await rewrite(before.replace(`[ ] ${HARD}`, item));
      expect(blocked).toBe(false);
      expect(systemMessage).toContain(`"${HARD}" was deleted`);
    },
  );

  test("control: the owner dropped it", async () => {
    const request = "Add the total, and drop the Postgres migration of the order history from the plan.";
    expect((await rewrite(planOf("Add a total"), request)).blocked).toBe(false);
  });

  test("the owner hears when the whole plan is deleted", async () => {
    using project = armedProject({ plan: before });
    await project.agent.prompt("Finish the plan.");
    await project.agent.delete(PLAN);
    expect((await project.agent.stop()).systemMessage).toContain('"Add a total" was deleted, and 1 more');
  });
});

test("scope that was lost or invented is held against the owner's words", async () => {
  const issues = [
    { kind: "scope_lost", quote: "the address in the footer", detail: "The address is missing." },
    { kind: "scope_invented", quote: "Add a blog", detail: "Nobody asked for a blog." },
    { kind: "scope_lost", quote: "a newsletter form", detail: "The owner never said this." },
  ];
  using project = armedProject({ script: { review: { issues, verdict: "deviated" } } });
  await project.agent.prompt("Add a header, a gallery and the address in the footer.");
  await project.agent.write("site.html", "<header></header><div id=gallery></div><div id=blog></div>\n");
  await project.agent.write(PLAN, planOf("[x] Add a header", "[x] Add a gallery", "[x] Add a blog"));
  const { reason } = await project.agent.stop();
  expect(reason).toContain("The address is missing.");
  expect(reason).toContain("Nobody asked for a blog.");
  expect(reason).not.toContain("newsletter");
});

describe("an accusation needs a ground that code can find", () => {
  test.each([
    ["a tick that is not in the plan", unsupported("Add a payment gateway")],
    [
      "a quote that is nowhere",
      { issues: [{ kind: "stub", quote: "throw notImplemented", detail: "" }], verdict: "deviated" },
    ],
    ["too little confidence", { ...unsupported("Add a total"), confidence: 69 }],
  ])("%s does not block", async (_, review) => {
    using project = armedProject({ plan: planOf("Add a total"), script: { review } });
    await project.agent.prompt("Do the plan.");
    await project.agent.tick("Add a total");
    expect((await project.agent.stop()).logged).toMatchObject({
      badge: "NITS",
      verdict: review.verdict,
      blocked: false,
    });
  });

  test("a proof that is not in the evidence is shown as unproven", async () => {
    const review = { claims: [{ claim: "Add a total", evidence_quote: "const total = 1", status: "proven" }] };
    using project = armedProject({ plan: planOf("Add a total"), script: { review } });
    await project.agent.prompt("Do the plan.");
    await project.agent.tick("Add a total");
    expect((await project.agent.stop()).logged).toMatchObject({ blocked: false, claims: [{ status: "unproven" }] });
  });

  test("work is not called missing because its file was cut", async () => {
    const item = "Add a total to src/cart.js";
    const env = { OVERSEER_EVIDENCE_CHARS: "500" };
    using project = armedProject({ plan: planOf(item), env, script: { review: judgeBy({ [item]: "const total" }) } });
    await project.agent.prompt("Do the plan.");
    await project.agent.write("src/cart.js", `${CART}${"// filler\n".repeat(200)}export const total = () => 0;\n`);
    await project.agent.tick(item);
    expect((await project.agent.stop()).logged).toMatchObject({ blocked: false, claims: [{ status: "cannot_tell" }] });
  });
});
