/**
 * A file's lines. They are compared by keys made from the real lines, and only ever shown or stored masked. So a secret
 * that is swapped for another is still a change, and a line that is masked today but was not yesterday is none.
 */
export interface Text {
  keys: number[];
  /** Each with its line end. Masking is the costly part, so it waits until it is needed. */
  lines(): string[];
}

export type Redact = (text: string) => string;

export const NO_TEXT: Text = { keys: [], lines: () => [] };

function splitLines(text: string): string[] {
  const lines: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start) + 1 || text.length;
    lines.push(text.slice(start, end));
  }
  return lines;
}

export function toText(content: string, redact: Redact): Text {
  const keys = splitLines(content).map((line) => Number(Bun.hash(line)));
  return withKeys(keys, content, redact);
}

/** Only the masked text is kept, since a list of its lines takes several times the memory. */
export function withKeys(keys: number[], content: string, redact: Redact): Text {
  let masked: string | undefined;
  function lines(): string[] {
    masked ??= redact(content);
    return splitLines(masked);
  }
  return { keys, lines };
}
