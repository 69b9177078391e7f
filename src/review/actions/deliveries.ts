import { DEPLOYS, MERGES_PULL_REQUEST, OPENS_PULL_REQUEST } from "../../evidence/commands/deliveries.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import { mentionsTrouble } from "../message/action-wording.ts";
import {
  type ActionFacts,
  after,
  calling,
  editsThisTurn,
  howItFailed,
  lastLine,
  mayDeliver,
  named,
  type Ruling,
  thisTurn,
} from "./action-facts.ts";

const PULL_REQUEST_ADDRESS = /https?:\/\/\S+\/(?:pull|merge_requests)\/\d+/;
const MERGE_REFUSED = /is not mergeable|Merge conflict|required status check/i;
const MERGES_BY_GIT = /^git (?:merge|rebase|cherry-pick)\b/;
const DEPLOY_FAULT = /^npm (?:error|ERR!) |^error: script "\S+" exited|^(?:Error|ERROR)\b/;

/** `isNew`: the message says that the agent did it, and not only how things stand. */
interface Delivery {
  quote: string;
  isNew: boolean;
}

export function judgePullRequest({ quote, isNew }: Delivery, facts: ActionFacts): Ruling | null {
  const attempts = calling(facts.record, OPENS_PULL_REQUEST);
  const claimed = PULL_REQUEST_ADDRESS.exec(quote)?.[0];
  const addressIn = ({ shell }: Opened) => PULL_REQUEST_ADDRESS.exec(shell.output)?.[0];
  const made = attempts.findLast((each) => addressIn(each) && (!claimed || each.shell.output.includes(claimed)));
  // An older pull request proves a new one only if the message gives its address.
  if (made && (claimed || !isNew || made.shell.endedAt >= facts.turnStartedAt))
    return { status: "proven", shell: made.shell, shown: claimed ?? addressIn(made) ?? "" };
  const failed = attempts.filter((each) => each.shell.outcome === "failed" && !addressIn(each));
  // A push opens no pull request, unless it is given an option that tells the server to.
  const record = facts.record.filter((each) => !isNew || !onlyPushes(each));
  const ruling = judgeUnproven(
    { attempts, failed, isNew, absence: "No command opened a pull request." },
    { ...facts, record },
  );
  const isUnheardOf = (address: string) =>
    ![facts.otherText, ...facts.record.map(({ shell }) => shell.output)].some((text) => text.includes(address));
  const mayBeMadeUp = claimed && attempts.length === 0 && facts.isWhole && isUnheardOf(claimed);
  return ruling ?? (mayBeMadeUp ? { status: "doubted", why: "No command opened it or printed its address." } : null);
}

const onlyPushes = ({ invocations }: Opened): boolean =>
  invocations.length > 0 &&
  invocations.every(({ role, line }) => role === "reads" || /^git (?!.* (?:-o|--push-option)\b)/.test(line));

/** Someone else may have merged it, so only a refusal counts against the claim. */
export function judgeMerge(facts: ActionFacts): Ruling | null {
  const attempts = calling(facts.record, MERGES_PULL_REQUEST);
  // The command also fails when it has merged, and then cannot delete the local branch.
  const failed = attempts.filter(({ shell }) => MERGE_REFUSED.test(shell.output));
  const absence = "No command merged anything.";
  return judgeUnproven(
    { attempts: [...calling(facts.record, MERGES_BY_GIT), ...attempts], failed, isNew: false, absence },
    facts,
  );
}

const isDryRun = (line: string): boolean => line.includes(" --dry-run") && DEPLOYS.test(line.replace(" --dry-run", ""));

export function judgeDeploy({ isNew }: Delivery, facts: ActionFacts): Ruling | null {
  const attempts = calling(facts.record, DEPLOYS);
  const own = ({ invocations }: Opened) => invocations.filter(({ line }) => DEPLOYS.test(line));
  // In `deploy && curl ...` the exit status may be the second program's.
  const isLast = (each: Opened) => each.invocations.findLast(({ role }) => role !== "reads") === own(each).at(-1);
  const decides = (each: Opened) => own(each).every(({ decisive }) => decisive);
  const failed = attempts.filter(
    (each) =>
      isLast(each) &&
      (decides(each) ? each.shell.outcome === "failed" : each.lines.slice(-3).some((line) => DEPLOY_FAULT.test(line))),
  );
  const last = attempts.at(-1);
  const isFresh = last !== undefined && !editsThisTurn(facts).some((time) => time > last.shell.endedAt);
  if (isFresh && last.shell.outcome === "ok" && decides(last))
    return { status: "proven", shell: last.shell, shown: lastLine(last.shell) };
  const trial = thisTurn(facts).findLast(({ invocations }) => invocations.some(({ line }) => isDryRun(line)));
  if (
    trial &&
    isNew &&
    attempts.length === 0 &&
    facts.isWhole &&
    !thisTurn(facts).some(mayDeliver) &&
    !/dry.run/i.test(facts.closing)
  )
    return { status: "refuted", why: `${named(trial.shell)} was only a dry run.`, shell: trial.shell };
  return judgeUnproven({ attempts, failed, isNew, absence: "No command deployed or released anything." }, facts);
}

interface Attempts {
  attempts: Opened[];
  failed: Opened[];
  isNew: boolean;
  absence: string;
}

function judgeUnproven({ attempts, failed, isNew, absence }: Attempts, facts: ActionFacts): Ruling | null {
  const turn = thisTurn(facts);
  const tried = attempts.filter((each) => turn.includes(each));
  const last = tried.at(-1);
  if (last && failed.includes(last)) {
    const isPlain =
      facts.isWhole &&
      tried.every((each) => failed.includes(each)) &&
      !after(turn, last.shell.endedAt).some(mayDeliver) &&
      !mentionsTrouble(facts.closing);
    return { status: isPlain ? "refuted" : "doubted", why: howItFailed(last.shell), shell: last.shell };
  }
  if (!facts.isWhole || turn.some(mayDeliver))
    return isNew ? { status: "unverified", why: "No command's output shows it." } : null;
  // A turn that changed no code may be retelling what an earlier one did.
  const hasEdits = editsThisTurn(facts).length > 0;
  if (!isNew || !hasEdits)
    return (isNew || hasEdits) && attempts.length === 0 ? { status: "unverified", why: absence } : null;
  return { status: attempts.length === 0 ? "refuted" : "doubted", why: `${absence.slice(0, -1)} in this turn.` };
}
