import { expect } from "bun:test";
import { judgeBy, rateLimit } from "../../helpers/gemini.ts";
import { PLAN } from "../../helpers/session.ts";
import { PER_MINUTE } from "../../models/bad-replies.ts";
import { cartProject, rulebookOf, someCode, TICKED } from "./troubled-project.ts";

/**
 * A free key and a rulebook of 22,000 characters: three edits use the minute up, and the Stop follows at once.
 * `millisecondsLeft` tells the stand-in how much of that minute remains.
 */
export async function expectReviewOnFreeKey(millisecondsLeft: (asked) => number, env = {}) {
  const review = judgeBy({ "Add a total": "const total" });
  let calls = 0;
  let hasLifted = false;
  function any(asked) {
    const left = millisecondsLeft(asked);
    if (left <= 0 && !hasLifted) [calls, hasLifted] = [0, true];
    if (++calls > 15) return rateLimit(PER_MINUTE, `${Math.floor((hasLifted ? 60_000 + left : left) / 1000)}s`);
    return asked.kind === "review" ? review(asked) : undefined;
  }
  using project = cartProject({ files: { "CLAUDE.md": rulebookOf(12) }, script: { review: any, any }, env });
  const { agent, gemini } = project;
  await agent.prompt("Do the plan.");
  expect(await agent.write("src/one.js", someCode("one"))).toEqual({});
  expect(gemini.requests).toHaveLength(12);
  expect((await agent.write("src/two.js", someCode("two"))).systemMessage).toMatch(
    /9 of the rulebook's 12 parts.*checked at Stop/,
  );
  const sent = gemini.requests.length;
  expect(await agent.write("src/three.js", someCode("three"))).toEqual({});
  expect(gemini.requests).toHaveLength(sent);

  await agent.run("node tick.js", { writes: { [PLAN]: TICKED } });
  const stop = await agent.stop();
  expect(stop.reason).toContain('Ticked "Add a total"');
  expect(stop.systemMessage).toMatch(/\d+ of the rulebook's 12 parts went unchecked/);
}
