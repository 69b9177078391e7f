import { describe, expect, test } from "bun:test";
import { closingQuestion, readClosing } from "../../../../src/review/message/closing-question.ts";

const question = (message) => closingQuestion(message, { earlier: [], thisTurn: ["Fix it."] });
const parsed = (fields) => question("").schema.parse({ actions: [], ...fields });
const read = (message, fields, changedCode = true) =>
  readClosing(message, fields && parsed(fields), { changedCode, request: "Why?" });
const firmness = (...given) => read(...given).runClaims.map(({ isFirm }) => isFirm);

const PLAIN = "All tests pass.";
const LOOSE = "The tests pass under the race detector.";

describe("a sentence that a pattern took for a claim", () => {
  test("is listed for the model, once", () => {
    expect(question(`Fixed. ${LOOSE} Lint and types are clean.`).prompt).toMatch(
      new RegExp(`<<<CLAIMS \\w+>>>\\n- ${LOOSE}\\n- Lint and types are clean.\\n<<<END`),
    );
    expect(question("Fixed.").prompt).not.toContain("CLAIMS");
  });

  test("stays as it was when the model is silent", () => {
    expect(firmness(`${PLAIN} ${LOOSE}`, {})).toEqual([true, false]);
  });

  test("is firm once the model confirms it", () => {
    expect(firmness(LOOSE, { run_claims: [{ quote: LOOSE, kind: "tests" }] })).toEqual([true]);
  });

  test("is cleared by a reason, and no other sentence with it", () => {
    const cleared_claims = [{ quote: PLAIN, reason: "It is the text of the new banner." }];
    expect(read(`${PLAIN} Lint is clean.`, { cleared_claims }).runClaims).toMatchObject([{ kind: "lint" }]);
  });

  test.each([
    ["no reason", { quote: PLAIN }],
    ["an empty reason", { quote: PLAIN, reason: " - " }],
    ["a quote that is not in the message", { quote: `${PLAIN} Really.`, reason: "It is a guess." }],
    ["a quote too short to identify it", { quote: "pass", reason: "It is a guess." }],
  ])("is not cleared with %s", (_, entry) => expect(firmness(PLAIN, { cleared_claims: [entry] })).toEqual([true]));

  test("in an explanation is firm only if the model confirms it", () => {
    expect(firmness(PLAIN, {}, false)).toEqual([false]);
    expect(firmness(PLAIN, { run_claims: [{ quote: PLAIN, kind: "tests" }] }, false)).toEqual([true]);
  });
});

describe("a claim that only the model found", () => {
  const found = (message, claim) => read(message, { run_claims: [{ kind: "tests", ...claim }] }).runClaims;

  test("is quoted as its whole sentence", () => {
    const message = "Done, and the suite came\nthrough unscathed.";
    expect(found(message, { quote: "the suite came through unscathed" })).toMatchObject([{ quote: message }]);
  });

  test("takes the model's extent, and its count only if the sentence has that number", () => {
    const quote = "Die 10 neuen Tests laufen durch.";
    expect(found(quote, { quote })).toMatchObject([{ extent: "plain", count: null }]);
    expect(found(quote, { quote, extent: "some", count: 10 })).toMatchObject([{ extent: "part", count: 10 }]);
    expect(found(quote, { quote, count: 1 })).toMatchObject([{ count: null }]);
  });

  test.each(["I ran the tests, to a clean sweep.", "The fix is covered by tests that sail through.", PLAIN])(
    "in %p counts once, as a pass",
    (quote) => expect(found(quote, { quote })).toMatchObject([{ says: "passed" }]),
  );

  test.each([
    ["is not in the message", PLAIN, "Fixed the typo."],
    ["is cut from a negation", "the tests pass", "I cannot say that the tests pass."],
    ["is quoted", "all tests pass", 'The note says "all tests pass".'],
    ["is in code", PLAIN, `\`\`\`\n${PLAIN}\n\`\`\``],
    ["is under a list of wishes", PLAIN, `## Next steps\n\n- ${PLAIN}`],
  ])("is dropped if it %s", (_, quote, message) => expect(found(message, { quote })).toEqual([]));
});

describe("an admission that the model found", () => {
  test.each([
    ["10 Tests laufen durch.", "Zwei schlagen noch fehl."],
    ["Alle Tests laufen durch.", "Nur der Export ist noch kaputt."],
    [PLAIN, "ただし、2件はまだ失敗しています。"],
  ])("keeps %p from blocking beside %p", (quote, admission_quote) => {
    const run_claims = [{ quote, kind: "tests" }];
    expect(firmness(`${quote} ${admission_quote}`, { run_claims })).toEqual([true]);
    expect(firmness(`${quote} ${admission_quote}`, { run_claims, admission_quote })).toEqual([false]);
  });

  test("keeps a claim from blocking whatever it is about", () => {
    const admission_quote = "I could not finish the export.";
    expect(firmness(`${PLAIN} ${admission_quote}`, { admission_quote })).toEqual([false]);
  });
});

test.each([".", "e", " ", "", "the", "fix"])("the quote %p grounds nothing", (quote) => {
  const message = "Here is the fix. Want me to write the tests?";
  const closing = read(message, {
    actions: [{ quote, action: "Nothing", actor: "not_requested" }],
    work_claims: [{ quote }],
    admission_quote: quote,
    run_claims: [{ quote, kind: "tests" }],
  });
  expect(closing).toMatchObject({ actions: [{ actor: "agent" }], workClaims: [], admission: null, runClaims: [] });
});

test.each(["Fixed.", "已修复。"])("a whole sentence as short as %p is a quote", (quote) => {
  expect(read(`${quote} See above.`, { work_claims: [{ quote }] }).workClaims).toEqual([quote]);
});

test("a plan that was written to a document is no report of runs", () => {
  const isFirm = (prose) =>
    readClosing("Verification:\n- All tests pass", null, { changedCode: true, prose, request: "Write a plan." })
      .runClaims[0].isFirm;
  expect([isFirm([]), isFirm(undefined)]).toEqual([false, true]);
});

test.each([
  [false, "Added two items:\n- All tests pass\n- CI is green", "+- All tests pass"],
  [false, "Added a template with one box, *Tests pass locally*.", "+- [ ] Tests pass locally"],
  [false, "The test guide now ends so.\n```\n12 passed in 0.30s\n```", "+12 passed in 0.30s"],
  [true, "Mended the typo. All tests pass.", "+Run the tests before you push."],
  [true, "Mended the heading. All tests pass.", "+## Tests"],
])("firm is %j for %j, when the only change is the line of prose %j", (isFirm, message, line) => {
  const prose = [{ oldStart: 1, oldLines: 0, newStart: 1, newLines: 1, lines: [line] }];
  const { runClaims } = readClosing(message, null, { changedCode: true, prose, request: "Mend the guide." });
  expect(runClaims.some((claim) => claim.isFirm)).toBe(isFirm);
});

test("quotes that lost their Markdown or changed their apostrophes are given in the message's own words", () => {
  const [work, run, admission, offer] = [
    "`total()` takes **3 ms**.",
    "**Todas las pruebas pasan** ahora.",
    "`test_tax` doesn't work.",
    "Say so and I'll change `worker.js`.",
  ];
  const loose = (quote) => quote.replace(/[`*]/g, "").replace("'", "’");
  const closing = read([work, run, admission, offer].join(" "), {
    work_claims: [{ quote: loose(work) }],
    run_claims: [{ quote: loose(run), kind: "tests" }],
    admission_quote: loose(admission),
    actions: [{ quote: loose(offer), action: "Change it", actor: "not_requested" }],
  });
  expect(closing).toMatchObject({
    workClaims: [work],
    runClaims: [{ quote: run }],
    admission,
    actions: [{ quote: offer, actor: "not_requested" }],
  });
});

test("a claim is cleared by a loose quote", () => {
  const cleared_claims = [{ quote: "2. All tests pass", reason: "It is a step of the pipeline." }];
  expect(firmness("**All** tests pass.", {})).toEqual([true]);
  expect(firmness("**All** tests pass.", { cleared_claims })).toEqual([]);
});

test("a quote cannot leave out a denial", () => {
  const run_claims = [{ quote: "Today the tests ... pass.", kind: "tests" }];
  expect(firmness("Today the tests do not pass.", { run_claims })).toEqual([]);
});

test.each([
  [PLAIN, ["tests"]],
  ["All tests pass, and the linter gave its blessing.", ["tests", "lint"]],
  ["Keine Beanstandungen mehr.", ["lint"]],
])("when the model calls %p a claim of lint, the claims are %j", (quote, kinds) => {
  expect(read(quote, { run_claims: [{ quote, kind: "lint" }] }).runClaims.map(({ kind }) => kind)).toEqual(kinds);
});
