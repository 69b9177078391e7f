import { join } from "node:path";
import * as z from "zod/mini";
import { realPath } from "../../../base/files/paths.ts";
import { type SettingsScope, settingValues, valueIn } from "../settings-files.ts";

const MANAGED_DIRS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};
export const MANAGED_DIR = MANAGED_DIRS[process.platform] ?? "/etc/claude-code";

const globsSchema = z.array(z.string());
const projectsSchema = z.record(z.string(), z.object({ hasClaudeMdExternalIncludesApproved: z.optional(z.boolean()) }));

/** The `claudeMdExcludes` of every layer of settings, which add up. */
export function readExcludes(scope: SettingsScope, managedDir: string): string[] {
  const key = "claudeMdExcludes";
  return [...settingValues(scope, key), valueIn(join(managedDir, "managed-settings.json"), key)]
    .flatMap((value) => globsSchema.safeParse(value).data ?? [])
    .filter((glob) => glob !== "");
}

/** Whether the owner said yes when Claude Code asked about imports from outside the project. */
export function approvesOutsideImports(stateDir: string, projectDirs: string[]): boolean {
  const projects = projectsSchema.safeParse(valueIn(join(stateDir, ".claude.json"), "projects")).data ?? {};
  return Object.entries(projects).some(
    ([dir, project]) => project.hasClaudeMdExternalIncludesApproved && projectDirs.includes(realPath(dir)),
  );
}
