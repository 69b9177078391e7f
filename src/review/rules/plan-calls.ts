import type { Ask, Failure } from "../../models/ask.ts";
import { type Addition, inBatches } from "./excerpts.ts";
import type { Material } from "./rules-question.ts";
import type { AuditedWork, SliceWork } from "./slice-work.ts";

/** Lines beyond these calls are reported as unchecked, and are first in line at the next audit. */
const MOST_CALLS_PER_SLICE = 4;
/** About 20,000 characters of rules. More go into one call only when they would otherwise go unchecked. */
const SLICES_IN_A_PACK = 8;

export interface Call {
  slices: SliceWork[];
  material: Material;
}

export interface CallPlan {
  /** Every slice has its first call before any has a second. */
  calls: Call[];
  /** The paths with lines that fit in no call, and the slices that they are due for. */
  leftOut: { paths: string[]; slices: SliceWork[] }[];
  /** Why none of the calls may be made. */
  refusal: Failure | null;
}

/** One slice a call where the quota allows it, since a small model misses a rule that is buried. Else, fewer calls. */
export function planCalls(slices: SliceWork[], work: AuditedWork, ration: Ask["ration"]): CallPlan {
  const due = slices.filter(({ dueLines, areCommandsDue }) => dueLines.length > 0 || areCommandsDue);
  const loose = inPacksOf(1, due, work);
  if (!ration || due.length === 0) return loose;
  const allowed = ration({
    loose: loose.calls.length,
    packed: inPacksOf(SLICES_IN_A_PACK, due, work).calls.length,
    atStop: packsOf(SLICES_IN_A_PACK, slices).length,
  });
  if (typeof allowed !== "number") return { ...loose, refusal: allowed };
  let plan = loose;
  for (let size = 2; plan.calls.length > allowed && size < 2 * due.length; size *= 2) plan = inPacksOf(size, due, work);
  return plan;
}

/** Slices share a pack only if they apply to the same files, so that no rule is held against a file outside its scope. */
function packsOf(size: number, slices: SliceWork[]): SliceWork[][] {
  return [...Map.groupBy(slices, ({ paths }) => paths.join("\n")).values()].flatMap((alike) => {
    const count = Math.ceil(alike.length / size);
    return [...Map.groupBy(alike, (_, index) => Math.floor((index * count) / alike.length)).values()];
  });
}

function inPacksOf(size: number, due: SliceWork[], work: AuditedWork): CallPlan {
  const packs = packsOf(size, due).map((slices) => ({ slices, batches: batchesFor(slices) }));
  const calls = Array.from({ length: MOST_CALLS_PER_SLICE }, (_, round) =>
    packs.flatMap(({ slices, batches }) => {
      const excerpts = batches[round];
      return excerpts ? { slices, material: materialFor(slices, excerpts, round === 0, work) } : [];
    }),
  );
  const leftOut = packs
    .filter(({ batches }) => batches.length > MOST_CALLS_PER_SLICE)
    .map(({ slices, batches }) => ({
      slices,
      paths: batches.slice(MOST_CALLS_PER_SLICE).flatMap((batch) => batch.map(({ path }) => path)),
    }));
  return { calls: calls.flat(), leftOut, refusal: null };
}

/** Each line that is due for any of the slices, once. With no such line, one call is still needed for the commands. */
function batchesFor(slices: SliceWork[]): Addition[][] {
  const byPath = Map.groupBy(new Set(slices.flatMap(({ dueLines }) => dueLines)), ({ path }) => path);
  const merged = [...byPath].flatMap(([path, same]) =>
    same.length === 1
      ? same
      : { path, lines: [...new Set(same.flatMap(({ lines }) => lines))].sort((a, b) => a.line - b.line) },
  );
  return merged.length > 0 ? inBatches(merged) : [[]];
}

function materialFor(slices: SliceWork[], excerpts: Addition[], isFirst: boolean, work: AuditedWork): Material {
  const withCommands = isFirst && slices.some(({ areCommandsDue }) => areCommandsDue);
  return {
    slice: { parts: slices.flatMap(({ slice }) => slice.parts) },
    excerpts,
    ownerWords: work.ownerWords,
    commands: withCommands ? work.commands : null,
    finishedPaths: withCommands && work.finishing ? (slices[0]?.paths ?? []) : null,
  };
}
