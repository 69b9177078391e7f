import { resolve } from "node:path";
import { asSpelledOnDisk, pathWithin } from "../base/files/paths.ts";
import { createRedactor } from "../base/secrets/redact.ts";
import { isSecretFile } from "../base/secrets/secret-files.ts";
import type { Configuration } from "../base/settings/load.ts";
import type { Env } from "../base/settings/places.ts";
import type { Store } from "../base/storage/store.ts";
import type { Checkout } from "../evidence/changes/checkout.ts";
import type { CheckoutOptions } from "../evidence/changes/open-checkout.ts";
import type { HeadStart } from "../evidence/git/worktree/begin-scan.ts";
import { givenLaunchDirectory } from "../hosts/claude-code/environment.ts";
import { listPlanDirectories } from "../obligations/plans/locate-plan.ts";
import { isPlanningPath } from "../obligations/plans/plan-files.ts";
import { knownSecrets } from "./known-secrets.ts";

/** The repository under review, and what is needed to work on it. */
export interface Workspace {
  root: string;
  /** Where Claude Code was started, which need not be the git root. */
  launchDir: string;
  env: Env;
  configuration: Configuration;
  store: Store;
  redact(text: string): string;
  headStart?: HeadStart | undefined;
}

export function openWorkspace({
  cwd,
  ...workspace
}: Omit<Workspace, "launchDir" | "redact"> & { cwd: string }): Workspace {
  const { root, env, configuration } = workspace;
  const launchDir = launchDirectory(root, cwd, env);
  const keys = [
    ...Object.values(configuration.keys).map(({ value }) => value),
    env.GEMINI_API_KEY,
    env.GOOGLE_API_KEY,
    env.ANTHROPIC_API_KEY,
  ];
  // Many hooks mask nothing, and need not look for `.env` files.
  let mask: Workspace["redact"] | undefined;
  function redact(text: string): string {
    mask ??= createRedactor([...keys.flatMap((key) => key || []), ...knownSecrets({ ...workspace, launchDir })]);
    return mask(text);
  }
  return { ...workspace, launchDir, redact };
}

export const launchDirectory = (root: string, cwd: string, env: Env): string =>
  [givenLaunchDirectory(env) ?? cwd, cwd]
    .map((dir) => asSpelledOnDisk(resolve(dir)))
    .find((dir) => pathWithin(root, dir) !== null) ?? root;

export const searchDirectories = ({ root, launchDir }: Pick<Workspace, "root" | "launchDir">): string[] => [
  ...new Set([launchDir, root]),
];

/** Every plan's directory, the session's own first. */
export const planDirectories = (workspace: Workspace, sessionPlanDir: string | null): string[] => [
  ...new Set([sessionPlanDir ?? [], searchDirectories(workspace).flatMap(listPlanDirectories)].flat()),
];

/** Tells the planning files and overseer's own, which are never evidence. Paths are from the root. */
export function bookkeepingTest(workspace: Workspace, sessionPlanDir: string | null): (path: string) => boolean {
  const directories = planDirectories(workspace, sessionPlanDir);
  const fromRoot = directories.flatMap((directory) => pathWithin(workspace.root, directory) ?? []);
  return (path) => isPlanningPath(path, fromRoot);
}

export async function scanCheckout(
  workspace: Workspace,
  sessionPlanDir: string | null,
  onlyEdited?: CheckoutOptions["onlyEdited"],
): Promise<Checkout> {
  const { openCheckout } = await import("../evidence/changes/open-checkout.ts");
  const { root, env, redact, configuration } = workspace;
  const isExcluded = bookkeepingTest(workspace, sessionPlanDir);
  const shortcuts = { begun: workspace.headStart?.(), onlyEdited };
  return openCheckout({
    root,
    env,
    cacheDir: configuration.places.cacheDir,
    redact,
    isSecretFile,
    isExcluded,
    ...shortcuts,
  });
}
