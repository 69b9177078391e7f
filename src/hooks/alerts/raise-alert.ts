import { delimiter, dirname, isAbsolute } from "node:path";
import * as z from "zod/mini";
import type { Env } from "../../base/settings/places.ts";
import type { Settings } from "../../base/settings/table.ts";
import type { Store } from "../../base/storage/store.ts";
import { digest } from "../../base/text/digest.ts";
import { type Alert, tidyAlert } from "./alert.ts";
import { type Notifier, notifiersFor } from "./notifiers.ts";
import { terminalSequence } from "./terminal-sequence.ts";

export interface AlertContext {
  settings: Pick<Settings, "notify" | "notify_repeat">;
  store: Store;
  env: Env;
  platform?: NodeJS.Platform;
}

/** Starts the system's notifier and returns at once. Where there is none, the hook's output must carry the result. */
export function raiseAlert(given: Alert, context: AlertContext): { terminalSequence?: string } {
  const { settings, store, env, platform = process.platform } = context;
  if (!settings.notify) return {};
  const alert = tidyAlert(given);
  if (!claim(alert, store, settings.notify_repeat * 1000)) return {};
  const started = notifiersFor(alert, platform, env).find((notifier) => start(notifier, env));
  return started && !started.mayStaySilent ? {} : { terminalSequence: terminalSequence(alert, env) };
}

/** Whether this process is the one to raise the alert. A repeat that is held back does not prolong the quiet. */
function claim({ title, message }: Alert, store: Store, quietMs: number): boolean {
  let isDue = true;
  store.table("alerts", z.number()).update(digest(title, message), (raisedAt = Number.NEGATIVE_INFINITY) => {
    const now = Date.now();
    isDue = now < raisedAt || now - raisedAt >= quietMs;
    return isDue ? now : raisedAt;
  });
  return isDue;
}

const HAND_OVER_MS = 2000;

function start({ program, args, env: text }: Notifier, env: Env): boolean {
  // A relative entry would find a program in the repository.
  const PATH = (env.PATH ?? "").split(delimiter).filter(isAbsolute).join(delimiter);
  const path = PATH && Bun.which(program, { PATH });
  if (!path) return false;
  const command = [path, ...args];
  // Claude Code waits for whatever holds the hook's output open.
  const options = { cwd: dirname(path), env: { ...env, PATH, ...text }, stdout: "ignore", stderr: "ignore" } as const;
  try {
    // Windows ends cmd.exe when the hook exits, so it gets the moment that it needs to start PowerShell.
    if (process.platform === "win32") Bun.spawnSync(command, { ...options, windowsHide: true, timeout: HAND_OVER_MS });
    else Bun.spawn(command, { ...options, detached: true }).unref();
    return true;
  } catch {
    return false;
  }
}
