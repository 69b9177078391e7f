import { openWorkspace, type Workspace } from "../session/workspace.ts";
import type { Hook } from "./hook.ts";

export const workspaceOf = ({ payload, project, env, configuration, store, headStart }: Hook): Workspace =>
  openWorkspace({ root: project.root, cwd: payload.cwd, env, configuration, store, headStart });
