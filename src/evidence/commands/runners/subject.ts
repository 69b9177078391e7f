import type { Opened } from "../opened-command.ts";
import type { RunKind } from "../run-kind.ts";
import type { Invocation } from "../shell/invocations.ts";
import type { Reading } from "./reading.ts";
import type { Sight } from "./sight.ts";

/**
 * `empty`: it ran no test. `unstarted`: the runner was missing, or a step before it failed. `unseen`: no result reached
 * the agent. `unknown`: the agent saw something that cannot be read here.
 */
export type Result = "passed" | "failed" | "empty" | "unstarted" | "unseen" | "unknown";

/** A result and the line that tells it. Null when one way of judging has nothing to say, and the next is tried. */
export type Outcome = [result: Result, shown?: string] | null;

/** One kind of run in one command, and all that bears on it. */
export interface Subject extends Reading {
  kind: RunKind;
  /** The programs that made the run. */
  own: Invocation[];
  opened: Opened;
  /** How much was seen of each. */
  sights: Sight[];
}

export const hasEnded = ({ own, opened }: Subject): boolean =>
  !opened.shell.unfinished && !own.some(({ detached }) => detached);

export const printsOneSummary = ({ tool, conditional }: Invocation): boolean =>
  !conditional && !tool?.isScript && /^(?:js|python|ruby|php)$/.test(tool?.language ?? "");
