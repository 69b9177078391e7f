import { join } from "node:path";
import { discoverRules } from "../../src/rules/discover-rules.ts";
import { createRedactor } from "../../src/secrets/redact.ts";
import { createWorkspace } from "../helpers/workspace.ts";

/** A project that holds `files`, with a scratch home. Declare it with `using`. */
export function ruleTree(files = {}) {
  const workspace = createWorkspace({ git: false });
  const { root, claudeDir, env, base } = workspace;
  for (const [path, content] of Object.entries(files)) workspace.write(path, content);
  const search = {
    root,
    launchDir: root,
    claudeDir,
    env,
    managedDir: join(base, "managed"),
    redact: createRedactor([]),
  };
  return { ...workspace, discover: (paths = [], more = {}) => discoverRules({ ...search, paths, ...more }) };
}

export const names = ({ files }) => files.map(({ name }) => name);
