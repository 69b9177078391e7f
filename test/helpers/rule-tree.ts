import { join } from "node:path";
import { createRedactor } from "../../src/base/secrets/redact.ts";
import { discoverRules } from "../../src/hosts/claude-code/rule-files/discover-rules.ts";
import { createWorkspace } from "./workspace.ts";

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
