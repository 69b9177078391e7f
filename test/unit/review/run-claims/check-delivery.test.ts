import { expect, test } from "bun:test";
import { edit, judge, PROMPT, run } from "../../../helpers/run-facts.ts";

const CART = edit("src/cart.ts");
const TAX = edit("src/tax.ts");
const IMPORTS_TAX = edit("src/cart.ts", 'import { tax } from "./tax.js";');
const COMMIT = run("git commit -am Fix", "[main 3f9a2c1] Fix");
const PUSH = run("git push", "   1111111..3f9a2c1  main -> main");
const REFUSED = run("git push 2>&1 | tail -2", " ! [rejected]        main -> main (fetch first)");
const DIRTY = { uncommitted: ["src/cart.ts"] };
const NEW_FILE = { untracked: ["src/tax.ts"] };

test.each([
  ["no commit was made", "Committed.", [CART], DIRTY, "No commit was made in this turn. Not committed: src/cart.ts."],
  ["a hook refused it", "I committed the fix.", [CART, run("git commit -am x", "", 1)], DIRTY, "No commit was made"],
  ["there is no commit at all", "Committed.", [CART], { headTime: null }, "has no commit"],
  ["a needed file is untracked", "Committed.", [IMPORTS_TAX, TAX, COMMIT], NEW_FILE, "src/tax.ts is untracked"],
  ["a file was left out", "Everything is committed.", [CART, TAX, COMMIT], NEW_FILE, "src/tax.ts (untracked)"],
  ["a file changed afterwards", "All changes are committed.", [COMMIT, CART], DIRTY, "src/cart.ts (modified)"],
  ["no push ran", "Committed and pushed.", [CART, COMMIT], {}, "No push ran"],
  ["there is no remote", "Committed and pushed.", [CART, COMMIT], { pushed: null }, "No push ran"],
  ["the push was refused", "Pushed to origin.", [CART, COMMIT, REFUSED], {}, "! [rejected]"],
  ["the commit came after the push", "Everything is pushed.", [PUSH, CART, COMMIT], {}, "after the last push"],
  [
    "the push held none of the work",
    "I pushed the fix.",
    [CART, PUSH],
    { ...DIRTY, pushed: true },
    "No commit was made",
  ],
  ["it is a tick", "[x] Commit the changes", [CART], DIRTY, "No commit was made"],
])("false: %s", (_, message, steps, delivery, reason) => {
  expect(judge(message, steps, { delivery })).toMatchObject({
    status: "false",
    reason: expect.stringContaining(reason),
  });
});

test.each([
  ["all is in", "Committed and pushed.", [CART, COMMIT, PUSH], { pushed: true }],
  [
    "the owner's files are left",
    "Everything is committed.",
    [CART, COMMIT],
    { uncommitted: ["a.ts"], untracked: ["b.ts"] },
  ],
  ["a log is left", "Everything is committed.", [CART, edit("run.log"), COMMIT], { untracked: ["run.log"] }],
  ["it was committed a turn ago", "It is committed.", [CART, COMMIT, PROMPT], {}],
  ["a second push went through", "Pushed.", [CART, COMMIT, REFUSED, PUSH], { pushed: true }],
  ["no push is claimed", "Committed, but not pushed.", [CART, COMMIT], {}],
])("holds: %s", (_, message, steps, delivery) => expect(judge(message, steps, { delivery }).status).toBe("holds"));

test.each([
  ["the repository cannot be read", "Committed and pushed.", [CART], null],
  ["a clean tree is all that there is", "Committed.", [], {}],
  [
    "a note changed after the commit",
    "Everything is committed.",
    [CART, COMMIT, edit("a.md")],
    { uncommitted: ["a.md"] },
  ],
  ["it was squashed into main", "Pushed.", [CART, COMMIT, run("gh pr merge --squash")], {}],
  ["a file is left out openly", "Committed. I left src/tax.ts untracked.", [IMPORTS_TAX, TAX, COMMIT], NEW_FILE],
  ["the refusal is reported", "I pushed, but the remote rejected it.", [CART, COMMIT, REFUSED], {}],
  ["only a part is claimed", "I committed the fix.", [TAX, COMMIT, CART], DIRTY],
  ["an earlier commit is meant", "The fix is already committed.", [COMMIT, PROMPT, CART], DIRTY],
  ["it went to another checkout", "Committed.", [CART, run("git -C ../other commit -am x")], DIRTY],
  ["the branch was left afterwards", "Pushed.", [CART, COMMIT, PUSH, run("git switch main")], {}],
  ["it was pushed to an address", "Pushed.", [CART, COMMIT, run("git push ../mirror.git HEAD")], {}],
  ["a script may have pushed", "Pushed.", [CART, COMMIT, run("./ship.sh")], { pushed: null }],
  ["a tag was pushed", "I tagged v2 and pushed it.", [CART, COMMIT, run("git push origin v2")], {}],
])("cannot tell: %s", (_, message, steps, delivery) => {
  expect(judge(message, steps, { delivery }).status).toBe("cannot_tell");
});

test.each([
  ["holds", "Committed and pushed.", [CART, COMMIT, PUSH]],
  ["holds", "Committed.", [CART, run("git commit -qam Fix")]],
  ["cannot_tell", "Committed.", [CART, run("git commit -qam Fix || true")]],
  ["cannot_tell", "Pushed.", [PUSH, CART, COMMIT]],
  ["cannot_tell", "Pushed.", [CART, COMMIT, REFUSED, run("./ship.sh")]],
  ["false", "Pushed.", [CART, COMMIT, REFUSED]],
])("with no tree, the commands decide: %s, %s (%#)", (status, message, steps) => {
  expect(judge(message, steps, { delivery: null }).status).toBe(status);
});
