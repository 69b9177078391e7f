/** What the rest of a command line gives away about the exit status of one program in it. */
import type { Opened } from "../opened-command.ts";
import type { Invocation } from "../shell/invocations.ts";
import type { Step } from "../shell/shell-steps.ts";

/** Whether `later` starts only once `earlier` has succeeded, as in `earlier && later`. */
export function waitsFor(later: Invocation, earlier: Invocation): boolean {
  for (let step: Step | null = later.after; step !== null; step = step.after) {
    if (earlier.origins.includes(step)) return true;
  }
  return false;
}

/** The line that `tsc && echo OK` or `tsc; echo "exit: $?"` printed, and whether it tells of success. */
export function echoedStatus(own: Invocation, { invocations, lines }: Opened): { isOk: boolean; line: string } | null {
  const next = invocations[invocations.indexOf(own) + 1 + own.filters.length];
  if (next?.argv[0] !== "echo") return null;
  const text = next.argv.slice(1).join(" ").replace(/\s+/g, " ").trim();
  // After a pipe, `$?` is the status of the pipe's last program.
  const status = own.filters.length === 0 ? /\$\?|\$\{?pipestatus\S*/i : /\$\{?pipestatus\S*/i;
  const [before = "", after] = text.split(status);
  if (after === undefined) return waitsFor(next, own) && lines.includes(text) ? { isOk: true, line: text } : null;
  const codeIn = (line: string) => line.slice(before.length, line.length - after.length);
  const printed = lines.filter(
    (line) => line.startsWith(before) && line.endsWith(after) && /^\d{1,3}$/.test(codeIn(line)),
  );
  // Several programs may have had their status echoed in the same words.
  const [line, ...others] = new Set(printed);
  return line === undefined || others.length > 0 ? null : { isOk: codeIn(line) === "0", line };
}
