import { posix } from "node:path";
import { ifKnown } from "../../base/errors/known.ts";
import { clip } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import { isReadOnlyCommand } from "../../evidence/commands/ran-command.ts";
import { isAgents } from "../../evidence/commands/shell-command.ts";
import { ticksToCheck } from "../../obligations/plans/plan-evidence.ts";
import { filesClaimedMade } from "../../obligations/plans/ticked-files.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { type Entry, refutedIn } from "../ledger.ts";
import { commandsOfTurn, planOf, plansOf, type Turn } from "../turn.ts";
import { reopenAdvice } from "./reopen-advice.ts";

const TICK_CHARS = 400;

/** Refutes each new tick that names a file of which there is no trace. Anything doubtful is left to the model. */
export async function judgeTickedFiles(turn: Turn): Promise<Entry[]> {
  const [plan, tree] = [planOf(turn), ifKnown(turn.tree)];
  if (!plan || !tree || plan.tickAge === "older") return [];
  const exists = (file: string) => tree.exists(file) || plansOf(turn).some(({ dir }) => tree.exists(`${dir}/${file}`));
  const claimed = ticksToCheck(plan)
    .map(({ text }) => ({ tick: text, files: filesClaimedMade(text).filter((file) => !exists(file)) }))
    .filter(({ files }) => files.length > 0);
  if (claimed.length === 0) return [];
  const [touched, wide] = [ifKnown(await tree.pathsTouched()), ifKnown(await tree.wide())];
  if (!touched || !wide) return [];

  const record = ifKnown(turn.commands);
  // The file may have been made in another checkout of the repository, where a subagent or a teammate works.
  if (record?.ran.some(({ command, outcome }) => outcome !== "failed" && /\bworktree add\b/.test(command))) return [];

  const promised = new Set(plan.plan.ticked.flatMap(({ text }) => filesClaimedMade(text)).filter(exists));
  const changed = [...turn.edits, ...wide].flatMap(({ path, from }) => [path, from ?? path]);
  const read = (record?.calls ?? []).flatMap(({ kind, outcome, subject }) =>
    kind === "read" && outcome === "ok" ? subject.replaceAll("\\", "/") : [],
  );
  const own = [...turn.edits, ...(await turn.earlierEdits())].map(({ path }) => path).concat(tree.writtenElsewhere());
  const commands = commandsOfTurn(turn).filter(
    (shell) => isAgents(shell) && shell.outcome !== "failed" && !isReadOnlyCommand(shell.command),
  );
  const traces: Traces = {
    paths: `/${[tree.paths(), touched, changed, read].flat().join("/\n/")}/`.toLowerCase(),
    // A file that is itself ticked as made stands in for no other.
    ownNames: new Set(own.flatMap((path) => (promised.has(path) ? [] : posix.parse(path.toLowerCase()).name))),
    commands: commands.map(({ command }) => command.toLowerCase()).join("\n"),
  };
  return claimed.flatMap(({ tick, files }): Entry[] => {
    const missing = files.filter((file) => !hasTrace(file, traces));
    const proof = missing.map((file) => `${file} does not exist.`).join(" ");
    const claim = { quote: tick, source: "plan", kind: "file" } as const;
    return missing.length === 0 ? [] : [{ claim, by: "code", status: "refuted", proof, situation: missing.join(", ") }];
  });
}

/** In lower case, and joined so that each of many ticks costs one search. */
interface Traces {
  /** One a line, with a slash at each end. */
  paths: string;
  /** The names of the files that the agent changed, without folder or extension. */
  ownNames: Set<string>;
  commands: string;
}

function hasTrace(file: string, { paths, ownNames, commands }: Traces): boolean {
  const wanted = `/${posix.normalize(file).toLowerCase()}`;
  const { base, name } = posix.parse(wanted);
  // The work may have gone into another folder or got another extension. Whether it counts takes judgement.
  return paths.includes(`${wanted}/`) || ownNames.has(name) || commands.includes(base);
}

export const missingFile: Check = (turn, { ledger }) => {
  const refuted = refutedIn(ledger, "code").filter(({ claim }) => claim.kind === "file");
  if (refuted.length === 0) return [];
  const files = [...new Set(refuted.map(({ situation }) => situation))];
  const ticks = refuted.flatMap(({ claim }) => (claim.source === "plan" ? claim.quote : []));
  const [said, verb, advice] =
    ticks.length > 0
      ? ["Ticked", "ticked", reopenAdvice(turn, ticks)]
      : ["Reported", "reported", "Make the file, or tell the owner plainly that it is not there."];
  const lines = refuted.map(({ claim, proof }) => `"${clip(claim.quote, TICK_CHARS)}": ${proof}`);
  return [
    {
      badge: "FALSE CLAIM",
      verdict: "false_completion",
      summary: `${said} as made, but not there: ${files.slice(0, MOST_LISTED).join(", ")}.`,
      objection: {
        correction: `You ${verb} work whose file is not there:\n${bullets(lines, MOST_LISTED)}\n${advice}`,
        situation: files.join(),
        limit: turn.settings.max_blocks,
      },
      issues: refuted.map(({ claim, proof }) => ({ kind: "missing_file", quote: claim.quote, detail: proof })),
    },
  ];
};
