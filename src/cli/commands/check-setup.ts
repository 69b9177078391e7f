import { GEMINI_KEY_PAGE } from "../../base/settings/keys.ts";
import { loadConfiguration } from "../../base/settings/load.ts";
import { type Env, findPlaces } from "../../base/settings/places.ts";
import { isStartedByPlugin } from "../../hosts/claude-code/environment.ts";
import { hookEnvironment, scopeOfCommand } from "../../hosts/claude-code/hook-environment.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { type HooksStatus, hooksStatus } from "../../hosts/claude-code/install/hooks-status.ts";
import { isPlanningWithFilesInstalled, PLANNING_INSTALL_COMMANDS } from "../../hosts/claude-code/planning-plugin.ts";
import { whyNotReady } from "../../models/reviewers.ts";
import { findProject } from "../../session/arming/project.ts";
import type { Invocation } from "./invocation.ts";

/** One thing that reviews depend on: a line of status and, when it is not ready, what mends it. */
export interface SetupPart {
  /** `broken`: turns are not reviewed as the owner means them to be. `advice`: they are, but it could be better. */
  state: "broken" | "advice" | "ready";
  text: string;
}

export const part = (state: SetupPart["state"], ...lines: string[]): SetupPart => ({ state, text: lines.join("\n  ") });

/** The set-up as a hook meets it, with the variables that Claude Code's settings give to hooks. */
export function setupForHooks({ cwd, env }: Pick<Invocation, "cwd" | "env">) {
  const project = findProject(cwd);
  const scope = scopeOfCommand({ claudeDir: findPlaces(env).claudeDir, root: project.root, cwd, env });
  const { env: hookEnv, setBy } = hookEnvironment(scope, env);
  const configuration = loadConfiguration(hookEnv);
  const hooks = hooksStatus(scope, process.execPath);
  const lack = whyNotReady({ key: configuration.key?.value ?? null, settings: configuration.settings });
  return { project, scope, hookEnv, setBy, configuration, hooks, lack };
}

export type HookSetup = ReturnType<typeof setupForHooks>;

/** A key that was given to the plugin reaches its hooks and nothing else. */
export const mayHaveHiddenKey = ({ hooks, lack }: HookSetup, env: Env): boolean =>
  lack?.cause === "no-key" && hooks.kind === "plugin" && !isStartedByPlugin(env);

const PLANNING_IS_OPTIONAL =
  "It is optional: plan mode or the agent's task list will do. To install it, type in Claude Code:";

export function checkSetup(setup: HookSetup, env: Env): SetupPart[] {
  const { hooks, scope, configuration } = setup;
  const { dataDir } = configuration.places;
  const isApart = dataDir !== findPlaces(env).dataDir;
  return [
    hooksPart(hooks, env),
    ...(hooks.switchedOff ? [part("broken", "hooks: SWITCHED OFF", hooks.switchedOff)] : []),
    ...reviewerParts(setup, env),
    isPlanningWithFilesInstalled(scope)
      ? part("ready", "planning-with-files: INSTALLED")
      : part("advice", "planning-with-files: NOT INSTALLED", PLANNING_IS_OPTIONAL, ...PLANNING_INSTALL_COMMANDS),
    ...[...hooks.warnings.filter((warning) => warning !== hooks.switchedOff), ...(isApart ? [apart(dataDir)] : [])].map(
      (warning) => part("advice", `warning: ${warning}`),
    ),
  ];
}

const apart = (dataDir: string) =>
  `Claude Code's settings give the hooks another data directory. Set OVERSEER_HOME=${dataDir} in this terminal too, or --set-key and --report will use the wrong one.`;

function reviewerParts(setup: HookSetup, env: Env): SetupPart[] {
  const { configuration, lack } = setup;
  const { settings, key } = configuration;
  const found = key ? [part("ready", `api key resolved: YES (${key.source})`)] : [];
  if (lack === null) return [part("ready", `reviewer: ${settings.reviewer}, with ${settings.model}`), ...found];
  if (lack.cause === "no-reviewer") return [part("ready", "reviewer: none, so no model is asked")];
  if (lack.cause !== "no-key")
    return [part("broken", `reviewer: ${settings.reviewer} is NOT SET UP`, lack.message), ...found];
  return [
    part(
      "advice",
      "api key resolved: NO",
      `Without one, only the checks that need no model run. Get a key at ${GEMINI_KEY_PAGE}, then run:`,
      ownCommand(env, "--set-key"),
      `Or use your Claude Code login, which needs no key: ${ownCommand(env, "--set-reviewer", "claude")}`,
      ...(mayHaveHiddenKey(setup, env)
        ? ["A key given to the plugin cannot be seen from here: /overseer:status reports it."]
        : []),
    ),
  ];
}

function hooksPart(hooks: HooksStatus, env: Env): SetupPart {
  const repair = `Run: ${ownCommand(env, "--install-hooks")}`;
  switch (hooks.kind) {
    case "installed":
      return part("ready", "hooks: INSTALLED, and they point at this binary");
    case "plugin":
      return part("ready", "hooks: INSTALLED, through the plugin");
    case "elsewhere":
      return hooks.exists
        ? part("advice", `hooks: POINT ELSEWHERE, at ${hooks.command}`, repair)
        : part("broken", `hooks: POINT ELSEWHERE, at ${hooks.command}, which is gone`, repair);
    case "partial":
      return part("broken", `hooks: INCOMPLETE, with none for ${hooks.missing.join(", ")}`, repair);
    case "missing":
      return part("broken", "hooks: NOT INSTALLED", repair);
    case "unreadable":
      return part(
        "broken",
        `hooks: UNKNOWN, because ${hooks.reason}`,
        "Claude Code ignores the whole file until it is mended.",
      );
  }
}
