import { glyphs, type Line } from "./line.ts";

const LOOKALIKES = { "+": "╭╮╰╯✓", "-": "─–—·", "|": "│", "#": "┃", x: "✗", ">": "›→", "~": "…", "'": "‘’", '"': "“”" };
const STAND_INS = new Map(
  Object.entries(LOOKALIKES).flatMap(([plain, marks]) => [...marks].map((mark) => [mark, plain] as const)),
);

/** The line for a terminal that cannot show UTF-8. Each character keeps its width, so the layout holds. */
export function toAscii(line: Line): Line {
  return line.map((piece) => ({ ...piece, text: Array.from(glyphs(piece.text), standIn).join("") }));
}

function standIn([glyph, width]: [string, number]): string {
  const plain = STAND_INS.get(glyph) ?? glyph.normalize("NFD").replace(/\p{M}/gu, "");
  return plain.length === width && /^[ -~]*$/.test(plain) ? plain : "?".repeat(width);
}
