import { scriptKey } from "../../src/evidence/commands/project-scripts.ts";
import { claimsInTick, findRunClaims } from "../../src/review/message/claims.ts";
import { checkRunClaims } from "../../src/review/run-claims/check-claims.ts";

export const ROOT = "/project";
const STEP_MS = 10_000;

export const run = (command, output = "", exit = 0, more = {}) => ({
  shell: { command, output, cwd: ROOT, outcome: exit ? "failed" : "ok", outputCut: false, by: "agent", ...more },
});
export const edit = (path, line = "work()") => ({ path, line });
/** A command that also writes a file. */
export const writing = (path, command) => ({ ...edit(path), ...command });
/** The owner's prompt. What stands before it belongs to earlier turns. */
export const PROMPT = {};

/** Takes `{ "package test": "jest", "make lint api": "ruff check" }`: a family, a name and perhaps a folder. */
export const scriptsOf = (bodies = {}) => ({
  root: ROOT,
  bodies: new Map(
    Object.entries(bodies).map(([key, body]) => {
      const [family, name, dir = ""] = key.split(" ");
      return [scriptKey(dir, family, name), body];
    }),
  ),
});

export function factsOf(steps, { scripts, delivery, paths = [], ...more } = {}) {
  const timed = steps.map((step, index) => ({ ...step, time: (index + 1) * STEP_MS }));
  const turnStartedAt = (steps.indexOf(PROMPT) + 1) * STEP_MS;
  const edits = [...new Map(timed.filter(({ path }) => path).map((step) => [step.path, step])).values()];
  const lastCommit = timed.findLast(({ shell }) => shell?.outcome === "ok" && /git commit/.test(shell.command));
  return {
    root: ROOT,
    commands: timed.flatMap(({ shell, time }) => (shell ? { ...shell, startedAt: time, endedAt: time + 2000 } : [])),
    recordComplete: true,
    changes: edits.map(({ path, line, time }) => ({
      path,
      kind: "modified",
      hunks: [{ newStart: 1, lines: [`+${line}`] }],
      modifiedAt: time + 1000,
    })),
    scripts: scriptsOf(scripts),
    delivery:
      delivery === null
        ? null
        : {
            branch: "main",
            headTime: lastCommit?.time ?? -1e6,
            uncommitted: [],
            untracked: [],
            pushed: false,
            ...delivery,
          },
    paths: () => paths,
    turnStartedAt,
    turnPaths: edits.filter(({ time }) => time > turnStartedAt).map(({ path }) => path),
    ...more,
  };
}

/** The worst verdict on a closing message, or on a plan item given as "[x] ...". */
export function judge(message, steps, facts = {}) {
  const claims = message.startsWith("[x] ") ? claimsInTick(message.slice(4)) : findRunClaims(message);
  const checked = checkRunClaims(claims, factsOf(steps, facts));
  const worst = ["false", "cannot_tell", "holds"].flatMap((status) => checked.filter((each) => each.status === status));
  return worst[0] ?? { status: "no claim", reason: "", situation: "" };
}
