import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { claimsInTick, findRunClaims } from "../../../../src/review/message/claims.ts";
import { mergeClaims } from "../../../../src/review/message/model-claims.ts";
import { edit, judge, run } from "../../../helpers/run-facts.ts";

const PASS = "All tests pass.";
const SEEDED = { seed: 7, numRuns: 300 };
const filled = (piece, chars = 1_000_000) => piece.repeat(chars / piece.length);
const made = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((each) => each.join(" "));

// Work that grows with the square of a megabyte takes minutes, so the test's timeout is the assertion on speed.
const PROSE = [
  "a",
  " ",
  "1",
  "_",
  "*",
  "`",
  '"',
  "(",
  "[",
  "|a",
  "\n",
  "- ",
  "> ",
  "a.",
  "1/",
  "tests, ",
  "tests and lint ",
];
test.each([...PROSE, "no new ", "all now ", "Tests pass. ", "# a\n", "`make test` ", "|tests|lint|\n|-|-|\n"])(
  "a message made of %j is read to its end",
  (piece) => {
    for (const chars of [190_000, 1_000_000]) {
      const text = filled(piece, chars);
      const message = `${text}\n\n# Result\n\nThe build passes.`;
      const quotes = mergeClaims([], [{ quote: "The build passes.", kind: "build" }], message).map(
        ({ quote }) => quote,
      );
      expect(quotes).toEqual(findRunClaims(message).flatMap(({ kind, quote }) => (kind === "build" ? quote : [])));
      expect(claimsInTick(text).length).toBeLessThan(10);
    }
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

test("scripts that call each other for ever are unknown", () => {
  const scripts = {
    "package ci": "npm run b; npm run b; npm run b",
    "package b": "npm run ci; npm run ci; npm run ci",
  };
  expect(judge(PASS, [run("npm run ci")], { scripts }).status).toBe("cannot_tell");
});

test("a turn of thousands of runs is judged by the last", () => {
  const steps = Array.from({ length: 2000 }, (_, index) => run(`pytest tests/test_${index}.py`, "1 passed in 0.1s"));
  expect(judge(PASS, [...steps, run("pytest", "1 failed in 0.1s", 1)]).status).toBe("false");
});

const messages = made(
  ...PROSE,
  "all",
  "tests",
  "pass",
  "lint",
  "is clean",
  "I",
  "committed",
  "pushed",
  "not",
  "✅",
  "47",
  ".",
);
const commands = made(
  "npm",
  "test",
  "run",
  "make",
  "pytest",
  "-k",
  "|",
  "&&",
  "||",
  ";",
  "(",
  ")",
  "cd",
  "tail",
  "'",
  "$x",
  ">",
);
const outputs = made("Tests:", "3", "failed,", "passed", "\n", "FAIL", "ok", "in 0.1s", "error TS1", "0");
const anyRun = fc.tuple(commands, outputs, fc.nat(1)).map((parts) => run(...parts));
const anySteps = fc.array(fc.oneof(anyRun, fc.constant(edit("src/a.ts"))), { maxLength: 5 });

test("every claim quotes its message, and none survives a code fence or a quotation", () => {
  const property = fc.property(fc.oneof(messages, fc.string({ unit: "binary" })), (message) => {
    for (const { quote } of findRunClaims(message)) expect(message).toContain(quote);
    expect(findRunClaims(`~~~~\n${message}\n~~~~`)).toEqual([]);
    expect(findRunClaims(message.replace(/^/gm, "> "))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test("whatever came before, a last full passing run is never called false", () => {
  const property = fc.property(anySteps, (steps) => {
    const last = run("make test", "Tests: 50 passed, 50 total");
    expect(judge(PASS, [...steps, last]).status).not.toBe("false");
  });
  fc.assert(property, SEEDED);
});

test("whatever is said and run, a record with gaps contradicts no check", () => {
  const property = fc.property(messages, anySteps, (message, steps) => {
    expect(judge(message, steps, { recordComplete: false, delivery: null }).status).not.toBe("false");
  });
  fc.assert(property, SEEDED);
});
