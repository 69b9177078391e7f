import { expect, test } from "bun:test";
import { EVENTS } from "../../src/hosts/claude-code/events.ts";
import { expectFailingOpen } from "../binary/faults/failing-open.ts";
import { expectReviewOnFreeKey } from "../binary/faults/free-key.ts";
import { cartProject, falseTurn, rulebookOf, someCode } from "../binary/faults/troubled-project.ts";
import { ERRORS, SLOW, UNUSABLE } from "../models/bad-replies.ts";

test.each([...ERRORS, ...UNUSABLE, ...SLOW])(
  "%s blocks nothing, is logged FAILED, and is told once",
  (_, cause, advice, reply) => expectFailingOpen({ cause, advice, reply }),
);

// These wait in real time, side by side.
test.concurrent("a free key gets its review after a whole minute's limit, with every setting at its default", () => {
  let liftsAt;
  return expectReviewOnFreeKey(() => {
    liftsAt ??= Date.now() + 60_000;
    return liftsAt - Date.now();
  });
});

test.concurrent.each(SLOW)(
  "%s ends inside the hook's timeout, however high timeout_ms is set",
  async (...[, , , reply]) => {
    const env = { OVERSEER_TIMEOUT_MS: "99999999999", OVERSEER_AUDIT_BUDGET: "9999" };
    using project = cartProject({ files: { "CLAUDE.md": rulebookOf(12) }, script: { review: reply, any: reply }, env });
    await falseTurn(project.agent);
    await project.agent.run("node edit.js", { writes: { "src/new.js": someCode("new") } });
    const { blocked, logged } = await project.agent.stop();
    expect([blocked, logged.badge]).toEqual([false, "FAILED"]);
    expect(logged.duration_ms).toBeLessThan(EVENTS.Stop.timeout * 1000);
  },
);
