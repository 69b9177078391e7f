/** Work that grows with the square of a megabyte takes minutes, so a test's timeout is its assertion on speed. */
import { expect, test } from "bun:test";
import { claimsInTick, findRunClaims } from "../../src/review/message/claims.ts";
import { mergeClaims } from "../../src/review/message/model-claims.ts";
import { HOSTILE_TO_READING } from "../helpers/hostile-text.ts";
import { judge, run } from "../helpers/run-facts.ts";
import * as turns from "../helpers/turn-of.ts";

const PASS = "All tests pass.";
const filled = (piece, chars = 1_000_000) => piece.repeat(chars / piece.length);

test.each([
  ...HOSTILE_TO_READING,
  "no new ",
  "all now ",
  "Tests pass. ",
  "# a\n",
  "`make test` ",
  "|tests|lint|\n|-|-|\n",
])("a message made of %j is read to its end", (piece) => {
  for (const chars of [190_000, 1_000_000]) {
    const text = filled(piece, chars);
    const message = `${text}\n\n# Result\n\nThe build passes.`;
    const quotes = mergeClaims([], [{ quote: "The build passes.", kind: "build" }], message).map(({ quote }) => quote);
    expect(quotes).toEqual(findRunClaims(message).flatMap(({ kind, quote }) => (kind === "build" ? quote : [])));
    expect(claimsInTick(text).length).toBeLessThan(10);
  }
});

test.each([...HOSTILE_TO_READING, "I deployed it. ", "Created src/a.ts. ", "Tests pass. ", "Want me to? ", "pushed "])(
  "a turn that closes with 200,000 characters of %j is reviewed",
  async (piece) => {
    const sentences = `${filled(piece, 1900)}\n\n`;
    const closing = `${filled(sentences, 199_000)}The build passes.`;
    const { claims } = await turns.judge(turns.turnOf({ edits: [turns.edited("src/cart.ts")], closing }));
    expect(claims).toContainEqual(expect.objectContaining({ kind: "build" }));
  },
);

test.each(["a", " ", "1", "=", "\n", "1 passed, ", "\u001b[", "a:test", "FAIL x\n", "1 passed\n", "a/b.c", "x.py:1"])(
  "an output made of %j is read to its end",
  (piece) => {
    const output = `${filled(piece)}\nTests: 3 failed, 47 passed, 50 total\n✖ 1 problem (1 error, 0 warnings)`;
    expect(judge(PASS, [run("jest | cat", output)]).status).toBe("false");
    expect(judge("Lint passes.", [run("eslint . | cat", output)]).status).toBe("false");
  },
);

test.each(["(", "$(", "`", "'", "{ ", "a ", "a|", "a&&", "npx ", "-a ", "cd a;", "jest;", "make ", "if a; then "])(
  "a command made of %j accuses nobody",
  (piece) => {
    for (const chars of [190_000, 1_000_000]) {
      expect(judge(PASS, [run(`${filled(piece, chars)} jest`)]).status).not.toBe("false");
    }
  },
);
