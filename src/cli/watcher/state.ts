import { deservesALook, needsOwner, type Tone } from "./badges.ts";
import { type Entry, positionOf } from "./history/entry.ts";
import type { History } from "./history/history.ts";
import type { FindingStates } from "./history/open-findings.ts";
import type { Setup } from "./setup.ts";

/** The answer to the last key. It takes the place of the key hints until the next one. */
export interface Notice {
  tone: Tone;
  text: string;
}

/** Where the owner is. */
export interface State {
  /** Null follows the newest entry. */
  selected: Entry | null;
  /** The open finding that is shown in place of the selected entry. */
  pinned: Entry | null;
  /** The rows that need nobody are hidden. */
  isFiltered: boolean;
  /** The position of the list's first row, as last drawn. */
  listTop: number;
  /** How far the detail is scrolled, and for which entry: any other opens at its top. */
  scroll: { entry: Entry | undefined; lines: number };
  /** The detail has the whole width. */
  zoomed: boolean;
  /** How far the help is scrolled. Null while it is closed. */
  help: number | null;
  /** The search that is being typed. Null while the prompt is closed. */
  prompt: string | null;
  lastSearch: string;
  notice: Notice | null;
}

export const INITIAL_STATE: State = {
  selected: null,
  pinned: null,
  isFiltered: false,
  listTop: 0,
  scroll: { entry: undefined, lines: 0 },
  zoomed: false,
  help: null,
  prompt: null,
  lastSearch: "",
  notice: null,
};

/** All that the view knows of the outside. */
export interface World {
  history: History;
  findings: FindingStates;
  setup: Setup;
  all: boolean;
  /** The excused rules of the selected entry's project. */
  excused: ReadonlySet<string>;
  now: number;
  columns: number;
  rows: number;
}

export function selectedIndex({ selected }: State, entries: readonly Entry[]): number {
  return Math.min(selected ? positionOf(entries, selected) : entries.length, entries.length - 1);
}

export const selectedEntry = (state: State, entries: readonly Entry[]): Entry | undefined =>
  state.pinned ?? entries[selectedIndex(state, entries)];

const filtered = new WeakMap<readonly Entry[], { of: number; entries: Entry[] }>();

/** The entries that the list shows. A long history is filtered again only when it has grown. */
export function listed({ entries }: History, { isFiltered }: State): readonly Entry[] {
  if (!isFiltered) return entries;
  const known = filtered.get(entries);
  if (known?.of === entries.length) return known.entries;
  const kept = entries.filter((entry) => deservesALook(entry) || needsOwner(entry));
  filtered.set(entries, { of: entries.length, entries: kept });
  return kept;
}
