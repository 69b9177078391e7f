const COLUMNS = 30;
const REDRAW_MS = 80;
const CLEAR_LINE = "\r\x1b[K";

/** One line on standard error, drawn over itself. */
export function progressBar(total: number, isShown: boolean) {
  let done = 0;
  let drawnAt = Number.NEGATIVE_INFINITY;
  return {
    advance(): void {
      done++;
      if (!isShown || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const filled = "#".repeat(Math.round((COLUMNS * done) / total));
      process.stderr.write(`${CLEAR_LINE}[${filled.padEnd(COLUMNS, ".")}] ${done} of ${total} transcripts`);
    },
    clear(): void {
      if (isShown) process.stderr.write(CLEAR_LINE);
    },
  };
}
