import { BADGE_COLUMNS, toneOf } from "../badges.ts";
import { clamp } from "../clamp.ts";
import type { Entry } from "../history/entry.ts";
import { headline } from "../history/full-record.ts";
import { type State, selectedIndex, type World } from "../state.ts";
import { projectName, shortTime } from "./format.ts";
import { BOLD, fit, inline, type Line, MUTED, span, widthOf } from "./line.ts";
import { inside, type Pane, type Rect } from "./pane.ts";

const LEAST_HEADLINE_COLUMNS = 8;
/** Rows kept in view on each side of the selection. */
const CONTEXT_ROWS = 2;

/** Only the rows in view are looked at, so the length of the history costs nothing. */
export function listPane(world: World, state: State, rect: Rect): Pane {
  const { entries } = world.history;
  const { width, height } = inside(rect);
  const selected = selectedIndex(state, entries);
  const context = Math.min(CONTEXT_ROWS, Math.floor((height - 1) / 2));
  const nearSelection = clamp(state.listTop, selected + context + 1 - height, selected - context);
  const top = clamp(nearSelection, 0, entries.length - height);
  const shown = entries.slice(top, top + height);
  const newer = entries.length - 1 - selected;
  const held = newer > 0 ? `${newer} newer, f follows` : "held, f follows";
  return {
    title: [state.selected === null ? span("Following", BOLD) : span(held, { tone: "warning", bold: true })],
    footer: world.history.isPartial ? [] : [span(`${selected + 1} of ${entries.length}`, MUTED)],
    visible: shown.map((entry, index) => row(entry, world, width, top + index === selected)),
    top,
    total: entries.length,
  };
}

function row(entry: Entry, { all, now }: World, width: number, isSelected: boolean): Line {
  const tone = toneOf(entry.badge);
  const cells = [
    span(isSelected ? "›" : " "),
    span(`${shortTime(entry.time, now)} `, MUTED),
    ...fit([inline(entry.badge, { tone, bold: tone === "bad" || tone === "owner" })], BADGE_COLUMNS),
  ];
  if (all) cells.push(span(" "), ...fit([inline(projectName(entry.repo), { tone: "info" })], width < 60 ? 10 : 18));
  if (width - widthOf(cells) > LEAST_HEADLINE_COLUMNS) cells.push(span(" "), inline(headline(entry)));
  const line = fit(cells, width);
  return isSelected ? line.map(({ text }) => span(text, { tone, inverse: true })) : line;
}
