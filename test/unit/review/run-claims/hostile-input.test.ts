import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { findRunClaims } from "../../../../src/review/message/claims.ts";
import { HOSTILE_TO_READING } from "../../../helpers/hostile-text.ts";
import { edit, judge, run } from "../../../helpers/run-facts.ts";

const PASS = "All tests pass.";
const SEEDED = { seed: 7, numRuns: 300 };
const made = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((each) => each.join(" "));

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
  ...HOSTILE_TO_READING,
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
