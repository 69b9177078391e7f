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

const splitLines = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

export function toText(content: string, redact: Redact): Text {
  const keys = splitLines(content).map((line) => Number(Bun.hash(line)));
  return withKeys(keys, content, redact);
}

export function withKeys(keys: number[], content: string, redact: Redact): Text {
  let masked: string[] | undefined;
  return { keys, lines: () => (masked ??= splitLines(redact(content))) };
}
