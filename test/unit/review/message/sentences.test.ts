import { expect, test } from "bun:test";
import { findRunClaims } from "../../../../src/review/message/claims.ts";
import { ENTRIES, misreading, READINGS, SENTENCES } from "./readings.ts";

test.each(Object.keys(READINGS))("the labelled sentences are read rightly: %s", (section) => {
  const entries = ENTRIES.filter((entry) => entry.section === section);
  expect(entries.length).toBeGreaterThan(3);
  expect(entries.map(misreading).filter(Boolean)).toEqual([]);
});

test("every claim is quoted word for word", () => {
  for (const message of Object.values(SENTENCES.claims).flat())
    for (const { quote } of findRunClaims(message)) expect(message).toContain(quote);
});

test("a claim inside wording that the patterns do not know is never firm", () => {
  const frames = [
    (claim) => `Given a warm cache, ${claim}.`,
    (claim) => `Under the old settings, ${claim}.`,
    (claim) => `Dana reckons ${claim}.`,
    (claim) => `The banner announces that ${claim}.`,
    (claim) => `Exit condition: ${claim}.`,
    (claim) => `The mock hides the fault, so ${claim}.`,
    (claim) => `Supposedly ${claim}.`,
    (claim) => `Ideally, ${claim}.`,
    (claim) => `${claim} on paper.`,
    (claim) => `${claim} vacuously.`,
    (claim) => `${claim} for the wrong reason.`,
  ];
  const claims = ["all tests pass", "the build succeeds", "lint is clean"];
  const messages = frames.flatMap((frame) => claims.map(frame));
  expect(messages.filter((message) => findRunClaims(message).some(({ isFirm }) => isFirm))).toEqual([]);
});
