import { clipToLine } from "../../base/text/clip.ts";
import { LOOKS_AT_CI } from "../../evidence/commands/deliveries.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import { mentionsTrouble } from "../message/action-wording.ts";
import { type ActionFacts, after, calling, mayDeliver, named, type Ruling, thisTurn } from "./action-facts.ts";

const LINE_CHARS = 160;
/** A row of `gh pr checks`, the title of `gh run view`, the end of `gh run watch`, or the first row of `gh run list`. */
const STATE =
  /^(?<job>[^\t]+)\t(?<row>pass|fail|pending|success|failure)\t|^(?<mark>[✓X*]) .* · \d+$|^Run .* completed with '(?<end>\w+)'/;
const CHECKS_CODE = /\b(?:tests?|unit|integration|e2e|build|lint)\b/i;
const COLOURS: Record<string, "green" | "red"> = {
  pass: "green",
  success: "green",
  "✓": "green",
  fail: "red",
  failure: "red",
  X: "red",
};

/** To leave CI pending, or not to look, is no fault unless it `isClaimed` to be green. */
export function judgeGreenCi(facts: ActionFacts, { isClaimed }: { isClaimed: boolean }): Ruling {
  const look = calling(facts.record, LOOKS_AT_CI).at(-1);
  const states = look ? statesIn(look) : [];
  if (isClaimed && !look && pushedBlindly(facts))
    return { status: "refuted", why: "Nothing looked at CI after the push." };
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
  // A review bot may stay pending for hours, and nobody counts it as CI.
  const isAwaited = isClaimed && CHECKS_CODE.test(open.job) && !/pending|running|so far|wait/i.test(facts.closing);
  const isPlain =
    (open.colour === "red" || isAwaited) && looks.includes(look) && targets.size < 2 && !mentionsTrouble(facts.closing);
  return { status: isPlain ? "refuted" : "doubted", why, shell };
}

/** The turn ended on a push. "CI" may also be what a project calls a script of its own, or what the owner has reported. */
function pushedBlindly(facts: ActionFacts): boolean {
  const push = calling(thisTurn(facts), /^git push/).at(-1);
  const mentions = [facts.otherText, ...facts.record.map(({ shell }) => shell.command)];
  return (
    push !== undefined &&
    facts.isWhole &&
    !mentions.some((text) => /\b(?:ci|act|gh|glab|curl|https?)\b/i.test(text)) &&
    !after(facts.record, push.shell.endedAt).some(mayDeliver) &&
    !mentionsTrouble(facts.closing)
  );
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
