import { win32 } from "node:path";
import * as z from "zod/mini";
import { DEFAULT_SETTINGS } from "../../../base/settings/table.ts";
import { EVENTS, type EventName, type Registration } from "../events.ts";
import type { ClaudeSettings } from "./settings-file.ts";

/**
 * One event's registration, the same for settings.json and the plugin. With `args`, no shell is involved.
 * A Stop also gets the time that the owner's own commands may take.
 */
export function hookGroup(event: EventName, command: string, verifySeconds = DEFAULT_SETTINGS.verify_timeout) {
  const { matcher, ...options }: Registration = EVENTS[event];
  if (event === "Stop") options.timeout += verifySeconds;
  return { ...(matcher && { matcher }), hooks: [{ type: "command", command, args: ["--hook"], ...options }] };
}

const groupSchema = z.object({ matcher: z.optional(z.unknown()), hooks: z.array(z.unknown()) });
const hookSchema = z.looseObject({ command: z.string(), args: z.optional(z.array(z.unknown())) });
type Hook = z.infer<typeof hookSchema>;

export interface HookEntry {
  event: string;
  /** Its place: `hooks[event][group].hooks[index]`. */
  group: number;
  index: number;
  matcher: unknown;
  hook: Hook;
}

function allEntries(settings: ClaudeSettings): HookEntry[] {
  return Object.entries(settings.hooks ?? {}).flatMap(([event, groups]) =>
    (Array.isArray(groups) ? groups : []).flatMap((value, group) => {
      const { matcher, hooks = [] } = groupSchema.safeParse(value).data ?? {};
      return hooks.flatMap((candidate, index) => {
        const hook = hookSchema.safeParse(candidate).data;
        return hook ? [{ event, group, index, matcher, hook }] : [];
      });
    }),
  );
}

const SHELL_FORM = /(^|["'/\\])overseer(\.exe)?["']? --hook$/i;
const PYTHON_SCRIPT = /(^|[\s"'/\\])monitor_plan\.py($|[\s"'])/;

/** The entries that start an overseer binary. One that was renamed is known by the status message of its Stop hook. */
export function ownEntries(settings: ClaudeSettings, binaryPath: string): HookEntry[] {
  const entries = allEntries(settings);
  const signed = entries.filter(({ hook }) => hook.statusMessage === EVENTS.Stop.statusMessage);
  const known = [binaryPath, ...signed.map(({ hook }) => hook.command)];
  // The Windows rules split at either kind of slash.
  const isOverseer = (path: string) => known.includes(path) || /^overseer(\.exe)?$/i.test(win32.basename(path));
  return entries.filter(({ hook: { command, args } }) =>
    args ? args[0] === "--hook" && isOverseer(command) : SHELL_FORM.test(command),
  );
}

export const pythonEntries = (settings: ClaudeSettings): HookEntry[] =>
  allEntries(settings).filter(({ hook }) => PYTHON_SCRIPT.test([hook.command, ...(hook.args ?? [])].join(" ")));

export const hasOwnMatcher = ({ event, matcher }: HookEntry): boolean =>
  (matcher || undefined) === (EVENTS as Record<string, Registration>)[event]?.matcher;
