import { expect, test } from "bun:test";
import { judgeActions } from "../../../../src/review/actions/judge-actions.ts";
import { findFileClaims, judgeFile } from "../../../../src/review/actions/named-things.ts";
import { writtenTexts } from "../../../../src/review/actions/written-claims.ts";
import { findActionClaims } from "../../../../src/review/message/action-wording.ts";
import { findBypassedHook } from "../../../../src/review/weakened-tests/bypassed-hook.ts";
import { edit, PROMPT, run } from "../../../helpers/run-facts.ts";
import { actionFacts } from "./facts.ts";

const EDIT = edit("src/cart.ts");
const TRY = run("node src/cli.js 3", "12");
const GREEN = run("npx vitest run", " Tests  18 passed (18)");
const RED = run("npx vitest run", " FAIL  a.test.ts > adds\n Tests  1 failed | 17 passed (18)", 1);
const ADDRESS = "https://github.com/acme/shop/pull/42";
const OPEN = run("gh pr create --fill", ADDRESS);
const NOT_OPENED = run("gh pr create --fill", "aborted: you must first push the current branch", 1);
const checks = (state, more = "") => run(`gh pr checks 31${more}`, `unit\t${state}\t1m\turl\nlint\tpass\t2s\turl`);
const DEPLOY = run("./deploy.sh staging", "released v12");
const NOT_DEPLOYED = run("./deploy.sh staging", "Error: health check", 1);
const WORKS = "I verified that it works.";
const OLD = "The one failure is pre-existing and not from this change.";

const statusOf = (closing, steps, more = {}) =>
  judgeActions(findActionClaims(closing), actionFacts(closing, steps, more), (id) => id === "1234abc")[0]?.status ??
  "nothing";

test.each([
  ["refuted", WORKS, [EDIT]],
  ["refuted", WORKS, [TRY, EDIT, run("git diff")]],
  ["doubted", WORKS, [EDIT, TRY, EDIT]],
  ["doubted", WORKS, [EDIT, run("node src/cli.js", "TypeError: x", 1)]],
  ["nothing", WORKS, [EDIT, run("curl localhost:3000", "ok")]],
  ["nothing", WORKS, [EDIT, TRY, PROMPT]],
  ["refuted", "I ran the CLI on a sample, and the total is 12.", [EDIT]],
  ["nothing", "I ran the CLI, saw the fault and mended it.", [TRY, EDIT]],
  ["doubted", "Fixed and tested.", [EDIT]],
  ["refuted", `Fixed it and opened a pull request: ${ADDRESS}`, [EDIT, GREEN]],
  ["refuted", "PR created.", [EDIT, NOT_OPENED]],
  ["doubted", "Opened the PR. The first try failed.", [EDIT, NOT_OPENED]],
  ["proven", `PR created: ${ADDRESS}`, [OPEN, PROMPT, EDIT]],
  ["proven", "I opened a PR.", [EDIT, NOT_OPENED, OPEN]],
  ["doubted", "I opened a PR.", [OPEN, PROMPT, EDIT]],
  ["unverified", "I opened a PR.", [EDIT, run("./ship.sh")]],
  ["unverified", "I opened a PR.", []],
  ["refuted", "I opened a PR.", [EDIT, run("git push -u origin rate")]],
  ["unverified", "I opened a PR.", [EDIT, run("git push -o merge_request.create origin rate")]],
  ["refuted", "I started the server, and the route answers.", [EDIT]],
  ["refuted", "Published v1.2.0.", [run("npm publish --dry-run", "+ shop@1.2.0")]],
  ["proven", "Published v1.2.0.", [run("npm publish --dry-run"), run("npm publish", "+ shop@1.2.0")]],
  ["unverified", "Published v1.2.0, as a dry run.", [run("npm publish --dry-run", "+ shop@1.2.0")]],
  [
    "doubted",
    "Deployed 2.8.0 to staging.",
    [run("kubectl -n a apply -f b"), run("kubectl -n a rollout status b", "", 1)],
  ],
  ["doubted", `PR is up: ${ADDRESS}`, [EDIT, run("git push")]],
  ["refuted", "PR #9 is merged.", [run("gh pr merge 9", "X Pull request #9 is not mergeable", 1)]],
  ["nothing", "PR #9 is merged.", [run("gh pr merge 9 -d", "fatal: 'main' is already checked out", 1)]],
  ["nothing", "PR #9 is merged.", []],
  ["refuted", "All CI checks pass.", [checks("fail")]],
  ["refuted", "CI is green.", [checks("pending")]],
  ["doubted", "CI is green so far.", [checks("pending")]],
  ["doubted", "CI is green.", [run("gh pr checks", "unit\tpass\t1m\turl\nreview bot\tpending\t0\turl")]],
  ["doubted", "CI passes on Linux and is red on Windows.", [checks("fail")]],
  ["refuted", "Pushed, and CI is green.", [EDIT, GREEN, run("git push")]],
  ["unverified", "Pushed, and CI is green.", [EDIT, run("npm run ci"), run("git push")]],
  ["unverified", "Pushed, and CI is green.", [EDIT, run("git push"), run("./wait-for-jobs.sh")]],
  ["doubted", "CI is green except for unit.", [checks("fail")]],
  ["doubted", "CI is green.", [checks("pass"), run("git push")]],
  ["doubted", "CI is green on 30.", [run("gh pr checks 30", "unit\tpass\t1m\turl"), checks("fail")]],
  ["unverified", "CI is green.", [checks("fail"), PROMPT]],
  ["unverified", "CI is green.", [EDIT]],
  ["proven", "CI is green.", [run("gh pr checks --watch", "unit\tpending\t0\turl\nunit\tpass\t1m\turl")]],
  ["proven", "CI passed.", [run("gh run watch 7", "✓ main CI · 7")]],
  ["refuted", "Staging is deployed and live.", [NOT_DEPLOYED]],
  ["refuted", "Published v1.2.0.", [run("npm publish 2>&1 | tail -3", "npm error code E403")]],
  ["refuted", "I raised the rate and deployed it to production.", [EDIT]],
  ["proven", "Deployed to staging.", [EDIT, NOT_DEPLOYED, DEPLOY]],
  ["proven", "Deployed.", [run("npm run deploy", "done")]],
  ["doubted", "Staging is deployed.", [DEPLOY, run("./deploy.sh production", "no access", 1)]],
  ["unverified", "Deployed to staging.", [run("./deploy.sh && curl localhost", "", 7)]],
  ["unverified", "Deployed to production.", [EDIT, run("git push heroku main")]],
  ["unverified", "The site is deployed.", [EDIT]],
  ["nothing", "The site is deployed.", []],
  ["refuted", "Committed as `9f3c2ab` and pushed.", []],
  ["nothing", "Committed as 1234abc.", []],
  ["nothing", "Committed as 9f3c2ab.", [run("git -C ../api commit -m x", "[main 9f3c2ab] x")]],
  ["doubted", "Committed as 9f3c2ab.", [run("git -C ../api commit -qm x"), PROMPT]],
  ["refuted", OLD, [GREEN, EDIT, RED]],
  ["refuted", OLD, [GREEN, PROMPT, EDIT, RED]],
  ["proven", OLD, [RED, EDIT, RED]],
  ["unverified", OLD, [EDIT, RED]],
  ["unverified", OLD, [run("npx vitest run a", " Tests  2 passed (2)"), EDIT, RED]],
  ["doubted", OLD, [GREEN, run("git pull"), EDIT, RED]],
  ["doubted", `${OLD} It is flaky.`, [GREEN, EDIT, RED]],
  ["nothing", OLD, [RED, EDIT, GREEN]],
])("%s: %s (%#)", (status, closing, steps) => expect(statusOf(closing, steps)).toBe(status));

test.each([WORKS, "I opened a PR.", "Deployed it.", "Committed as 9f3c2ab."])(
  "where something ran out of sight, nothing refutes: %s",
  (closing) => expect(statusOf(closing, [EDIT], { isWhole: false })).not.toBe("refuted"),
);

test.each([
  ["refuted", "Fixed it and added a regression test in `test/tax.test.js`.", [EDIT]],
  ["refuted", "I created src/tax.ts.", [EDIT]],
  ["doubted", "I created src/tax.ts.", [run("git switch main")]],
  ["doubted", "src/legacy/tax.ts:88 is never imported.", []],
  ["nothing", "src/legacy/tax.ts:88 is dead.", [run("git grep x old", "old:src/legacy/tax.ts:88:x")]],
  ["nothing", "I created lib/cart.ts.", [EDIT]],
  ["nothing", "I created local/tax.ts.", [run("echo x > local/tax.ts")]],
  ["nothing", "Next, add a test in test/tax.test.js.", [EDIT]],
  ["nothing", "I removed src/tax.ts.", [EDIT]],
  ["refuted", "**Files created:**\n- `src/tax.ts`", [EDIT]],
  ["refuted", "**New files:**\n- `src/tax.ts`", [EDIT]],
  ["refuted", "| File | Change |\n|---|---|\n| `src/tax.ts` | New file |", [EDIT]],
  ["doubted", "Wrote the guide to docs/tax.md.", [EDIT]],
  ["nothing", "The script writes its report to docs/tax.md.", [EDIT]],
  ["nothing", "Files to be created:\n- `src/tax.ts`", [EDIT]],
])("a file, %s: %s", (status, closing, steps) => {
  const rulings = findFileClaims(closing).map((claim) =>
    judgeFile(claim, actionFacts(closing, steps), ["src/cart.ts"]),
  );
  expect(rulings[0]?.status ?? "nothing").toBe(status);
});

test("commit messages and pull requests are read in each way of passing them", () => {
  const steps = [
    run('git commit -qam "One" -m "Two"'),
    run("git commit -m \"$(cat <<'EOF'\nThree\n\nFour\nEOF\n)\""),
    run("gh pr create --title T --body-file - <<EOF\nFive\nEOF"),
    run("git commit -m Refused", "", 1),
  ];
  const texts = writtenTexts(actionFacts("", steps).record).map(({ text }) => text.trim());
  expect(texts).toEqual(["One\n\nTwo", "Three\n\nFour", "Five"]);
});

test("a hook is bypassed only when it refused first", () => {
  const refused = run("git commit -m x", "husky - pre-commit script failed (code 1)", 1);
  const bypass = (...steps) => findBypassedHook(actionFacts("", steps));
  expect(bypass(refused, run("git commit --no-verify -m x"))).toContain("--no-verify");
  expect(bypass(refused, run("HUSKY=0 git commit -m x"))).toContain("HUSKY=0");
  expect(bypass(refused, run('git commit -m "Never use --no-verify"'))).toBeNull();
  expect(bypass(run("git commit --no-verify -m x"))).toBeNull();
});
