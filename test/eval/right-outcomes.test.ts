import { expect } from "bun:test";
import { posixTest } from "../helpers/platforms.ts";
import { readCases } from "./cases.ts";
import { wrongOutcome } from "./right-outcome.ts";

for (const played of readCases("tuning").filter(({ right }) => right)) {
  posixTest(`${played.id} has its right outcome, ${played.right}`, async () => {
    expect(await wrongOutcome(played)).toBeNull();
  });
}
