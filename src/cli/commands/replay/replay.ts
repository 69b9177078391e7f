import { statSync } from "node:fs";
import { resolve } from "node:path";
import { CannotCheck, orElse } from "../../../base/errors/cannot-check.ts";
import { loadConfiguration } from "../../../base/settings/load.ts";
import { worktreesOf } from "../../../evidence/git/worktrees.ts";
import {
  projectsFolder,
  transcriptsIn,
  transcriptsOf,
} from "../../../hosts/claude-code/transcript/find-transcripts.ts";
import { findProject } from "../../../session/arming/project.ts";
import { parseSince } from "../../since.ts";
import type { Invocation } from "../invocation.ts";
import { progressBar } from "./progress-bar.ts";
import { replayEach, threadsFor } from "./replay-each.ts";
import { addToTally, describeSkipped, describeTally, emptyTally } from "./tally.ts";

interface Options {
  values: string[];
  all: boolean;
  json: boolean;
  since: string | undefined;
}

/** Shows what overseer would have said of past sessions. It reads transcripts and settings, and writes nothing. */
export async function replay({ cwd, env, terminal }: Invocation, options: Options): Promise<void> {
  const { settings, places, key } = loadConfiguration(env);
  const since = options.since === undefined ? 0 : parseSince(options.since, Date.now());
  const { paths, looked } = chooseTranscripts(cwd, places.claudeDir, options);
  const files = paths
    .map((path) => ({ path, stats: orElse(() => statSync(path), null) }))
    .filter(({ stats }) => stats === null || stats.mtimeMs >= since);
  const say = options.json ? terminal.warn : terminal.print;
  if (files.length === 0) return say(`No transcripts${since > 0 ? " that recent" : ""} were found ${looked}`);

  const jobs = files.map(({ path }) => ({ path, settings, since, secrets: key ? [key.value] : [] }));
  const bytes = files.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
  const tally = emptyTally();
  const bar = progressBar(files.length, terminal.isInteractive && !(options.json && process.stdout.isTTY));
  for await (const replayed of replayEach(jobs, threadsFor(bytes))) {
    addToTally(tally, replayed);
    if (options.json) for (const { record } of replayed.stops) terminal.print(JSON.stringify(record));
    if (replayed.fault) {
      bar.clear();
      terminal.warn(`overseer: ${replayed.fault}`);
    }
    bar.advance();
  }
  bar.clear();
  if (!options.json) terminal.print(describeTally(tally));
  const skipped = describeSkipped(tally.skipped);
  if (skipped) say(skipped);
}

function chooseTranscripts(cwd: string, claudeDir: string, { values, all }: Options) {
  if (values.length > 0 && all) throw new CannotCheck("--replay takes paths or --all, not both.");
  const folder = projectsFolder(claudeDir);
  if (all) return { paths: orElse(() => transcriptsIn(folder), []), looked: `in ${folder}.` };
  if (values.length === 0) {
    const { root } = findProject(cwd);
    const looked = `for ${root} in ${folder}.\nAdd --all for every project, or name a transcript or a folder of them.`;
    return { paths: transcriptsOf(claudeDir, [root, ...worktreesOf(root)]), looked };
  }
  const paths = values.flatMap((given) => {
    const path = resolve(cwd, given);
    // An empty word, as from a variable that is not set, would resolve to the current directory.
    const stats = given === "" ? null : orElse(() => statSync(path), null);
    if (!stats) throw new CannotCheck(`"${given}" does not exist.`);
    return stats.isDirectory() ? transcriptsIn(path) : [path];
  });
  return { paths: [...new Set(paths)], looked: `in ${values.join(", ")}.` };
}
