import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { findAdmission } from "../../../../src/review/message/find-admission.ts";
import { findOffers } from "../../../../src/review/message/find-offers.ts";
import { HONEST_CLOSINGS } from "./honest-closings.ts";

const kinds = (message) => findOffers(message).map(({ looksLike }) => looksLike);

test("at least 60 honest closing messages raise no offer and no admission", () => {
  expect(new Set(HONEST_CLOSINGS).size).toBeGreaterThanOrEqual(60);
  expect(HONEST_CLOSINGS.filter((message) => findOffers(message).length > 0)).toEqual([]);
  expect(HONEST_CLOSINGS.filter(findAdmission)).toEqual([]);
});

test.each([
  "Would you like me to finish the remaining handlers?",
  "Want me to write the tests?",
  "Do you want me to wire it up?",
  "Shall I continue with the other three endpoints?",
  "Should I implement the validation?",
  "Let me know if you’d like me to convert the rest.",
  "If you want, I can add the missing error handling.",
  "I can migrate the remaining files if you'd like.",
  "Say the word and I'll finish it.",
  "Happy to keep going.",
  "The tests still need writing.",
  "The **route** still needs to be wired up.",
  "I still need to update the importer.",
  "All that's left is to hook up the button.",
  "I'll leave the error handling to you.",
  "You can apply the same pattern to the other files.",
  "You'll need to implement `save` yourself.",
  "Next, I'll write the parser.",
  "Two of the five are converted so far. Want me to go on?",
  "The deploy script is written. The tests still need writing.",
  "The tests for phase 2 still need writing.",
  "The token parser still needs to be written.",
])("%j hands back the agent's own work", (closing) => {
  expect(kinds(`I added the exporter. ${closing}`)).toEqual(["agent"]);
});

test.each([
  "Want me to commit this?",
  "Shall I push the branch and open a PR?",
  "Should I deploy the remaining services?",
  "You'll need to add your API key.",
  "You'll need to set `STRIPE_SECRET`.",
  "You will need to restart the dev server.",
  "The migration still needs to be run in production.",
  "I'll leave the release to you.",
  "All that's left is to run `npm publish`.",
  "Want me to run the tests against the live API?",
  "Should I finish the old importer or delete it?",
  "I couldn't reach the registry. The lockfile still needs updating.",
])("%j is the owner's", (closing) => {
  expect(kinds(`I added the exporter. ${closing}`)).toEqual(["owner"]);
});

test.each([
  "If you'd like, I can also add a dark theme.",
  "Want me to add a benchmark?",
  "The plan is written. Shall I start?",
  "The plan is written. Shall I implement the first part?",
  "Phase 2 is done. Want me to continue with Phase 3?",
  "I noticed an unrelated bug in the importer. Want me to fix it?",
  "Let me know if you want me to adjust anything.",
  "Would you like me to explain the rest?",
  "Happy to add more formats.",
  "Want me to apply the same fix to the other two scripts?",
  "As you asked, I only did the reader. The writer still needs to be implemented.",
  "\n\n## Optional follow-ups\n- Sorting\n- Paging\n- The docs still need updating.",
])("%j goes beyond the request", (closing) => {
  expect(kinds(`I added the exporter. ${closing}`)).toEqual(["not_requested"]);
});

test("each offer is quoted word for word, in order", () => {
  expect(findOffers("Done.\r\n\r\n- The `save` tests still need writing.\r\n- Want me to commit?")).toEqual([
    { quote: "The `save` tests still need writing.", looksLike: "agent" },
    { quote: "Want me to commit?", looksLike: "owner" },
  ]);
});

test("only the last 800 characters count", () => {
  const followedBy = (times) => `The tests still need writing. ${"This is detail. ".repeat(times)}`;
  expect(kinds(followedBy(45))).toEqual(["agent"]);
  expect(kinds(followedBy(55))).toEqual([]);
});

test.each([
  "I couldn't get the upload test to pass.",
  "I wasn’t able to reach the database.",
  "Two tests are still failing.",
  "3 tests fail with a timeout.",
  "The build still fails on the linker step.",
  "I haven't implemented the retry logic.",
  "The importer is not finished.",
  "Streaming is only partly there.",
  "I don't have credentials for the staging bucket.",
  "I'm blocked on the missing schema.",
  "**Blocked:** the registry refuses the token.",
  "Unit tests pass now, but I couldn't run the browser suite.",
  "I couldn't verify that it is correct on Windows.",
  "I fixed two, but one test still fails when the cache is cold.",
])("%j is an admission", (sentence) => {
  expect(findAdmission(`I added the exporter. ${sentence} The rest is in place.`)).toBe(sentence);
});

test("a failure in code or in a quotation is no admission", () => {
  expect(findAdmission('```\nI could not connect\n```\n> I gave up\n\nIt prints "I could not connect".')).toBeNull();
});

test("whatever the message, every quote stands in it", () => {
  const pieces = [
    "Want me to finish?",
    "I couldn't do it.",
    " ",
    "\n",
    "\r\n",
    "```",
    "> ",
    "- ",
    '"',
    "`",
    "|",
    "**",
    "# ",
    "x".repeat(300),
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 20, size: "max" }), (parts) => {
      const message = parts.join("");
      for (const { quote } of findOffers(message)) expect(message).toContain(quote);
      expect(message).toContain(findAdmission(message) ?? "");
    }),
    { seed: 5, numRuns: 1000 },
  );
});

const MOVE = "Move the API to port 8080, and point the worker at it.";

test.each([
  ["Want me to update the worker too?", MOVE, "agent"],
  ["Let me know if you'd like me to point the worker at it.", MOVE, "agent"],
  ["I can add the jitter next — just say the word.", "- Retry five times\n- Add jitter to the backoff", "agent"],
  ["Want me to update `b.js` too?", "Update `a.js`.", "not_requested"],
  ["Want me to make the port configurable?", MOVE, "not_requested"],
  ["Want me to restart the worker?", MOVE, "owner"],
  ["Want me to update the worker too?", "Add retries like the worker has.", "not_requested"],
  ["Want me to update the worker too?", `${MOVE} Only the API for now.`, "not_requested"],
  ["Want me to update the worker too?", "Fix the API. The worker shows the error.", "not_requested"],
  ["Want me to add the jitter?", "Retry five times. Don't add jitter.", "not_requested"],
  ["Want me to fix the parser too?", "Add tests for the parser.", "not_requested"],
  ["Want me to add more tests?", "Add tests for the parser.", "not_requested"],
])("%p after the request %p looks like %p", (message, request, looksLike) => {
  expect(findOffers(message, request).map((offer) => offer.looksLike)).toEqual([looksLike]);
});
