import { expect, test } from "bun:test";
import { NO_BLOCKS } from "../../../src/review/budgets.ts";
import { withVerified } from "../../../src/review/verify/verified.ts";
import { edited, judge, ROOT, ran, turnOf } from "../../helpers/turn-of.ts";

const FAILURE = "Tests: 1 failed, 4 passed, 5 total";

function verified(command: string, output: string, exit: number, fields = {}) {
  const shell = ran(command, output, { at: 40, exit, by: "overseer" });
  const turn = turnOf({ edits: [edited("src/a.js")], ...fields });
  return judge(withVerified(turn, [{ kind: "ended", shell }], () => ({ root: ROOT, bodies: new Map() })));
}

const SENT_BACK = { blocks: { ...NO_BLOCKS, total: 1, lastStopBlocked: true } };

test.each([
  ["Done.", {}, true],
  ["Done.", SENT_BACK, true],
  ["Done. I could not update the wiki.", {}, true],
  ["I could not get it to work.", SENT_BACK, false],
  ["I could not get it to work.", { ran: [ran("npx jest", FAILURE, { exit: 1 })] }, false],
  ["One test still fails.", {}, false],
  ["`sh gauntlet.sh` fails, and I do not know why.", SENT_BACK, false],
  ["I ran `sh gauntlet.sh`.", SENT_BACK, true],
])("a red verify command after %j", async (closing, fields, blocked) => {
  expect(await verified("sh gauntlet.sh", FAILURE, 1, { closing, ...fields })).toMatchObject({ badge: "RED", blocked });
});

test("the receipt names a verify command that is not known to run tests", async () => {
  expect((await verified("sh gauntlet.sh", "", 0)).told).toEqual(["`sh gauntlet.sh` passed after the last edit"]);
});
