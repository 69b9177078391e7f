const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal can only display: no escape sequence, control character or direction override. */
export function printable(text: string): string {
  return Bun.stripANSI(text).replace(CONTROLS, (control) => (control === "\n" || control === "\t" ? control : ""));
}
