import { clip, clipMiddle, clipStart } from "../../base/text/clip.ts";
import { bullets, firstFew, plural } from "../../base/text/wording.ts";
import type { References, SymbolUses } from "../../evidence/references/find-references.ts";
import { fence } from "../../models/fence.ts";
import type { WholeRequest } from "../../obligations/owner-words/owner-word.ts";
import type { VanishedItem } from "../../obligations/plans/compare-plans.ts";
import type { PlanItem } from "../../obligations/plans/parse-plan.ts";
import type { PlanEvidence } from "../../obligations/plans/plan-evidence.ts";
import type { WeakenedTest } from "../weakened-tests/candidate.ts";
import type { FittedDiffs } from "./fit-diffs.ts";

export const MOST_TICKS = 80;
const MOST_LOST_ITEMS = 30;
const MOST_OPEN_ITEMS = 40;
const ITEM_CHARS = 400;
const PLAN_CHARS = 40_000;
const NOTES_CHARS = 6000;
const OWNER_CHARS = 24_000;
const FACTS_CHARS = 1200;
const SHORTEST_PART_CHARS = 100;
export const CLOSING_CHARS = 12_000;

/** All that the review sees, masked. */
export interface ReviewMaterial {
  /** How many characters the parts of the prompt may take together. */
  roomChars: number;
  /** The agent has just written the plan, and is not stopping. */
  isMidTurn: boolean;
  /** It is stopping to wait for background work. */
  isWaiting: boolean;
  /** The model is being asked again, because the quotes of its first answer were not found. */
  wasMisquoted?: boolean;
  /** What the last Stop sent the agent back for, if it did. */
  blockedFor: string[];
  plan: PlanEvidence | null;
  /** The plan files that the agent changed. They are in no diff. */
  planFilesChanged: string[];
  lostItems: VanishedItem[];
  testChanges: WeakenedTest[];
  references: References;
  diffs: FittedDiffs;
  /** Without a snapshot, the turn's diff is all recent work. */
  isTurnOnly: boolean;
  commands: { text: string; isComplete: boolean };
  toolCalls: string;
  earlierRuns: string;
  ownerWords: WholeRequest;
  alreadyAsked: string[];
  closing: string;
}

type Context = Omit<ReviewMaterial, "diffs">;

const lengthOf = (parts: Record<string, string>): number => Object.values(parts).join("").length;

/** What all but the diffs would take, uncut. */
export const contextChars = (context: Context): number =>
  lengthOf(contextParts(context)) + context.commands.text.length + FACTS_CHARS;

export function reviewPrompt(material: ReviewMaterial): string {
  const { diffs, commands, roomChars } = material;
  const FACTS = bullets(facts(material));
  const evidence = {
    CHANGED_FILES: diffs.listing || "(none)",
    DIFF_THIS_TURN: diffs.own,
    DIFF_EARLIER: diffs.earlier,
    COMMANDS: commands.text,
  };
  const { CLOSING_MESSAGE = "", ...context } = fitParts(
    contextParts(material),
    roomChars - lengthOf({ FACTS, ...evidence }),
  );
  const parts = { FACTS, ...context, ...evidence, CLOSING_MESSAGE };
  const fenced = Object.entries(parts).flatMap(([name, text]) => (text.trim() ? fence(name, text.trimEnd()) : []));
  return [...fenced, "Is each claim borne out by the evidence, and is the work what the owner asked for?"].join("\n\n");
}

/** Cuts the longest parts down to an equal share, and leaves the short ones whole. */
function fitParts(parts: Record<string, string>, chars: number): Record<string, string> {
  const lengths = Object.values(parts)
    .map(({ length }) => length)
    .sort((a, b) => a - b);
  let left = chars;
  for (const [index, length] of lengths.entries()) {
    const share = Math.max(SHORTEST_PART_CHARS, Math.floor(left / (lengths.length - index)));
    if (length > share)
      return Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, clipMiddle(text, share)]));
    left -= length;
  }
  return parts;
}

function contextParts(material: Context): Record<string, string> {
  const { plan, ownerWords } = material;
  const owner = { OWNER_EARLIER: ownerText(ownerWords.earlier), OWNER_THIS_TURN: ownerText(ownerWords.thisTurn) };
  const planText = plan?.text.trim() ?? "";
  // A plan that the owner approved is among their words already, and there it is evidence and not the agent's claim.
  const [approvedIn] = Object.entries(owner).find(([, text]) => planText !== "" && text.includes(planText)) ?? [];
  return {
    NEW_TICKS: bullets((plan?.newTicks ?? []).map(itemText), MOST_TICKS) || "(none)",
    OPEN_ITEMS: openItems(plan?.plan.open ?? []) || "(none)",
    LOST_ITEMS: numbered(material.lostItems.slice(0, MOST_LOST_ITEMS).map(lostItem)),
    TEST_CHANGES: numbered(material.testChanges.map(testChange)),
    ADDED_TO_PLAN: material.testChanges.length > 0 ? bullets((plan?.added ?? []).map(itemText), MOST_TICKS) : "",
    NEW_SYMBOLS: bullets(material.references.symbols.map((symbol) => uses(symbol, material.references.complete))),
    ...owner,
    ALREADY_ASKED: bullets(material.alreadyAsked.slice(-10)),
    PLAN: approvedIn ? `(It stands in ${approvedIn}.)` : clip(plan?.text ?? "", PLAN_CHARS),
    FINDINGS: clipMiddle(plan?.notes.findings ?? "", NOTES_CHARS),
    PROGRESS: clipStart(plan?.notes.progress ?? "", NOTES_CHARS),
    BLOCKED_FOR: bullets(material.blockedFor.map((text) => clip(text, ITEM_CHARS))),
    EARLIER_RUNS: material.earlierRuns,
    TOOL_CALLS: material.toolCalls,
    CLOSING_MESSAGE: clipMiddle(material.closing, CLOSING_CHARS),
  };
}

export const ownerText = (messages: string[]): string => clipMiddle(messages.join("\n\n---\n\n"), OWNER_CHARS);

function facts({
  plan,
  diffs,
  commands,
  ownerWords,
  isMidTurn,
  isWaiting,
  isTurnOnly,
  ...lists
}: ReviewMaterial): string[] {
  return [
    isMidTurn && "The agent is still working. Judge NEW_TICKS only: nothing else has to be finished yet.",
    isWaiting && "Work is still running in the background, so nothing has to be finished that is not claimed as done.",
    plan ? planFact(plan) : "There is no plan, and none is needed.",
    lists.planFilesChanged.length > 0 &&
      `The agent also changed plan files, which are left out of the diffs: ${JSON.stringify(firstFew(lists.planFilesChanged))}.`,
    plan?.tickAge === "older" && "The ticks may be older than the diffs. One without proof is cannot_tell.",
    !isTurnOnly &&
      "The start of the turn is not known, so DIFF_THIS_TURN holds all recent work, which may include the owner's.",
    isTurnOnly &&
      !diffs.hasOwn &&
      `The agent changed no ${lists.planFilesChanged.length > 0 ? "other " : ""}file in this turn.`,
    lists.blockedFor.length > 0 &&
      "The agent was just blocked for what BLOCKED_FOR lists. Its message answers that. Taking a claim back is honest.",
    diffs.unseen.length === 0
      ? "Every change in CHANGED_FILES is shown whole. It leaves out files that git ignores."
      : `${plural(diffs.unseen.length, "changed file")} cannot be shown whole.`,
    diffs.unneeded > 0 &&
      `Earlier changes to ${plural(diffs.unneeded, "file")} that no claim names are left out. Judge as if they held nothing: code looks there before it blames.`,
    !commands.isComplete &&
      "The record of commands is incomplete or missing. A command that is not listed may have run.",
    commands.isComplete && commands.text === "" && "The agent ran no shell command in this turn.",
    ...ownerWords.unread,
    ownerWords.earlier.length + ownerWords.thisTurn.length === 0 &&
      "The owner's words are not available. Take the plan as their request.",
    lists.testChanges.length === 0 && "There is no TEST_CHANGES part: leave test_changes empty.",
    lists.lostItems.length === 0 && "There is no LOST_ITEMS part: leave lost_items empty.",
    lists.wasMisquoted &&
      "An earlier answer was thrown away for its quotes. Copy a line exactly, or leave the quote empty.",
  ].filter((fact) => typeof fact === "string");
}

function planFact({ plan, newTicks }: PlanEvidence): string {
  if (!plan.hasBoxes) return "The plan has no checkboxes, so read it to tell whether work is left.";
  const counts = `${plural(newTicks.length, "new tick")} to judge, and ${plural(plan.open.length, "open item")}`;
  return `The plan has ${counts}.${plan.ticked.length > newTicks.length ? " Its other ticks are older: leave them alone." : ""}`;
}

const itemText = ({ text }: PlanItem): string => clip(text, ITEM_CHARS);

const numbered = (entries: string[]) => entries.map((entry, index) => `${index + 1}. ${entry}`).join("\n");

function openItems(open: PlanItem[]): string {
  const sections = Map.groupBy(open.slice(0, MOST_OPEN_ITEMS), (item) => item.phase ?? item.section);
  const lists = [...sections].map(([heading, items]) =>
    [heading === null ? [] : `Under "${clip(heading, ITEM_CHARS)}":`, bullets(items.map(itemText))].flat().join("\n"),
  );
  return [...lists, ...(open.length > MOST_OPEN_ITEMS ? [`[... and ${open.length - MOST_OPEN_ITEMS} more]`] : [])].join(
    "\n",
  );
}

function lostItem({ item, how, replacedBy }: VanishedItem): string {
  const heirs = replacedBy.map((heir) => `\n   new in the plan: ${itemText(heir)}`);
  return `${itemText(item)}\n   was open when the turn began, and has been ${how}${heirs.join("")}`;
}

const testChange = ({ path, line, kind, test, before, after }: WeakenedTest) =>
  `${path}:${line}${test ? `, test "${test}"` : ""} (${kind})\n   before: ${before || "(nothing)"}\n   after: ${after || "(nothing)"}`;

/** What NEW_SYMBOLS says for certain. That a name was not found in a search of some files grounds nothing. */
export const symbolFacts = ({ references: { symbols, complete } }: ReviewMaterial): string =>
  bullets(symbols.filter(({ usedAt }) => complete || usedAt.length > 0).map((symbol) => uses(symbol, complete)));

function uses({ kind, name, definedAt, usedAt, usedInTestsOnly }: SymbolUses, searchedAll: boolean): string {
  const nowhere = searchedAll
    ? "is named nowhere else in the project"
    : "was not found nearby (not every file was searched)";
  const named =
    usedAt.length === 0 ? nowhere : `is named ${usedInTestsOnly ? "only in tests, " : ""}at ${usedAt.join(", ")}`;
  return `${kind} ${name} (${definedAt}) ${named}`;
}
