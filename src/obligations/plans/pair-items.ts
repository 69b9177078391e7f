import { sharedCount, type Words, wordingKey, wordsOf } from "./item-words.ts";
import { phaseId } from "./marks.ts";
import type { Plan, PlanItem } from "./parse-plan.ts";

/** An item in one version of a plan, and the same item in the other version if it is there. */
export interface Tracked {
  item: PlanItem;
  state: "ticked" | "open" | "withdrawn";
  key: string;
  /** Its phase or section, in a form that outlasts a "(done)" added to the heading. */
  place: string;
  partner: Tracked | null;
}

/** An item whose wording is in only one of the versions. */
export type Changed = Tracked & { words: Words };

export interface Pairing {
  before: Tracked[];
  after: Tracked[];
  gone: Changed[];
  arrived: Changed[];
  /** False when the plan was rewritten on too large a scale to compare each wording with each. */
  compared: boolean;
}

export const MOST_COMPARISONS = 250_000;
const REWORDED = 0.6;

/** From the most telling to the least, so that "Run the tests" in two phases pairs with the right twin. */
const IDENTITIES: ((each: Tracked) => string)[] = [
  ({ key, state, place }) => `${state}\n${place}\n${key}`,
  ({ key, state }) => `${state}\n${key}`,
  ({ key, place }) => `${place}\n${key}`,
  ({ key }) => key,
];

export function pairItems(earlier: Plan, later: Plan): Pairing {
  const [before, after] = [track(earlier), track(later)];
  for (const identity of IDENTITIES) {
    const waiting = Map.groupBy(unpaired(before).reverse(), identity);
    for (const each of unpaired(after)) pair(waiting.get(identity(each))?.pop(), each);
  }
  const [gone, arrived] = [changed(before), changed(after)];
  const compared = gone.length * arrived.length <= MOST_COMPARISONS;
  if (compared) pairRewordings(gone, arrived);
  return { before, after, gone, arrived, compared };
}

function track(plan: Plan): Tracked[] {
  const places = new Map<string, string>();
  const placeOf = (heading: string) =>
    places.getOrInsertComputed(heading, () => phaseId(heading) ?? wordingKey(heading.slice(0, 80)));
  return (["ticked", "open", "withdrawn"] as const).flatMap((state) =>
    plan[state].map((item) => {
      const place = placeOf(item.phase ?? item.section ?? "");
      return { item, state, key: wordingKey(item.text), place, partner: null };
    }),
  );
}

const unpaired = (items: Tracked[]): Tracked[] => items.filter(({ partner }) => partner === null);

const changed = (items: Tracked[]): Changed[] =>
  unpaired(items).map((each) => Object.assign(each, { words: wordsOf(each.item.text) }));

function pair(old: Tracked | undefined, current: Tracked): void {
  if (!old || old.partner || current.partner) return;
  old.partner = current;
  current.partner = old;
}

/** The likest pairs go first. A remark added to an item leaves all of its words standing, however long the remark. */
function pairRewordings(gone: Changed[], arrived: Changed[]): void {
  const candidates = gone.flatMap((old) =>
    arrived.flatMap((current) => {
      const shared = sharedCount(old.words, current.words);
      if (shared === 0) return [];
      const likeness = (2 * shared) / (old.words.size + current.words.size);
      const kept = shared === old.words.size;
      const samePlace = old.place === current.place;
      // An old tick taken for a new one is judged against evidence that may no longer show its work.
      const tickInPlace = samePlace && old.state === "ticked" && current.state === "ticked";
      const rank = likeness + (kept ? 0.3 : 0) + (samePlace ? 0.05 : 0);
      return likeness >= REWORDED || kept || tickInPlace ? [{ old, current, rank }] : [];
    }),
  );
  for (const { old, current } of candidates.sort((a, b) => b.rank - a.rank)) pair(old, current);
}
