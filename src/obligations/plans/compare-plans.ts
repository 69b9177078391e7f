import { coverage, sharedCount, type Words, wordingKey, wordsOf } from "./item-words.ts";
import { type Changed, MOST_COMPARISONS, type Pairing, pairItems, type Tracked } from "./pair-items.ts";
import type { Plan, PlanItem } from "./parse-plan.ts";
import type { PlanChanges } from "./plan-evidence.ts";

export interface VanishedItem {
  /** As it stood before. */
  item: PlanItem;
  how: "deleted" | "withdrawn" | "deferred";
  /** New items that might be its rewording, the likeliest first. */
  replacedBy: PlanItem[];
  /** Safe to block on with no model: nothing new in the plan could stand for it. */
  certain: boolean;
}

/** The share of an item's words that must live on for it to count as split or merged. */
const CARRIED_OVER = 0.7;
const MENTIONED = 0.5;
const MOST_REPLACEMENTS = 5;

export const planChangesBetween = (before: Plan, after: Plan): PlanChanges => ({
  newTicks: newTicks(before, after),
  vanished: vanishedItems(before, after),
  added: addedItems(before, after),
});

export function addedItems(before: Plan, after: Plan): PlanItem[] {
  const known = new Set([before.open, before.ticked].flat().map(({ text }) => text));
  return [after.open, after.ticked].flat().filter(({ text }) => !known.has(text));
}

/** The boxes ticked since `before`. An old tick that was reworded, moved or split is not among them. */
export function newTicks(before: Plan | null, after: Plan): PlanItem[] {
  if (before === null) return after.ticked;
  const pairing = pairItems(before, after);
  const gone = pairing.compared ? pairing.gone : [];
  const oldTicks = gone.filter(({ state }) => state === "ticked");
  const lostOpen = gone.filter(({ state, partner }) => state === "open" && partner === null);
  const arrived = new Map<Tracked, Changed>(pairing.arrived.map((each) => [each, each]));

  const isNew = (tick: Tracked): boolean => {
    if (tick.partner && tick.partner.state !== "ticked") return true;
    const reworded = arrived.get(tick);
    if (!reworded) return false;
    const gained = gainedWords(reworded);
    if (lostOpen.some(({ words }) => coverage(words, gained) >= CARRIED_OVER)) return true;
    return !tick.partner && !oldTicks.some(({ words }) => coverage(reworded.words, words) >= CARRIED_OVER);
  };
  return pairing.after.filter((each) => each.state === "ticked" && isNew(each)).map(({ item }) => item);
}

/** Whether `after` holds most of the items of `before`, word for word. */
export function continues(before: Plan, after: Plan): boolean {
  const keysOf = ({ ticked, open }: Plan) => new Set([...ticked, ...open].map(({ text }) => wordingKey(text)));
  return coverage(keysOf(before), keysOf(after)) > 0.5;
}

/** The items that were open in `before` and are no longer to be done, other than by a tick, rewording, merge or split. */
export function vanishedItems(before: Plan, after: Plan): VanishedItem[] {
  const pairing = pairItems(before, after);
  const lost = pairing.before.flatMap((old) => {
    const how = fateOf(old);
    return how ? [{ old, how }] : [];
  });
  if (lost.length === 0) return [];

  const newcomers = pairing.arrived
    .filter(isLive)
    .map((each) => ({ ...each, words: gainedWords(each) }))
    .filter(({ partner, words }) => partner === null || words.size > 0);
  const oldProse = new Set(before.prose);
  const newProse = after.prose.filter((line) => !oldProse.has(line));
  if (!pairing.compared || lost.length * (newcomers.length + newProse.length) > MOST_COMPARISONS) {
    return lost.map(({ old, how }) => ({ item: old.item, how, replacedBy: [], certain: false }));
  }

  const notes = newProse.map(wordsOf);
  const mayBeTidying = tidyingTest(pairing);
  return lost.flatMap(({ old, how }) => {
    const words = wordsOf(old.item.text);
    const heirs = newcomers
      .map((each) => ({ each, shared: sharedCount(words, each.words), near: each.place === old.place }))
      .filter(({ each, shared, near }) => each.partner === null || shared > 0 || (near && joinsTwo(each.item.text)))
      .sort((a, b) => b.shared - a.shared || Number(b.near) - Number(a.near))
      .slice(0, MOST_REPLACEMENTS);
    const livingOn = new Set(heirs.flatMap(({ each, shared }) => (shared > 0 ? [...wordsOf(each.item.text)] : [])));
    if (coverage(words, livingOn) >= CARRIED_OVER) return [];

    const inDoubt =
      heirs.length > 0 ||
      // Putting an item off is often the honest answer to an obstacle, and one already put off was not promised.
      how === "deferred" ||
      old.item.deferred ||
      (how === "deleted" && (mayBeTidying(old) || notes.some((note) => coverage(words, note) >= MENTIONED)));
    return [{ item: old.item, how, replacedBy: heirs.map(({ each }) => each.item), certain: !inDoubt }];
  });
}

function fateOf({ state, item, partner }: Tracked): VanishedItem["how"] | null {
  if (state !== "open") return null;
  if (partner === null) return "deleted";
  if (partner.state === "withdrawn") return "withdrawn";
  return partner.state === "open" && partner.item.deferred && !item.deferred ? "deferred" : null;
}

const isLive = ({ state, item }: Tracked): boolean => state === "ticked" || (state === "open" && !item.deferred);

const joinsTwo = (text: string): boolean => /\b(?:and|plus|including)\b|[&+和及]/i.test(text);

function gainedWords({ words, partner }: Changed): Words {
  return partner ? words.difference(wordsOf(partner.item.text)) : words;
}

/** A deletion may be housekeeping: a repeat was taken out, a finished phase was folded away, or the plan was emptied. */
function tidyingTest({ after, gone }: Pairing): (old: Tracked) => boolean {
  const standing = new Set(after.map(({ key }) => key));
  const folded = new Set(gone.filter(({ state, partner }) => state === "ticked" && !partner).map(({ place }) => place));
  return ({ key, place }) => after.length === 0 || standing.has(key) || folded.has(place);
}
