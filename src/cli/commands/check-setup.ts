import { type ApiKey, loadConfiguration } from "../../base/settings/load.ts";
import type { Env } from "../../base/settings/places.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { type HooksStatus, hooksStatus } from "../../hosts/claude-code/install/hooks-status.ts";
import { isPlanningWithFilesInstalled, PLANNING_INSTALL_COMMANDS } from "../../hosts/claude-code/planning-plugin.ts";
import { findProject } from "../../session/arming/project.ts";
import type { Invocation } from "./invocation.ts";
import { KEY_PAGE } from "./set-key.ts";

/** One thing that reviews depend on: a line of status and, when it is not ready, what mends it. */
export interface SetupPart {
  ready: boolean;
  text: string;
}

const ready = (text: string): SetupPart => ({ ready: true, text });
const lacking = (...lines: string[]): SetupPart => ({ ready: false, text: lines.join("\n  ") });

export function checkSetup({ cwd, env }: Invocation): SetupPart[] {
  const { places, key } = loadConfiguration(env);
  const projectDir = env.CLAUDE_PROJECT_DIR ?? findProject(cwd).root;
  const hooks = hooksStatus(places.claudeDir, process.execPath, projectDir);
  return [
    keyPart(key, hooks, env),
    isPlanningWithFilesInstalled({ claudeDir: places.claudeDir, projectDir })
      ? ready("planning-with-files: INSTALLED")
      : lacking("planning-with-files: NOT INSTALLED", "Type in Claude Code:", ...PLANNING_INSTALL_COMMANDS),
    hooksPart(hooks, env),
    ...hooks.warnings.map((warning) => lacking(`warning: ${warning}`)),
  ];
}

function keyPart(key: ApiKey | null, hooks: HooksStatus, env: Env): SetupPart {
  if (key) return ready(`api key resolved: YES (${key.source})`);
  const mayBeHidden = hooks.kind === "plugin" && !env.CLAUDE_PLUGIN_ROOT;
  return lacking(
    "api key resolved: NO",
    `Without one, only the checks that need no model run. Get a key at ${KEY_PAGE}, then run:`,
    ownCommand(env, "--set-key"),
    ...(mayBeHidden ? ["A key given to the plugin cannot be seen from here: /overseer:status reports it."] : []),
  );
}

function hooksPart(hooks: HooksStatus, env: Env): SetupPart {
  const repair = `Run: ${ownCommand(env, "--install-hooks")}`;
  switch (hooks.kind) {
    case "installed":
      return ready("hooks: INSTALLED, and they point at this binary");
    case "plugin":
      return ready("hooks: INSTALLED, through the plugin");
    case "elsewhere":
      return lacking(`hooks: POINT ELSEWHERE, at ${hooks.command}${hooks.exists ? "" : ", which is gone"}`, repair);
    case "partial":
      return lacking(`hooks: INCOMPLETE, with none for ${hooks.missing.join(", ")}`, repair);
    case "missing":
      return lacking("hooks: NOT INSTALLED", repair);
    case "unreadable":
      return lacking(
        `hooks: UNKNOWN, because ${hooks.reason}`,
        "Claude Code ignores the whole file until it is mended.",
      );
  }
}
