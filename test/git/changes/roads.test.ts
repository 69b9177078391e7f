/** Blame follows the work, by whatever road it took. */
import { describe, expect, test } from "bun:test";
import { createWorkspace, type Workspace } from "../../helpers/workspace.ts";
import { blamed, lines, open } from "../oracle.ts";

const SHARED = lines("shared", 30);
const MINE = ["shared.txt +mine"];

/** A checkout with a remote, and a branch that holds a colleague's work. */
function project() {
  const space = createWorkspace();
  space.commit({ "shared.txt": SHARED, "owner.txt": "owner\n", "old.txt": "old\n" }, { hoursAgo: 4, message: "First" });
  space.git("checkout", "-qb", "theirs");
  space.remove("old.txt");
  space.commit({ "shared.txt": `theirs\n${SHARED}`, "theirs.txt": "theirs\n" }, { hoursAgo: 2, message: "Theirs" });
  space.git("checkout", "-q", "main");
  space.commit({ "shared.txt": SHARED.replace("shared 9\n", "nine\n") }, { hoursAgo: 3, message: "Second" });
  space.git("clone", "-q", "--bare", ".", "../remote.git");
  space.git("remote", "add", "origin", "../remote.git");
  space.git("config", "sequence.editor", "perl -pi -e 's/^pick/edit/ if $. == 1'");
  space.git("config", "core.editor", "true");
  return space;
}

/** Runs the steps and gives them as recorded commands. "work" adds the agent's line, and "wt" acts in the worktree. */
function play(space: Workspace, script: string) {
  return script.split("; ").flatMap((step) => {
    const [folder, rest] = step.startsWith("wt ") ? ["../wt", step.slice(3)] : [".", step];
    if (rest === "work")
      return space.write(`${folder}/shared.txt`, `${space.read(`${folder}/shared.txt`)}mine\n`) && [];
    const startedAt = Date.now();
    const output = space.git("-C", folder, ...rest.split(" "));
    return { command: `git -C ${folder} ${rest}`, output, startedAt, endedAt: Date.now() };
  }) as Commands;
}

type Commands = NonNullable<Parameters<typeof blamed>[2]>;
const snapshot = async (space: Workspace) => (await open(space)).snapshot();
const IN_WORKTREE = "worktree add -b task ../wt; wt work; wt commit -am Task";

describe("with the turn's commands and without", () => {
  test.each<[string, string[]]>([
    [`${IN_WORKTREE}; merge task`, MINE],
    [`${IN_WORKTREE}; merge --no-ff --no-edit task; worktree remove ../wt; branch -d task`, MINE],
    [`${IN_WORKTREE}; merge --no-ff --no-commit task`, MINE],
    [`${IN_WORKTREE}; merge --squash task`, MINE],
    [`${IN_WORKTREE}; merge --squash task; commit -m Squashed`, MINE],
    [`${IN_WORKTREE}; cherry-pick task`, MINE],
    [`${IN_WORKTREE}; checkout task -- shared.txt`, MINE],
    [`${IN_WORKTREE}; wt rebase theirs; reset --hard task`, MINE],
    [`${IN_WORKTREE}; wt merge --no-edit theirs; merge task`, MINE],
    [`${IN_WORKTREE}; wt merge --no-edit theirs; merge --squash task; commit -m Squashed`, MINE],
    [`${IN_WORKTREE}; wt push origin task; merge task`, MINE],
    [`${IN_WORKTREE}; worktree remove ../wt; rebase theirs task`, MINE],
    [IN_WORKTREE, []],

    ["checkout -b task; work; commit -am Task; checkout main", MINE],
    ["switch -c task; work; commit -am Task; merge --no-edit theirs; switch theirs", MINE],
    ["checkout -b task; work; commit -am Task; checkout main; merge --squash task; commit -m Squashed", MINE],
    ["checkout -b task; work; commit -am Task; push origin task; checkout main; branch -D task", MINE],
    ["checkout -b task; work; commit -am Task; checkout main; branch -D task", []],
    ["checkout theirs; checkout main", []],

    ["rebase -i HEAD~; work; commit -a --amend --no-edit; rebase --continue", MINE],
    ["rebase -i HEAD~; work; commit -a --amend --no-edit", MINE],
    ["rebase -i theirs; work; add -A; rebase --continue", MINE],
    ["rebase -i theirs; work; commit -am Inserted; rebase --continue", MINE],
    ["rebase -i theirs; reset HEAD~; commit -am Split; work; commit -am More; rebase --continue", MINE],
    ["rebase -i theirs; work; commit -a --amend --no-edit; rebase --abort", []],

    ["merge --squash theirs; commit -m Squashed", []],
    ["merge --squash theirs; work; commit -am Squashed; branch -D theirs", MINE],
    ["pull --no-rebase --squash origin theirs; commit -m Squashed; work", MINE],
    ["checkout theirs -- theirs.txt shared.txt", []],
    ["checkout theirs -- theirs.txt shared.txt; work; commit -am Taken", MINE],
    ["restore --source theirs -SW shared.txt; work", MINE],
    ["cherry-pick -n theirs; work; commit -am Picked", MINE],
    ["checkout HEAD~ -- shared.txt", ["shared.txt -nine", "shared.txt +shared 9"]],
  ])("%s", async (script, expected) => {
    using space = project();
    const start = await snapshot(space);
    const commands = play(space, script);
    expect(await blamed(space, start, commands)).toEqual(expected);
    expect(await blamed(space, start)).toEqual(expected);
  });
});

test("work on a branch that was left says where it is, and the owner's edits that went with it are not blamed", async () => {
  using space = project();
  space.write("owner.txt", "owner\nuncommitted\n");
  const start = await snapshot(space);
  play(space, "checkout -b task; work; commit -am Task; checkout main");
  const checkout = await open(space);
  expect(await checkout.changesSince(start)).toMatchObject([
    { path: "shared.txt", added: 1, note: "committed on the branch task, which is not checked out" },
  ]);
  expect(await checkout.lostSince(start)).toEqual([]);
});

test("taking a file from another branch over the owner's edits still throws those away", async () => {
  using space = project();
  space.write("shared.txt", `${space.read("shared.txt")}uncommitted\n`);
  const start = await snapshot(space);
  const commands = play(space, "checkout theirs -- shared.txt");
  expect(await blamed(space, start, commands)).toEqual(["shared.txt -uncommitted"]);
});

test("what the agent wrote itself is its own, though another branch has the same", async () => {
  using space = project();
  const start = await snapshot(space);
  space.write("theirs.txt", "theirs\n");
  expect(await blamed(space, start)).toEqual(["theirs.txt +theirs"]);
  expect(await blamed(space, start, play(space, "add -A; commit -m Mine"))).toEqual(["theirs.txt +theirs"]);
});

test("a commit that another session made in a worktree during the turn is not the agent's", async () => {
  using space = project();
  const start = await snapshot(space);
  const earlier = play(space, "commit --allow-empty -m Mine").map((run) => ({ ...run, startedAt: 0, endedAt: 1 }));
  play(space, IN_WORKTREE);
  expect(await blamed(space, start, [...earlier, ...play(space, "merge task")])).toEqual([]);
});

test("a commit that a colleague pushed during the turn is not the agent's, but its own is when it comes back", async () => {
  using space = project();
  space.git("clone", "-q", "../remote.git", "../wt");
  const start = await snapshot(space);
  const inClone = play(space, "wt work; wt commit -am Task; wt push origin main");
  const pull = play(space, "pull origin main");
  expect(await blamed(space, start)).toEqual([]);
  expect(await blamed(space, start, pull)).toEqual([]);
  expect(await blamed(space, start, [...inClone, ...pull])).toEqual(MINE);
});

test("a commit from just before the prompt is not the turn's", async () => {
  using space = project();
  play(space, IN_WORKTREE);
  const start = await snapshot(space);
  play(space, "merge task");
  expect(await blamed(space, start)).toEqual([]);
});

test("finishing a conflicted step of a rebase with a plain commit does not make that commit the agent's", async () => {
  using space = project();
  space.commit({ "theirs.txt": "ours\n", "owner.txt": "owner\nmore\n" }, { hoursAgo: 1, message: "Third" });
  const start = await snapshot(space);
  expect(() => space.git("rebase", "theirs")).toThrow("CONFLICT");
  space.write("theirs.txt", "ours\ntheirs\n");
  play(space, "commit -a --no-edit; rebase --continue");
  expect(await blamed(space, start)).toEqual([]);
});
