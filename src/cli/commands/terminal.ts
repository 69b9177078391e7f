import { printable } from "../../base/text/printable.ts";

/** Where a command's words go: the real terminal, or the answer to a slash command. */
export interface Terminal {
  /** One line, or several, on standard output. */
  print(text: string): void;
  /** The same on standard error: problems and progress. */
  warn(text: string): void;
  /** Whether a person is watching standard error, so that progress is worth showing. */
  isInteractive: boolean;
}

export const processTerminal = (): Terminal => ({
  print: (text) => void process.stdout.write(`${printable(text)}\n`),
  warn: (text) => void process.stderr.write(`${printable(text)}\n`),
  isInteractive: process.stderr.isTTY === true,
});

/** Keeps both streams as one text, in the order written. */
export function recordingTerminal(): Terminal & { text(): string } {
  const lines: string[] = [];
  const record = (text: string) => void lines.push(printable(text));
  return { print: record, warn: record, isInteractive: false, text: () => lines.join("\n") };
}
