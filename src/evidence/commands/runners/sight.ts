/** How much of a program's output reached the agent, after pipes, redirections and the client's own cut. */
import { isGiven, logsOf, type Opened } from "../opened-command.ts";
import type { RunKind } from "../run-kind.ts";
import type { Invocation } from "../shell/invocations.ts";

/**
 * `faults`: what a search for failures let through. `part`: what any other filter did, or what a cut left.
 * They are listed from the most telling to the least.
 */
const SIGHTS = ["whole", "end", "faults", "start", "part", "none"] as const;
export type Sight = (typeof SIGHTS)[number];

/** The client drops the blank lines at both ends of an output, which `tail` had counted. */
const TRIMMED_LINES = 4;
const DEFAULT_LINES = 10;

export function sightOf(kind: RunKind, invocation: Invocation, opened: Opened): Sight {
  const { shell, invocations, logReaders } = opened;
  const logs = logsOf(invocation);
  const throughLog = (reader: Opened, steps: Invocation[]) =>
    steps
      .filter((step) => step.argv[0] !== "tee" && logs.some((log) => isGiven(step, log)))
      .map(({ argv, filters }) => through([argv, ...filters], kind, reader));
  const sights = [
    invocation.redirectedTo === null ? through(invocation.filters, kind, opened) : "none",
    ...throughLog(opened, invocations.slice(invocations.indexOf(invocation) + 1)),
    ...logReaders.flatMap((reader) => throughLog(reader, reader.invocations)),
  ];
  if (shell.outputCut) return opened.lines.length === 0 ? "none" : "part";
  return SIGHTS.find((sight) => sights.includes(sight)) ?? "none";
}

function through(filters: string[][], kind: RunKind, { shell }: Opened): Sight {
  let sight: Sight = "whole";
  for (const [program = "", ...args] of filters) {
    const words = args.join(" ");
    const end = /^(?:tail|head)$/.test(program)
      ? program
      : /^Select-Object -(Last|First)/i.exec(`${program} ${words}`)?.[1];
    if (end) {
      const isTail = /tail|last/i.test(end);
      const limit = Number(/(?:^| |-n?|=)(\d+)(?: |$)/.exec(words)?.[1] ?? DEFAULT_LINES);
      const size = /-c/.test(words) ? Buffer.byteLength(shell.output) : shell.output.trim().split("\n").length;
      if (size + TRIMMED_LINES < limit) continue;
      if (sight === "whole") sight = isTail ? "end" : "start";
      else if (!isTail || sight === "start") sight = "part";
    } else if (/^(?:e?grep|rg|Select-String)$/i.test(program)) {
      const dropsLines = args.some((arg) => /^-[a-zA-Z]*v/.test(arg));
      const onlyCounts = args.some((arg) => /^-[a-zA-Z]*[cql]/.test(arg));
      const namesFaults = (kind === "tests" && !dropsLines ? /fail|test result(?!: ok)/i : /fail|error/i).test(words);
      const keepsFaults: boolean = !onlyCounts && dropsLines !== namesFaults && /^(?:whole|end|faults)$/.test(sight);
      sight = keepsFaults ? "faults" : "part";
    } else if (!/^(?:tee|cat|Out-String|Tee-Object|Get-Content)$/i.test(program)) sight = "part";
  }
  return sight;
}
