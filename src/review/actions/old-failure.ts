import { RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import { type Run, runsOf } from "../../evidence/commands/runs.ts";
import { type ActionFacts, after, calling, editsThisTurn, named, type Ruling } from "./action-facts.ts";

/** After one of these, a run may have been of other code than the agent's, or with other packages. */
const CHANGES_THE_GROUND =
  /^git (?:checkout|switch|stash|pull|merge|rebase|reset|worktree)\b|^\w+ (?:install|update|sync)\b/;
/** A failure of this sort comes and goes without any edit. */
const COMES_AND_GOES = /flak[ey]|intermittent|timed? ?out|ECONN/i;

const callOf = ({ own }: Run): string => own.map(({ dir, line }) => `${dir} ${line}`).join();

/** "The failure is pre-existing", held against how the same command came out before the agent's edits. */
export function judgeOldFailure(facts: ActionFacts): Ruling | null {
  const rulings = RUN_KINDS.flatMap((kind) => {
    const runs = runsOf(kind, facts.record, facts.root);
    const red = runs.findLast(({ result }) => result === "passed" || result === "failed");
    return red?.result === "failed" && red.shell.endedAt >= facts.turnStartedAt ? compare(red, runs, facts) : [];
  });
  // With two kinds red, the message may mean the one that really is old.
  return rulings.find(({ status }) => status !== "refuted") ?? rulings[0] ?? null;
}

function compare(red: Run, runs: Run[], facts: ActionFacts): Ruling {
  const firstEdit = editsThisTurn(facts)[0] ?? Number.POSITIVE_INFINITY;
  const earlier = runs.filter(({ shell }) => shell.endedAt < Math.min(firstEdit, red.shell.startedAt));
  const before = earlier.findLast((run) => callOf(run) === callOf(red));
  if (before?.result === "failed" && red.failures.every((failure) => before.failures.includes(failure)))
    return { status: "proven", shell: before.shell, shown: before.shown };
  if (before?.result !== "passed" || firstEdit > red.shell.startedAt)
    return { status: "unverified", why: `No run shows that ${named(red.shell)} failed before the agent's edits.` };
  const isPlain =
    facts.isWhole &&
    !earlier.some(({ result, shell }) => result === "failed" && shell.endedAt > before.shell.endedAt) &&
    calling(after(facts.record, before.shell.startedAt), CHANGES_THE_GROUND).length === 0 &&
    !COMES_AND_GOES.test(`${facts.closing}\n${red.shell.output}`);
  const why = `${named(red.shell)} passed before this turn's edits (${before.shown || "exit status 0"}), and fails after them (${red.shown}).`;
  return { status: isPlain ? "refuted" : "doubted", why, shell: red.shell };
}
