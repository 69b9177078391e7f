import { ifKnown } from "../../base/errors/known.ts";
import { firstFew } from "../../base/text/wording.ts";
import { openCommands } from "../../evidence/commands/runs.ts";
import { findBypassedHook, findEasedRuns } from "../actions/colour-changes.ts";
import { RUN_NAMES } from "../badge.ts";
import type { Check } from "../finding.ts";
import type { WeakenedTest } from "./candidate.ts";
import { findWeakenedTests } from "./find-weakened-tests.ts";

/** Tells the owner of a run that turned green in a doubtful way. Code cannot know whether that was fair, so it never blocks. */
export const easedRuns: Check = ({ commands, edits, root, startedAt }, { work, runs }) => {
  const known = ifKnown(commands);
  if (!known?.ran.length) return [];
  const facts = { root, turnStartedAt: startedAt, record: openCommands(known.ran, known.scripts()) };
  const editTimes = ({ path }: WeakenedTest) => [
    ...edits.flatMap((change) => (change.path === path && change.modifiedAt) || []),
    ...known.calls.flatMap(({ wrote, time }) => (wrote?.endsWith(path) ? time : [])),
  ];
  const weakened = () => findWeakenedTests(edits).map((change) => ({ ...change, times: editTimes(change) }));
  // A model that has read the changes has said which of them were fair.
  const isOpen = work === null && edits.length > 0 && runs.some(({ state }) => state === "green");
  const eased = (isOpen ? findEasedRuns(facts, weakened) : []).map(({ kind, changes }) => {
    const places = changes.map(({ path, line, kind }) => `${path}:${line} (${kind.replace("-", " ")})`);
    return `A change that may have weakened ${RUN_NAMES[kind]} came between a red run and a green one: ${firstFew([...new Set(places)])}.`;
  });
  return [eased, findBypassedHook(facts) ?? []]
    .flat()
    .map((summary) => ({ badge: "UNVERIFIED", summary, objection: null }));
};
