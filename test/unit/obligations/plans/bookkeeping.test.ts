import { expect, test } from "bun:test";
import { diffTexts } from "../../../../src/evidence/changes/diff-texts.ts";
import { withoutBookkeeping } from "../../../../src/obligations/plans/bookkeeping.ts";

const work = (path, before, after) =>
  withoutBookkeeping([{ path, ...diffTexts(before, after) }]).flatMap(({ hunks }) =>
    hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === "+")),
  );
const GAP = "text\n".repeat(10);

test.each([
  ["specs/001-a/tasks.md", "", "Notes\n", []],
  [".beads/issues.jsonl", "", "{}\n", []],
  ["TODO.md", "", "- [ ] Export\n", []],
  ["README.md", "- [ ] Export\n", "- [x] Export\n", []],
  ["README.md", `- [ ] Export\n${GAP}`, `- [x] Export\n${GAP}Usage\n`, ["+Usage"]],
  ["docs/plans.md", "", "How plans work\n", ["+How plans work"]],
  [".github/pull_request_template.md", "", "- [ ] Tested\n", ["+- [ ] Tested"]],
  ["config/prd.json", "", "{}\n", ["+{}"]],
])("in %s, from %j to %j, the work is %j", (path, before, after, right) => {
  expect(work(path, before, after)).toEqual(right);
});
