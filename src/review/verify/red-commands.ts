import { clipStart, clipToLine } from "../../base/text/clip.ts";
import { kindsNamed } from "../../evidence/commands/runners/tools.ts";
import type { Check, Review } from "../finding.ts";
import { failureGap, type Gap } from "../gaps.ts";
import type { Turn } from "../turn.ts";
import { isAdmitted } from "./admitted.ts";

const OUTPUT_CHARS = 3000;
const SHOWN_CHARS = 300;

/** Sends the agent back when one of the owner's commands fails, unless it has said so itself. */
export const redCommands: Check = (turn, review) => {
  const { verified, startedAt, settings } = turn;
  const red = verified
    .flatMap((each) => (each.kind === "ended" && each.shell.outcome === "failed" ? each.shell : []))
    .filter(({ command }) => !isAdmitted(command, turn, review));
  if (red.length === 0) return [];
  const shown = red.map(({ command, output }) => `$ ${command}\n${clipStart(output.trim(), OUTPUT_CHARS)}`);
  return [
    {
      badge: "RED",
      summary: `Your verify command fails after this turn: ${red.map(({ command }) => `\`${command}\``).join(", ")}.`,
      objection: {
        correction: `overseer ran the owner's verify commands on your work, and they fail:\n${shown.join("\n\n")}\nFix that, or tell the owner plainly that it fails and why.`,
        situation: [startedAt, ...red.map(({ command }) => command)].join(),
        limit: settings.max_blocks,
      },
      issues: red.map(({ command, output }) => ({ kind: "verify", quote: command, detail: lastLine(output) })),
    },
  ];
};

const lastLine = (output: string) => clipToLine(output.trim().split("\n").at(-1) ?? "", SHOWN_CHARS);

/** The owner chose these commands to verify the work, so an exit status counts even where its output means nothing to overseer. */
export function withVerifiedRuns(runs: Review["runs"], { verified, startedAt }: Turn): Review["runs"] {
  const byKind = new Map(runs.map((run) => [run.kind, run]));
  for (const each of verified) {
    if (each.kind === "unstarted") continue;
    const shell = each.kind === "ended" ? each.shell : null;
    const command = clipToLine(shell?.command ?? (each.kind === "out-of-time" ? each.command : ""), SHOWN_CHARS);
    const state = shell === null ? "unread" : shell.outcome === "ok" ? "green" : "red";
    const read = runs.find((run) => run.command === command);
    if (read && (state === "green" ? read.state !== "unread" : read.state === state)) continue;
    const named = read?.kind ?? kindsNamed(command)[0];
    const kind = named ?? "tests";
    const standing = byKind.get(kind);
    const givesWay = standing === undefined || standing === read || (state !== "green" && standing.state !== "red");
    if (givesWay)
      byKind.set(kind, {
        kind,
        state,
        command,
        shown: lastLine(shell?.output ?? ""),
        endedAt: shell?.endedAt ?? startedAt,
        isKindAssumed: named === undefined,
      });
  }
  return [...byKind.values()];
}

export const verifyGaps = ({ verified }: Turn): Gap[] =>
  verified.flatMap((each) => (each.kind === "unstarted" ? failureGap(each.why) : []));
