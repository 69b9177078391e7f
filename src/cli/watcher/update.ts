import { deservesALook } from "./badges.ts";
import { clamp } from "./clamp.ts";
import type { Entry } from "./history/entry.ts";
import { fullRecord, mentions } from "./history/full-record.ts";
import { type State, selectedEntry, selectedIndex } from "./state.ts";
import type { Frame } from "./view/frame.ts";

export type Input =
  /** A character as typed, or a name such as `pagedown` or `C-c`. */
  { kind: "key"; key: string } | { kind: "click"; x: number; y: number } | { kind: "wheel"; direction: 1 | -1 };

export type Effect =
  | { kind: "quit" | "suspend" | "redraw" | "undo" }
  | { kind: "excuse"; repo: string; hashes: string[] }
  /** `hashes` are those of the rules that the entry cites. */
  | { kind: "dismiss"; entry: Entry; hashes: string[] };

export interface Step {
  state: State;
  effect?: Effect;
}

const WHEEL_LINES = 3;
const ALWAYS = new Map<string, Effect>([
  ["C-c", { kind: "quit" }],
  ["C-z", { kind: "suspend" }],
  ["C-l", { kind: "redraw" }],
]);

/** What an input does, given the frame that the owner was looking at. */
export function update(previous: State, input: Input, entries: readonly Entry[], frame: Frame): Step {
  const state = { ...previous, listTop: frame.listTop, notice: null };
  if (input.kind === "wheel") return scroll(state, input.direction * WHEEL_LINES, entries, frame);
  if (input.kind === "click") return click(state, input, entries, frame);
  const effect = ALWAYS.get(input.key);
  if (effect) return { state, effect };
  if (state.prompt !== null) return typeSearch(state, state.prompt, input.key, entries);
  const lines = scrollDistance(input.key, frame.scrolling.page, state.help !== null);
  if (lines !== null) return scroll(state, lines, entries, frame);
  if (state.help !== null) return { state: { ...state, help: null } };
  return amongOpen(state, input.key, frame.open) ?? press(state, input.key, entries);
}

/** Null for a key that does not move among the open findings. */
function amongOpen(state: State, key: string, open: readonly Entry[]): Step | null {
  const at = open.findIndex(({ line }) => line === state.pinned?.line);
  const pin = (index: number) => ({ state: { ...state, pinned: open[index] ?? null } });
  if (key === "o") return open.length > 0 ? pin((at + 1) % open.length) : tell(state, "No finding is open.");
  if (state.pinned === null) return null;
  if (key === "down" || key === "j") return pin(at + 1);
  return key === "up" || key === "k" ? pin(Math.max(0, at - 1)) : null;
}

function press(state: State, key: string, entries: readonly Entry[]): Step {
  const index = selectedIndex(state, entries);
  switch (key) {
    case "up":
    case "k":
      return select(state, entries[index - 1]);
    case "down":
    case "j":
      return select(state, entries[index + 1]);
    case "home":
    case "g":
      return select(state, entries[0]);
    case "end":
    case "f":
    case "G":
      return { state: { ...state, selected: null, pinned: null } };
    case "h":
      return { state: { ...state, isFiltered: !state.isFiltered } };
    case "[":
      return seek(state, entries, -1, deservesALook, "Nothing older needs a look.");
    case "]":
      return seek(state, entries, 1, deservesALook, "Nothing newer needs a look.");
    case "/":
      return { state: { ...state, prompt: "" } };
    case "n":
      return search(state, entries, -1);
    case "N":
      return search(state, entries, 1);
    case "enter":
      return { state: { ...state, zoomed: !state.zoomed } };
    case "?":
      return { state: { ...state, help: 0 } };
    case "x":
      return dismiss(state, selectedEntry(state, entries));
    case "u":
      return { state, effect: { kind: "undo" } };
    case "escape":
      return state.zoomed ? { state: { ...state, zoomed: false } } : { state, effect: { kind: "quit" } };
    case "q":
      return { state, effect: { kind: "quit" } };
    default:
      return /^[1-9]$/.test(key) ? excuse(state, selectedEntry(state, entries), Number(key) - 1) : { state };
  }
}

const select = (state: State, entry: Entry | undefined): Step => ({
  state: entry ? { ...state, selected: entry, pinned: null } : state,
});
const tell = (state: State, text: string): Step => ({ state: { ...state, notice: { tone: "info", text } } });

function click(state: State, { x, y }: { x: number; y: number }, entries: readonly Entry[], frame: Frame): Step {
  if (state.help !== null) return { state: { ...state, help: null } };
  const target = frame.targets.find((area) => area.y === y && x >= area.x && x < area.x + area.width);
  if (target?.kind === "finding") return excuse(state, selectedEntry(state, entries), target.index);
  if (target?.kind === "open") return { state: { ...state, pinned: frame.open[target.index] ?? null } };
  return select(state, target && entries[target.index]);
}

function scrollDistance(key: string, page: number, inHelp: boolean): number | null {
  const half = Math.ceil(page / 2);
  const distances = { pagedown: page, " ": page, pageup: -page, b: -page, "C-d": half, "C-u": -half, J: 1, K: -1 };
  const byArrows = inHelp ? { down: 1, j: 1, up: -1, k: -1 } : {};
  return new Map<string, number>(Object.entries({ ...distances, ...byArrows })).get(key) ?? null;
}

function scroll(state: State, distance: number, entries: readonly Entry[], { scrolling }: Frame): Step {
  const lines = clamp(scrolling.top + distance, 0, scrolling.lastTop);
  if (state.help !== null) return { state: { ...state, help: lines } };
  return { state: { ...state, scroll: { entry: selectedEntry(state, entries), lines } } };
}

function dismiss(state: State, entry: Entry | undefined): Step {
  if (!entry || fullRecord(entry).findings.length === 0) return excuse(state, entry, "all");
  const hashes = fullRecord(entry).rule_findings.map(({ rule_hash }) => rule_hash);
  return { state, effect: { kind: "dismiss", entry, hashes } };
}

function excuse(state: State, entry: Entry | undefined, which: number | "all"): Step {
  const findings = entry ? fullRecord(entry).rule_findings : [];
  const hashes = findings.filter((_, index) => which === "all" || index === which).map((finding) => finding.rule_hash);
  if (entry && hashes.length > 0) return { state, effect: { kind: "excuse", repo: entry.repo, hashes } };
  return tell(
    state,
    which === "all" ? "This entry has no finding, and cites no rule." : `This entry has no rule finding ${which + 1}.`,
  );
}

function typeSearch(state: State, typed: string, key: string, entries: readonly Entry[]): Step {
  if (key === "enter") {
    const searching = { ...state, prompt: null, lastSearch: typed || state.lastSearch };
    const newest = entries.findLast((entry) => mentions(entry, searching.lastSearch));
    if (searching.lastSearch === "") return { state: searching };
    if (!newest) return tell(searching, `No entry mentions "${searching.lastSearch}".`);
    return tell(
      { ...searching, selected: newest, pinned: null },
      "Newest match. Press n for an older one, N for a newer.",
    );
  }
  if (key === "escape" || (key === "backspace" && typed === "")) return { state: { ...state, prompt: null } };
  if (key === "backspace") return { state: { ...state, prompt: [...typed].slice(0, -1).join("") } };
  if (key === "C-u") return { state: { ...state, prompt: "" } };
  return { state: [...key].length === 1 ? { ...state, prompt: typed + key } : state };
}

function search(state: State, entries: readonly Entry[], direction: 1 | -1): Step {
  if (state.lastSearch === "") return tell(state, "Press / to search first.");
  const missing = `No ${direction < 0 ? "older" : "newer"} entry mentions "${state.lastSearch}".`;
  return seek(state, entries, direction, (entry) => mentions(entry, state.lastSearch), missing);
}

function seek(
  state: State,
  entries: readonly Entry[],
  direction: 1 | -1,
  isWanted: (entry: Entry) => boolean,
  missing: string,
): Step {
  for (let index = selectedIndex(state, entries) + direction; ; index += direction) {
    const entry = entries[index];
    if (!entry) return tell(state, missing);
    if (isWanted(entry)) return select(state, entry);
  }
}
