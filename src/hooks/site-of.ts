import { openSite, type Site } from "../session/workspace.ts";
import type { Hook } from "./hook.ts";

export const siteOf = ({ payload, project, env, configuration, store }: Hook): Site =>
  openSite({ root: project.root, cwd: payload.cwd, env, configuration, store });
