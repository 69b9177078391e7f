import { clamp } from "../clamp.ts";
import { fit, type Line, MUTED, span, spread, widthOf } from "./line.ts";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The area that a pane's border and margins leave for text. */
export const inside = ({ x, y, width, height }: Rect): Rect => ({
  x: x + 2,
  y: y + 1,
  width: width - 4,
  height: height - 2,
});

export interface Pane {
  title: Line;
  footer: Line;
  /** The rows in view, which start at row `top` of `total`. */
  visible: Line[];
  top: number;
  total: number;
}

/** A box with a title, a footer, and a scroll bar in its right border. */
export function drawPane(rect: Rect, { title, footer, visible, top, total }: Pane): Line[] {
  const { width, height } = inside(rect);
  const thumb = Math.max(1, Math.round((height * height) / total));
  const thumbTop = clamp(Math.round((top / (total - height)) * (height - thumb)), 0, height - thumb);
  const rows = Array.from({ length: height }, (_, row) => {
    const onThumb = total > height && row >= thumbTop && row < thumbTop + thumb;
    return [span("│ ", MUTED), ...fit(visible[row] ?? [], width), onThumb ? span(" ┃") : span(" │", MUTED)];
  });
  const [heading, caption] = [label(title, width), label(footer, width)];
  const rule = (beside: Line) => span("─".repeat(width - widthOf(beside)), MUTED);
  return [
    [span("╭─", MUTED), ...heading, rule(heading), span("─╮", MUTED)],
    ...rows,
    [span("╰─", MUTED), rule(caption), ...caption, span("─╯", MUTED)],
  ];
}

function label(line: Line, room: number): Line {
  return line.length === 0 ? [] : spread([span(" "), ...line], [span(" ")], Math.min(room, widthOf(line) + 2));
}
