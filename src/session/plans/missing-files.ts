import { lstatSync } from "node:fs";
import { posix, resolve } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import { filesClaimedMade } from "../../obligations/plans/ticked-files.ts";
import type { Evidence } from "../gather.ts";
import type { Workspace } from "../workspace.ts";
import { ticksToCheck } from "./plan-evidence.ts";

export interface MissingFile {
  tick: string;
  file: string;
}

/** Files that a new tick says were made, and of which there is no trace. Anything doubtful is left to the review. */
export async function findMissingFiles(
  workspace: Workspace,
  { plan, tree, blameFacts }: Evidence,
): Promise<MissingFile[]> {
  if (!plan || !tree || plan.tickAge === "older") return [];
  const exists = (file: string) =>
    [workspace.root, workspace.launchDir, plan.dir].some((dir) => orElse(() => lstatSync(resolve(dir, file)), null));
  const claimed = ticksToCheck(plan)
    .flatMap(({ text }) => filesClaimedMade(text).map((file) => ({ tick: text, file })))
    .filter(({ file }) => !exists(file));
  if (claimed.length === 0) return [];

  const promised = plan.plan.ticked.flatMap(({ text }) => filesClaimedMade(text)).filter(exists);
  const traces = {
    paths: [tree.checkout.paths(), await tree.checkout.pathsTouchedSince(tree.baseline)].flat(),
    changed: [tree.own, await tree.wide()].flat().flatMap(({ path, from }) => [path, from ?? path]),
    // A file that is itself ticked as made stands in for no other.
    own: [tree.own, blameFacts.own.edits].flat().flatMap(({ path }) => (promised.includes(path) ? [] : path)),
    commands: blameFacts.own.commands.flatMap(({ command, outcome }) => (outcome === "failed" ? [] : [command])),
  };
  return claimed.filter(({ file }) => !hasTrace(file, traces));
}

function hasTrace(file: string, traces: Record<"paths" | "changed" | "own" | "commands", string[]>): boolean {
  const wanted = `/${posix.normalize(file.replaceAll("\\", "/")).toLowerCase()}`.replace(/\/$/, "");
  const { base, name } = posix.parse(wanted);
  const isThatPath = (path: string) => `/${path.toLowerCase()}/`.includes(`${wanted}/`);
  // The work may have gone into another folder or got another extension. Whether it counts takes judgement.
  const isLookalike = (path: string) => posix.parse(path.toLowerCase()).name === name;
  return (
    traces.paths.some(isThatPath) ||
    traces.changed.some(isThatPath) ||
    traces.own.some(isLookalike) ||
    traces.commands.some((command) => command.toLowerCase().includes(base))
  );
}
