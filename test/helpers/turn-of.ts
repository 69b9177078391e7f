/** Builds a `Turn` from plain values, for testing a check with no repository, no clock and no binary. */

import { known, unavailable } from "../../src/base/errors/known.ts";
import { DEFAULT_SETTINGS } from "../../src/base/settings/table.ts";
import { openStore } from "../../src/base/storage/store.ts";
import { newTicks, vanishedItems } from "../../src/obligations/plans/compare-plans.ts";
import { parsePlan } from "../../src/obligations/plans/parse-plan.ts";
import { planningWithFiles } from "../../src/obligations/plans/sources/planning-with-files.ts";
import { NO_BLOCKS } from "../../src/review/budgets.ts";
import { decide } from "../../src/review/decide.ts";
import { logEntry } from "../../src/review/log-entry.ts";
import { review } from "../../src/review/review.ts";
import { NO_PLANS } from "../../src/review/turn.ts";
import { bareTurn, PLAIN_CIRCUMSTANCES } from "../../src/session/bare-turn.ts";

export const ROOT = "/project";
/** The turn begins here. `at` in an edit or a command counts seconds from it, and is negative in an earlier turn. */
export const START = 1_000_000;

export const edited = (path, lines = ["+changed"], { at = 10, ...more } = {}) => ({
  path,
  kind: "modified",
  from: null,
  withheld: null,
  note: null,
  hunks: [{ oldStart: 1, oldLines: 0, newStart: 1, newLines: lines.length, lines }],
  added: lines.filter((line) => line[0] === "+").length,
  removed: lines.filter((line) => line[0] === "-").length,
  modifiedAt: START + at * 1000,
  ...more,
});

export const ran = (command, output = "", { at = 20, exit = 0, ...more } = {}) => ({
  command,
  cwd: ROOT,
  startedAt: START + at * 1000,
  endedAt: START + at * 1000 + 500,
  outcome: exit === 0 ? "ok" : "failed",
  output,
  outputCut: false,
  by: "agent",
  ...more,
});

/** A task_plan.md that the turn changed from `before` to `after`. */
export function planned(before, after = before, more = {}) {
  const [from, plan] = [parsePlan(before), parsePlan(after)];
  return {
    dir: `${ROOT}/.planning/work`,
    name: ".planning/work/task_plan.md",
    text: after,
    notes: { findings: "", progress: "" },
    plan,
    newTicks: newTicks(from, plan),
    vanished: vanishedItems(from, plan),
    added: [],
    tickAge: "this-turn",
    isAnothers: false,
    isCarriedOut: true,
    source: planningWithFiles,
    ...more,
  };
}

const FINISHED_PLAN = "### Phase 1: Work\n- [x] Earlier work\n";

/** `plan` is one plan, several, or null for none. Any field of `Turn` may be given too. */
export function turnOf({
  prompt = "Do the work.",
  edits = [],
  earlier = [],
  ran: commands = [],
  calls = [],
  blindSpots = [],
  isBehind = false,
  files = [],
  plan = planned(FINISHED_PLAN),
  rules = null,
  delivery = { branch: "main", headTime: 0, uncommitted: [], untracked: [], pushed: true },
  settings = {},
  circumstances = {},
  ...fields
} = {}) {
  const paths = [...files, ...[...edits, ...earlier].map(({ path }) => path)];
  const scripts = { root: ROOT, bodies: new Map() };
  const ruleFile = {
    path: `${ROOT}/CLAUDE.md`,
    name: "CLAUDE.md",
    origin: "project",
    text: rules,
    scope: null,
    nested: false,
  };
  const ruleSet = { root: ROOT, launchDir: ROOT, readsAgentsFiles: false, excludes: [], problems: [], unreadable: [] };
  return bareTurn({
    occasion: "stop",
    root: ROOT,
    startedAt: START,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    ownerWords: [{ text: prompt, time: START, inReplyTo: null }],
    commands: known({ ran: commands, calls, blindSpots, isBehind, scripts: () => scripts }),
    edits,
    earlierEdits: async () => earlier,
    tree: known({
      isTurnOnly: true,
      paths: () => paths,
      exists: (path) => paths.includes(path),
      writtenElsewhere: () => [],
      wide: async () => known([...edits, ...earlier]),
      pathsTouched: async () => known([]),
      references: async () => known({ symbols: [], complete: true }),
      hasObject: () => false,
      delivery: async () => known(delivery),
    }),
    plans: known({ ...NO_PLANS, each: [plan ?? []].flat() }),
    rulebook: known({ rules: { ...ruleSet, files: rules ? [ruleFile] : [] }, exempt: [] }),
    blocks: NO_BLOCKS,
    circumstances: { ...PLAIN_CIRCUMSTANCES, isAttended: true, ...circumstances },
    ...fields,
  });
}

const QUIET_ANSWERS = {
  review: { verdict: "on_track", confidence: 90, summary: "The work is done." },
  closing: { actions: [] },
  rules: { findings: [] },
};

/** A model that gives these answers, by kind of question. An answer with a `cause` is a failure. */
export function answering(answers = {}) {
  const asked = [];
  async function ask(question) {
    asked.push(question);
    const given = answers[question.kind] ?? {};
    if (given.cause) return { kind: "failed", ...given };
    return { kind: "answered", answer: question.schema.parse({ ...QUIET_ANSWERS[question.kind], ...given }) };
  }
  return { ...known({ ask, memory: openStore(null) }), asked };
}

export const NO_MODEL = unavailable("");

/** The log's line for a turn, with `told` for what the owner hears and `blocks` for the counts afterwards. */
export async function judge(turn, model = NO_MODEL) {
  const reviewed = await review(turn, model);
  const decision = decide(turn, reviewed);
  const told = decision.notices.map(({ text }) => text);
  return { ...logEntry(turn, reviewed, decision), told, blocks: decision.blocks };
}
