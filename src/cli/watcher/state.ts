import type { Tone } from "./badges.ts";
import { type Entry, positionOf } from "./history/entry.ts";
import type { History } from "./history/history.ts";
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
  entries[selectedIndex(state, entries)];
