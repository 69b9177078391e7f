import { join } from "node:path";
import * as z from "zod/mini";
import { orElse } from "../files/cannot-check.ts";
import { realPath } from "../files/paths.ts";
import { readText } from "../files/read.ts";

const MANAGED_DIRS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};
export const MANAGED_DIR = MANAGED_DIRS[process.platform] ?? "/etc/claude-code";

const settingsSchema = z.object({ claudeMdExcludes: z.array(z.string()) });
const stateSchema = z.object({
  projects: z.record(z.string(), z.object({ hasClaudeMdExternalIncludesApproved: z.optional(z.boolean()) })),
});

/** Claude Code discards a file that it cannot read or parse, and says so itself. */
function readJson<T>(path: string, schema: z.ZodMiniType<T>): T | undefined {
  return orElse(() => schema.safeParse(JSON.parse(readText(path) ?? "null")).data, undefined);
}

/** The `claudeMdExcludes` of every layer of settings, which add up. */
export function readExcludes(dirs: { launchDir: string; claudeDir: string; managedDir: string }): string[] {
  return [
    join(dirs.claudeDir, "settings.json"),
    join(dirs.launchDir, ".claude", "settings.json"),
    join(dirs.launchDir, ".claude", "settings.local.json"),
    join(dirs.managedDir, "managed-settings.json"),
  ].flatMap((path) => readJson(path, settingsSchema)?.claudeMdExcludes.filter((glob) => glob !== "") ?? []);
}

/** Whether the owner said yes when Claude Code asked about imports from outside the project. */
export function approvesOutsideImports(stateDir: string, projectDirs: string[]): boolean {
  const projects = readJson(join(stateDir, ".claude.json"), stateSchema)?.projects ?? {};
  return Object.entries(projects).some(
    ([dir, project]) => project.hasClaudeMdExternalIncludesApproved && projectDirs.includes(realPath(dir)),
  );
}
