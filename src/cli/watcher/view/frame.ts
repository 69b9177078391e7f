import { clamp } from "../clamp.ts";
import type { Entry } from "../history/entry.ts";
import { listed, type State, selectedEntry, type World } from "../state.ts";
import { keysBar, totalsBar } from "./bottom-bars.ts";
import { detailRows, detailTitle } from "./detail.ts";
import { dateAndTime } from "./format.ts";
import { helpLines } from "./help.ts";
import { BOLD, fit, type Line, MUTED, paragraph, span } from "./line.ts";
import { leastListWidth, listPane, openPane } from "./list.ts";
import { drawPane, inside, type Pane, type Rect } from "./pane.ts";
import { readinessLines } from "./readiness.ts";
import { asRows, type DetailRow } from "./sections.ts";
import { topBar } from "./top-bar.ts";

/** Part of a row that answers a click: a position in the list, the open findings or the entry's rule findings. */
interface Target {
  kind: "entry" | "open" | "finding";
  index: number;
  x: number;
  y: number;
  width: number;
}

export interface Frame {
  /** One for each row of the terminal, each exactly as wide as it. */
  lines: Line[];
  targets: Target[];
  listTop: number;
  /** The open findings, as they were drawn. */
  open: readonly Entry[];
  /** Of the detail, or of the help while that is open. */
  scrolling: { top: number; lastTop: number; page: number };
}

type Panel = Omit<Frame, "listTop" | "open">;

const LEAST = { columns: 24, rows: 8 };
const SIDE_BY_SIDE_COLUMNS = 64;
/** Prose is hard to follow on longer lines. */
const TEXT_COLUMNS = 120;
const NO_ROW = "No row to show. Press o for an open finding, or h for the rows that need nobody.";

/** The whole screen, as a pure function of what is known and where the owner is. */
export function render(world: World, state: State): Frame {
  const { columns, rows } = world;
  if (columns < LEAST.columns || rows < LEAST.rows) {
    const lines = Array.from({ length: rows }, (_, row) => fit(row === 0 ? [span("Too small")] : [], columns));
    return { lines, targets: [], open: [], listTop: state.listTop, scrolling: { top: 0, lastTop: 0, page: 1 } };
  }
  const body = renderBody(world, state, { x: 0, y: 1, width: columns, height: rows - 3 });
  return {
    listTop: state.listTop,
    open: world.findings.open,
    ...body,
    lines: [topBar(world), ...body.lines, totalsBar(world), keysBar(world, state)],
  };
}

function renderBody(world: World, state: State, area: Rect): Panel | Frame {
  const page = (title: string, lines: Line[], top: number) => textPanel(area, [span(title, BOLD)], asRows(lines), top);
  if (state.help !== null) return page("Help", helpLines(textWidth(area)), state.help);
  const entry = selectedEntry(state, listed(world.history, state));
  const scrolled = state.scroll.entry === entry ? state.scroll.lines : 0;
  const isEmpty = world.history.entries.length + world.findings.open.length === 0;
  if (isEmpty && !entry)
    return page("Waiting for the first entry", readinessLines(world.setup, textWidth(area)), scrolled);
  if (state.zoomed || (area.width < SIDE_BY_SIDE_COLUMNS && area.height < 10)) {
    return detailPanel(world, entry, area, scrolled);
  }

  const [listRect, detailRect] = split(area, leastListWidth(world));
  const [openRect, historyRect] = belowOpen(listRect, world.findings.open.length);
  const open = openRect && openPane(world, state, openRect);
  const list = listPane(world, state, historyRect);
  const listLines = [...(open ? drawPane(openRect, open) : []), ...drawPane(historyRect, list)];
  const detail = detailPanel(world, entry, detailRect, scrolled);
  return {
    lines:
      detailRect.x === 0
        ? [...listLines, ...detail.lines]
        : listLines.map((line, row) => [...line, ...(detail.lines[row] ?? [])]),
    targets: [
      ...(open ? rowTargets("open", open, openRect) : []),
      ...rowTargets("entry", list, historyRect),
      ...detail.targets,
    ],
    listTop: list.top,
    scrolling: detail.scrolling,
  };
}

const rowTargets = (kind: Target["kind"], { visible, top }: Pane, { x, y, width }: Rect) =>
  visible.map((_, row): Target => ({ kind, index: top + row, x, y: y + 1 + row, width }));

/** The open findings take up to half of the list's place. Where that is no whole row, the top bar counts them. */
function belowOpen(list: Rect, count: number): [open: Rect | null, history: Rect] {
  const height = Math.min(count + 2, Math.floor(list.height / 2));
  if (height < 3) return [null, list];
  return [
    { ...list, height },
    { ...list, y: list.y + height, height: list.height - height },
  ];
}

/** The list beside the detail, or above it in a narrow terminal. */
function split(area: Rect, least: number): [list: Rect, detail: Rect] {
  if (area.width < SIDE_BY_SIDE_COLUMNS) {
    const height = clamp(Math.round(area.height / 3), 4, 12);
    return [
      { ...area, height },
      { ...area, y: area.y + height, height: area.height - height },
    ];
  }
  const width = area.width < least + 85 ? least : Math.max(least + 16, Math.round(area.width * 0.4));
  return [
    { ...area, width },
    { ...area, x: width, width: area.width - width },
  ];
}

const textWidth = (rect: Rect) => Math.min(inside(rect).width, TEXT_COLUMNS);

function detailPanel(world: World, entry: Entry | undefined, rect: Rect, scrolled: number): Panel {
  if (!entry) return textPanel(rect, [], asRows(paragraph(NO_ROW, textWidth(rect))), 0);
  const title = [...detailTitle(entry), span(` · ${dateAndTime(entry.time)}`, MUTED)];
  return textPanel(rect, title, detailRows(entry, world, textWidth(rect)), scrolled);
}

function textPanel(rect: Rect, title: Line, rows: DetailRow[], wantedTop: number): Panel {
  const { x, y, height } = inside(rect);
  const lastTop = Math.max(0, rows.length - height);
  const top = Math.min(wantedTop, lastTop);
  const visible = rows.slice(top, top + height);
  const footer = top < lastTop ? [span(`${lastTop - top} more: pgdn`, { tone: "info" })] : [];
  return {
    lines: drawPane(rect, { title, footer, visible: visible.map((row) => row.line), top, total: rows.length }),
    targets: visible.flatMap(({ finding }, row): Target[] =>
      finding === undefined ? [] : [{ kind: "finding", index: finding, x, y: y + row, width: textWidth(rect) }],
    ),
    scrolling: { top, lastTop, page: Math.max(1, height - 1) },
  };
}
