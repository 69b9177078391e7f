import { BADGE_COLUMNS, toneOf } from "../badges.ts";
import { clamp } from "../clamp.ts";
import type { Entry } from "../history/entry.ts";
import { headline } from "../history/full-record.ts";
import { listed, type State, selectedIndex, type World } from "../state.ts";
import { projectName, shortTime } from "./format.ts";
import { BOLD, fit, inline, type Line, MUTED, span, widthOf } from "./line.ts";
import { inside, type Pane, type Rect } from "./pane.ts";

const LEAST_HEADLINE_COLUMNS = 8;
/** Rows kept in view on each side of the selection. */
const CONTEXT_ROWS = 2;

/** Only the rows in view are looked at, so the length of the history costs nothing. */
export function listPane(world: World, state: State, rect: Rect): Pane {
  const entries = listed(world.history, state);
  const { width, height } = inside(rect);
  const selected = selectedIndex(state, entries);
  const context = Math.min(CONTEXT_ROWS, Math.floor((height - 1) / 2));
  const nearSelection = clamp(state.listTop, selected + context + 1 - height, selected - context);
  const top = clamp(nearSelection, 0, entries.length - height);
  const shown = entries.slice(top, top + height);
  const newer = entries.length - 1 - selected;
  const held = newer > 0 ? `${newer} newer, f follows` : "held, f follows";
  const hidden = world.history.entries.length - entries.length;
  return {
    title: [state.selected === null ? span("Following", BOLD) : span(held, { tone: "warning", bold: true })],
    footer: world.history.isPartial
      ? []
      : [span(`${selected + 1} of ${entries.length}${hidden > 0 ? `, ${hidden} hidden` : ""}`, MUTED)],
    visible: shown.map((entry, index) => row(entry, world, width, top + index === selected && !state.pinned)),
    top,
    total: entries.length,
  };
}

/** The open findings, which stay above the list however far it is scrolled. */
export function openPane(world: World, { pinned }: State, rect: Rect): Pane {
  const { open } = world.findings;
  const { width, height } = inside(rect);
  const selected = open.findIndex(({ line }) => line === pinned?.line);
  const top = clamp(selected + 1 - height, 0, open.length - height);
  return {
    title: [span(`Open: ${open.length}`, { tone: "bad", bold: true })],
    footer: [],
    visible: open.slice(top, top + height).map((entry, index) => row(entry, world, width, top + index === selected)),
    top,
    total: open.length,
  };
}

const namesProjects = ({ all, history }: World) => all || history.repos.size > 1;
const namesSessions = ({ history }: World) => history.sessions.size > 1;

/** The least width of the list: its frame, the time, the badge, and the session and project where there are several. */
export const leastListWidth = (world: World): number =>
  25 + (namesSessions(world) ? 5 : 0) + (namesProjects(world) ? 11 : 0);

function row(entry: Entry, world: World, width: number, isSelected: boolean): Line {
  const tone = toneOf(entry.badge);
  const cells = [
    span(isSelected ? "›" : " "),
    span(`${shortTime(entry.time, world.now)} `, MUTED),
    ...fit([inline(entry.badge, { tone, bold: tone === "bad" || tone === "owner" })], BADGE_COLUMNS),
  ];
  if (namesSessions(world)) {
    const chars = width < 60 ? 4 : 8;
    cells.push(span(" "), ...fit([inline(entry.session.slice(0, chars), MUTED)], chars));
  }
  if (namesProjects(world))
    cells.push(span(" "), ...fit([inline(projectName(entry.repo), { tone: "info" })], width < 60 ? 10 : 18));
  if (width - widthOf(cells) > LEAST_HEADLINE_COLUMNS) cells.push(span(" "), inline(headline(entry)));
  const line = fit(cells, width);
  return isSelected ? line.map(({ text }) => span(text, { tone, inverse: true })) : line;
}
