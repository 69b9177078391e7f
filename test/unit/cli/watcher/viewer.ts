import { type Entry, parseEntry } from "../../../../src/cli/watcher/history/entry.ts";
import { noEntries } from "../../../../src/cli/watcher/history/history.ts";
import type { Setup } from "../../../../src/cli/watcher/setup.ts";
import { INITIAL_STATE, listed, selectedIndex, type World } from "../../../../src/cli/watcher/state.ts";
import { type Effect, type Input, update } from "../../../../src/cli/watcher/update.ts";
import { render } from "../../../../src/cli/watcher/view/frame.ts";
import type { Line } from "../../../../src/cli/watcher/view/line.ts";
import { NOON } from "./records.ts";

export const READY: Setup = {
  root: "/code/shop",
  armed: true,
  hasKey: true,
  hooks: { kind: "installed", warnings: [] },
  command: "overseer",
};

export const textOf = (line: Line) => line.map(({ text }) => text).join("");

/** The watcher as plain values: `update` and `render` with no terminal, clock or disk. It is an hour past noon. */
export function viewer(lines: string[], overrides: Partial<World> = {}) {
  const entries: Entry[] = [];
  const world: World = {
    history: {
      ...noEntries(),
      entries,
      skipped: 0,
      problems: [],
      isPartial: false,
    },
    findings: { open: [], states: new Map(), problems: [] },
    setup: READY,
    all: false,
    excused: new Set(),
    now: NOON + 3600_000,
    columns: 80,
    rows: 24,
    ...overrides,
  };
  const append = (line: string) =>
    entries.push(parseEntry(line, { serial: entries.length, previousTime: 0, now: Infinity }) as Entry);
  lines.forEach(append);
  let state = INITIAL_STATE;
  const effects: Effect[] = [];
  const frame = () => render(world, state);
  const rows = () => frame().lines.map(textOf);

  function send(input: Input) {
    const step = update(state, input, listed(world.history, state), frame());
    state = step.state;
    if (step.effect) effects.push(step.effect);
  }

  return {
    world,
    effects,
    append,
    frame,
    rows,
    send,
    screen: () => rows().join("\n"),
    selected: () => selectedIndex(state, entries),
    press(...keys: string[]) {
      for (const key of keys) send({ kind: "key", key });
    },
    clickOn: (text: string) => send({ kind: "click", ...locate(rows(), text) }),
  };
}

/** The cell at which a text starts, below the top bar. */
export function locate(rows: string[], text: string) {
  const y = rows.findIndex((row, index) => index > 0 && row.includes(text));
  if (y === -1) throw new Error(`"${text}" is not on the screen:\n${rows.join("\n")}`);
  return { x: Bun.stringWidth(rows[y]?.split(text)[0] ?? ""), y };
}
