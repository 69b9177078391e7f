import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import type { EventName } from "../events.ts";
import { EVENT_NAMES } from "../events.ts";
import { type HookEntry, hasOwnMatcher, hookGroup, ownEntries, pythonEntries } from "./hook-entries.ts";
import { append, isEmptyAt, remove } from "./json-splice.ts";
import { parseSettings } from "./settings-file.ts";

/** The text of settings.json with each event registered once, to `binaryPath`. The same text if that is so already. */
export function withHooks(text: string, binaryPath: string, verifySeconds?: number): string {
  const json = text.trim() === "" ? "{}\n" : text;
  const settings = parseSettings(json);
  const own = ownEntries(settings, binaryPath);
  const groupOf = (event: EventName) => hookGroup(event, binaryPath, verifySeconds);
  const current = EVENT_NAMES.flatMap((event) => own.find((entry) => isCurrent(entry, event, groupOf(event))) ?? []);
  const stale = [...own.filter((entry) => !current.includes(entry)), ...pythonEntries(settings)];
  const missing = EVENT_NAMES.filter((event) => !current.some((entry) => entry.event === event));
  return missing.reduce((edited, event) => withGroup(edited, event, groupOf(event)), without(json, stale));
}

export const withoutHooks = (text: string, binaryPath: string): string =>
  without(text, ownEntries(parseSettings(text), binaryPath));

type Group = ReturnType<typeof hookGroup>;

const isCurrent = (entry: HookEntry, event: EventName, group: Group) =>
  entry.event === event && hasOwnMatcher(entry) && Bun.deepEquals([entry.hook], group.hooks);

function withGroup(json: string, event: EventName, group: Group): string {
  const { hooks } = parseSettings(json);
  if (!hooks) return append(json, [], { [event]: [group] }, "hooks");
  if (hooks[event] === undefined) return append(json, ["hooks"], [group], event);
  if (!Array.isArray(hooks[event])) throw new CannotCheck(`hooks.${event} in settings.json must be a list`);
  return append(json, ["hooks", event], group);
}

function without(json: string, entries: HookEntry[]): string {
  // Last first, so that no removal moves an entry that is still to go.
  return entries.toSorted((a, b) => b.group - a.group || b.index - a.index).reduce(withoutEntry, json);
}

/** Also takes out the group, the event and `hooks` itself, where this entry was all that they held. */
function withoutEntry(json: string, { event, group, index }: HookEntry): string {
  const groupPath = ["hooks", event, group];
  let edited = remove(json, [...groupPath, "hooks", index]);
  if (!isEmptyAt(edited, [...groupPath, "hooks"])) return edited;
  edited = remove(edited, groupPath);
  for (const path of [["hooks", event], ["hooks"]]) {
    if (isEmptyAt(edited, path)) edited = remove(edited, path);
  }
  return edited;
}
