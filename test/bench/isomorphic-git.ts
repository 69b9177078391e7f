/**
 * Tries isomorphic-git at each job that overseer does with a repository, and prints the findings behind docs/git.md.
 * `bun test/bench/isomorphic-git.ts REPOSITORY` takes a real repository with merges for the history jobs.
 */
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { openCommits } from "../../src/evidence/git/history/commits.ts";
import { mergeBase } from "../../src/evidence/git/history/merge-base.ts";
import { openObjectStore } from "../../src/evidence/git/objects/object-store.ts";
import { readRef } from "../../src/evidence/git/refs/refs.ts";
import { openRepository } from "../../src/evidence/git/repository.ts";
import { beginScan } from "../../src/evidence/git/worktree/begin-scan.ts";
import { readStatus } from "../../src/evidence/git/worktree/status.ts";
import { currentWorkspace } from "../git/current-git.ts";
import { createWorkspace } from "../helpers/workspace.ts";

const [real] = process.argv.slice(2);
if (!real) throw new Error("Name a repository with merges.");

async function timed<T>(work: () => T) {
  const [started, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
  const value = await work();
  const { user, system } = process.cpuUsage(started);
  const grown = Math.max(0, process.memoryUsage.rss() - memory) / 2 ** 20;
  return { value, cost: `${((user + system) / 1000).toFixed(1)} ms, ${grown.toFixed(0)} MiB more` };
}
const outcome = (work: Promise<unknown>) =>
  work.then(JSON.stringify, (error) => `throws ${error.code ?? error.message}`);
const say = (job: string, finding: string) => console.log(`| ${job} | ${finding} |`);

const { value: git, cost } = await timed(() => import("isomorphic-git"));
say("Loading it", cost);

for (const format of ["--object-format=sha1", "--object-format=sha256", "--ref-format=reftable"]) {
  using space = currentWorkspace(format);
  const oid = space.commit({ a: "a" });
  space.git("update-ref", "refs/remotes/origin/main", oid);
  space.git("gc", "-q");
  const at = { fs, dir: space.root };
  const jobs = {
    listRefs: git.listRefs({ ...at, filepath: "refs/remotes" }),
    resolveRef: git.resolveRef({ ...at, ref: "HEAD" }).then((id) => id === oid),
    expandOid: git.expandOid({ ...at, oid: oid.slice(0, 7) }).then((id) => id === oid),
    readCommit: git.readCommit({ ...at, oid }).then(() => true),
    listFiles: git.listFiles(at),
  };
  const results = await Promise.all(Object.entries(jobs).map(async ([job, work]) => `${job}: ${await outcome(work)}`));
  say(format, results.join("; "));
}

{
  using space = createWorkspace();
  space.commit({ "back\\slash": "a", ".gitignore": "upper\n" });
  space.write("../home/.config/git/ignore", "global\n");
  space.write(".git/included", "[core]\nautocrlf = true\n");
  space.git("config", "include.path", "included");
  const at = { fs, dir: space.root };
  const ignores = (filepath: string) => outcome(git.isIgnored({ ...at, filepath }));
  process.env.HOME = space.home;
  say("isIgnored", `by the user's file: ${await ignores("global")}; in another case: ${await ignores("UPPER")}`);
  say("getConfig", `an included value: ${await outcome(git.getConfig({ ...at, path: "core.autocrlf" }))}`);
  say("readTree", `a backslash: ${await outcome(git.readTree({ ...at, oid: space.git("rev-parse", "HEAD").trim() }))}`);
  space.git("update-index", "--index-version=4");
  say("listFiles", `index version 4: ${await outcome(git.listFiles(at))}`);
}

{
  using space = createWorkspace();
  space.git("config", "core.compression", "0");
  for (let nth = 0; nth < 20; nth++) space.write(`large${nth}`, randomBytes(10e6));
  const oid = space.commit();
  space.git("repack", "-qad", "--window=0");
  const repository = openRepository(space.root, space.env);
  Bun.gc(true);
  const ours = await timed(() => openCommits(repository, openObjectStore(repository)).read(oid));
  const theirs = await timed(() => git.readCommit({ fs, dir: space.root, oid }));
  say("One commit from a 200 MB pack", `${theirs.cost}; overseer: ${ours.cost}`);
  const tags = Array.from({ length: 20_000 }, (_, nth) => `${oid} refs/tags/t${nth}\n`);
  space.write(".git/packed-refs", `${oid} refs/heads/packed\n${tags.join("")}`);
  const own = await timed(() => readRef(repository, "refs/heads/packed"));
  const packaged = await timed(() => git.resolveRef({ fs, dir: space.root, ref: "refs/heads/packed" }));
  say("One of 20,000 packed refs", `${packaged.cost}; overseer: ${own.cost}`);
}

{
  using space = createWorkspace({ git: false });
  space.git("clone", "-q", real, ".");
  // Git trusts no entry that is as new as the index itself.
  await Bun.sleep(1100);
  space.git("status");
  const scan = await timed(() => readStatus(beginScan(space.root, space.env)));
  const matrix = await timed(() => git.statusMatrix({ fs, dir: space.root }));
  say(`statusMatrix on ${matrix.value.length} clean files`, `${matrix.cost}; overseer: ${scan.cost}`);
  const repository = openRepository(space.root, space.env);
  const commits = openCommits(repository, openObjectStore(repository));
  const merges = space.git("log", "--merges", "-100", "--format=%P").trim().split("\n");
  const right = { theirs: 0, ours: 0 };
  const cache = {};
  for (const [a = "", b = ""] of merges.map((line) => line.split(" "))) {
    const bases = space.git("merge-base", "--all", a, b).trim().split("\n");
    const [found] = await git.findMergeBase({ fs, gitdir: join(space.root, ".git"), oids: [a, b], cache });
    right.theirs += Number(bases.includes(found));
    right.ours += Number(bases.includes(mergeBase(commits, a, b) ?? ""));
  }
  say("findMergeBase", `agrees with git on ${right.theirs} of ${merges.length} merges; overseer on ${right.ours}`);
}
