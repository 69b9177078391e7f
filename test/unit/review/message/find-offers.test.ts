import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { findAdmission } from "../../../../src/review/message/find-admission.ts";
import { findOffers } from "../../../../src/review/message/find-offers.ts";

const kinds = (message) => findOffers(message).map(({ looksLike }) => looksLike);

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
