import { describe, expect, test } from "bun:test";
import { renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createWorkspace, type Workspace } from "../../helpers/workspace.ts";
import { blamed, lines, open, tryGit } from "../oracle.ts";

const SHARED = lines("shared", 30);

/** A checkout with a remote, and a branch that holds a colleague's work. */
function project() {
  const space = createWorkspace();
  space.commit({ "shared.txt": SHARED, "owner.txt": "owner\n", "agent.txt": "agent\n" }, { hoursAgo: 3 });
  space.git("checkout", "-qb", "theirs");
  space.commit({ "shared.txt": `theirs\n${SHARED}`, "theirs.txt": "theirs\n" }, { hoursAgo: 2 });
  space.git("checkout", "-q", "main");
  space.git("remote", "add", "origin", space.root);
  return space;
}

const append = (space: Workspace, path: string, line: string) => space.write(path, `${space.read(path)}${line}\n`);
const snapshot = async (space: Workspace) => (await open(space)).snapshot();

/** "work" stands for the agent's edit; anything else is a git command. */
function play(space: Workspace, script: string) {
  for (const step of script.split("; ")) {
    if (step === "work") append(space, "shared.txt", "mine");
    else space.git(...step.split(" "));
  }
}

describe.each([
  ["a clean tree", false],
  ["the owner's uncommitted edits", true],
])("starting from %s", (_, isDirty) => {
  test.each([
    "work",
    "work; add -A",
    "work; commit -am Work",
    "work; commit --amend -am Amended",
    "work; commit -am Work; commit --amend -m Again; gc",
    "work; commit -am Work; reset --soft HEAD~",
    "work; stash -u; stash pop",
    "stash -u; work",
    "stash; stash apply; work",
    "pull --autostash origin theirs; work",
    "work; pull --autostash origin theirs",
    "work; commit -am Work; pull --no-rebase --no-edit origin theirs",
    "work; commit -am Work; pull --rebase origin theirs",
    "work; commit -am Work; rebase --apply theirs",
    "stash; checkout theirs; stash apply; work",
    "checkout -b feature; work; commit -am Work",
    "work; commit -am Work; checkout theirs; checkout main",
    "checkout -b feature; work; commit -am Work; checkout theirs; merge --no-edit feature",
    "checkout -b feature; work; commit -am Work; checkout main; merge feature",
    "checkout -b feature; work; commit -am Work; checkout theirs; cherry-pick feature",
    "work; commit -am Work; cherry-pick theirs",
    "stash; reset --hard theirs; work",
    "work; commit -am Work; merge --squash theirs",
  ])("only the agent's line is blamed after: %s", async (script) => {
    using space = project();
    // Without a stash, a command that needs one has nothing to apply.
    if (!isDirty && script.includes("stash apply")) script = script.replace("stash; ", "").replace("stash apply; ", "");
    if (isDirty) {
      space.write("shared.txt", SHARED.replace("shared 15\n", "the owner's\n"));
      append(space, "owner.txt", "the owner's");
      space.write("standing.txt", "standing\n");
    }
    const start = await snapshot(space);
    play(space, script);
    expect(await blamed(space, start)).toEqual(["shared.txt +mine"]);
  });
});

test("a stash from before the turn is not the agent's when it is popped", async () => {
  using space = project();
  append(space, "owner.txt", "stashed");
  space.write("standing.txt", "standing\n");
  space.git("stash", "-u");
  const start = await snapshot(space);
  space.git("stash", "pop");
  append(space, "owner.txt", "mine");
  expect(await blamed(space, start)).toEqual(["owner.txt +mine"]);
});

test("a file that the owner deleted and a branch switch brought back", async () => {
  using space = project();
  space.remove("shared.txt");
  const start = await snapshot(space);
  play(space, "checkout theirs; work");
  expect(await blamed(space, start)).toEqual(["shared.txt +mine"]);
});

test("throwing away the owner's edits or commits is the agent's doing", async () => {
  using space = project();
  space.commit({ "agent.txt": "agent\ncommitted\n" });
  append(space, "owner.txt", "uncommitted");
  space.write("standing.txt", "standing\n");
  const start = await snapshot(space);
  play(space, "reset --hard HEAD~; clean -f");
  expect(await blamed(space, start)).toEqual([
    "agent.txt -committed",
    "owner.txt -uncommitted",
    "standing.txt -standing",
  ]);
});

test("what a merge brought is not blamed while it is unfinished, nor once it is committed", async () => {
  using space = project();
  space.commit({ "shared.txt": `ours\n${SHARED}` });
  const start = await snapshot(space);
  expect(tryGit(space, "merge", "theirs")).toBe(false);
  append(space, "agent.txt", "mine");
  expect(await blamed(space, start)).toEqual(["agent.txt +mine"]);
  space.write("shared.txt", `ours\ntheirs\n${SHARED}`);
  space.git("commit", "-am", "Merge");
  expect(await blamed(space, start)).toEqual(["agent.txt +mine"]);
});

test.each(["work; commit -am Work", "pull origin theirs; work; commit -am Work", "checkout theirs; work"])(
  "with no reflog: %s",
  async (script) => {
    using space = project();
    space.git("config", "core.logAllRefUpdates", "false");
    space.remove(".git/logs");
    const start = await snapshot(space);
    play(space, script);
    expect(await blamed(space, start)).toEqual(["shared.txt +mine"]);
  },
);

test("the first commit of a repository", async () => {
  using space = createWorkspace();
  space.write("standing.txt", "standing\n");
  const start = await snapshot(space);
  space.commit({ "new.txt": "mine\n" });
  expect(await blamed(space, start)).toEqual(["new.txt +mine"]);
});

test("a file that is only ignored, committed or moved has no new lines", async () => {
  using space = project();
  space.write("notes.txt", "notes\n");
  space.write("large.csv", lines("row", 300_000));
  space.write("draft.txt", "draft\n");
  const start = await snapshot(space);
  space.write(".git/info/exclude", "notes.txt\n");
  renameSync(join(space.root, "draft.txt"), join(space.root, "final.txt"));
  space.commit();
  expect(await blamed(space, start)).toEqual(["final.txt renamed"]);
});

test("a file that is no longer ignored is not new, but one copied in with an old time is", async () => {
  using space = project();
  space.write(".git/info/exclude", "notes.txt\n");
  space.write("notes.txt", "notes\n");
  await Bun.sleep(30);
  const start = await snapshot(space);
  space.remove(".git/info/exclude");
  utimesSync(space.write("copied.txt", "copied\n"), 1e9, 1e9);
  expect(await blamed(space, start)).toEqual(["copied.txt +copied"]);
});

test("what the owner edits, commits and pulls during a pause is absorbed, and the agent's work is not", async () => {
  using space = project();
  const start = await snapshot(space);
  space.write("new.txt", "mine\n");
  play(space, "work");
  const pause = await snapshot(space);
  for (const path of ["shared.txt", "owner.txt", "new.txt"]) append(space, path, "the owner's");
  play(space, "add -A; commit -m Owner; pull --rebase origin theirs");
  const resumed = await (await open(space)).absorb(start, pause);
  append(space, "agent.txt", "later");
  expect(await blamed(space, resumed)).toEqual(["agent.txt +later", "new.txt +mine", "shared.txt +mine"]);
});
