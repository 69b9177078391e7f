import { basename } from "node:path";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { raiseAlert } from "./alerts/raise-alert.ts";
import type { Hook } from "./hook.ts";

/** Raises an alert under the project's name. A turn under review passes the settings that it is judged by. */
export function alertOwner(
  hook: Hook,
  headline: string,
  message: string,
  settings = hook.configuration.settings,
): HookOutput {
  return raiseAlert({ title: `${basename(hook.project.root)}: ${headline}`, message }, { ...hook, settings });
}
