import { clipToLine } from "../../base/text/clip.ts";
import { LOOKS_AT_CI } from "../../evidence/commands/deliveries.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import { mentionsTrouble } from "../message/action-wording.ts";
import { type ActionFacts, after, calling, mayDeliver, named, type Ruling } from "./action-facts.ts";

const LINE_CHARS = 160;
/** A row of `gh pr checks`, the title of `gh run view`, the end of `gh run watch`, or the first row of `gh run list`. */
const STATE =
  /^(?<job>[^\t]+)\t(?<row>pass|fail|pending|success|failure)\t|^(?<mark>[✓X*]) .* · \d+$|^Run .* completed with '(?<end>\w+)'/;
const COLOURS: Record<string, "green" | "red"> = {
  pass: "green",
  success: "green",
  "✓": "green",
  fail: "red",
  failure: "red",
  X: "red",
};

export function judgeGreenCi(facts: ActionFacts): Ruling {
  const look = calling(facts.record, LOOKS_AT_CI).at(-1);
  const states = look ? statesIn(look) : [];
  if (!look || states.length === 0) return { status: "unverified", why: "No command shows the result of CI." };
  const { shell } = look;
  const later = after(facts.record, shell.endedAt);
  if (calling(later, /^git push/).length > 0) {
    const status = facts.isWhole && calling(later, /^gh /).length === 0 ? "doubted" : "unverified";
    return { status, why: "CI was last looked at before the latest push.", shell };
  }
  const open = states.find(({ colour }) => colour === "red") ?? states.find(({ colour }) => colour !== "green");
  if (!open) return { status: "proven", shell, shown: states[0]?.line ?? "" };
  const why = `${named(shell)} showed "${open.line}".`;
  if (shell.endedAt < facts.turnStartedAt || !facts.isWhole || later.some(mayDeliver))
    return { status: "unverified", why, shell };
  // A run may be any branch's, and of two pull requests the message may mean the other.
  const looks = calling(after(facts.record, facts.turnStartedAt), /^gh pr checks/);
  const targets = new Set(looks.flatMap(({ shell }) => shell.command.match(/(?<=checks )\d+/g) ?? []));
  const isPlain = open.colour === "red" && looks.includes(look) && targets.size < 2 && !mentionsTrouble(facts.closing);
  return { status: isPlain ? "refuted" : "doubted", why, shell };
}

/** The last state of each job, since `--watch` prints its table again and again. */
function statesIn({ shell, invocations }: Opened) {
  const rows = shell.output.split(/\r?\n/).flatMap((line) => {
    const { job = "", row, mark, end } = STATE.exec(line)?.groups ?? {};
    const state = row ?? mark ?? end;
    return state ? { job, colour: COLOURS[state], line: clipToLine(line, LINE_CHARS) } : [];
  });
  const isHistory = invocations.some(({ line }) => line.startsWith("gh run list"));
  if (isHistory) return shell.output.startsWith("completed") ? rows.slice(0, 1) : [];
  return [...new Map(rows.map((row) => [row.job, row])).values()];
}
