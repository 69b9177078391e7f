import { ifKnown } from "../../base/errors/known.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { Ask } from "../../models/ask.ts";
import { failureGap, type Gap, gapsIn, modelGap } from "../gaps.ts";
import type { Tree, Turn } from "../turn.ts";
import { findBulkFolders } from "./bulk-folders.ts";
import { neededBy, withoutOwnLines } from "./earlier-work.ts";
import { groundReview, type WorkReview } from "./ground-review.ts";
import { materialOf, tickTexts } from "./material-of.ts";
import { MOST_TICKS, type ReviewMaterial } from "./review-material.ts";
import { reviewQuestion } from "./review-question.ts";

interface Reviewed {
  work: WorkReview | null;
  gaps: Gap[];
}

/** Resolves once the question is sent, so that the caller can send others after it. `reviewed` is the answer to come. */
export async function reviewWork(turn: Turn, ask: Ask): Promise<{ reviewed: Reviewed | Promise<Reviewed> }> {
  const tree = ifKnown(turn.tree);
  if (tree === null) return { reviewed: { work: null, gaps: [] } };
  const wide = await tree.wide();
  // Without the earlier work, what rests on it would be called missing.
  if (wide.kind === "unknown") return { reviewed: { work: null, gaps: gapsIn(wide) } };

  const earlier = withoutOwnLines(wide.value, turn.edits);
  const ticks = tickTexts(turn);
  // Ticks in a turn that changed nothing can rest only on earlier work.
  const needsAll = ticks.length > 0 && turn.edits.length === 0;
  const needed = needsAll ? earlier : neededBy({ ticks, closing: turn.closing }, earlier, turn.edits);
  const material = await materialOf(turn, tree);
  const folders = await unignoredFolders(wide.value, tree);

  async function askUntilFair(): Promise<Reviewed> {
    const first = await askReview(material(needed, earlier.length - needed.length), ask);
    if (!first.work) return first;
    if (needed.length < earlier.length && findsWorkMissing(first.work, turn))
      return askReview(material(earlier, 0), ask);
    // Halfway through a turn that can wait, since the Stop reviews the same ticks.
    if (turn.occasion === "ticks" || !isLostToMisquotes(first.work)) return first;
    const second = await askReview({ ...material(earlier, 0), wasMisquoted: true }, ask);
    return second.work ? second : first;
  }
  return { reviewed: askUntilFair().then(({ work, gaps }) => ({ work, gaps: [...gaps, ...folders] })) };
}

/**
 * Such a verdict counts only once the model has seen all of the earlier work, where the missing part may lie. A quote
 * of this turn's code does not settle it: a model also quotes the place where it looked for the work in vain.
 */
const findsWorkMissing = ({ entries, issues }: WorkReview, { edits }: Turn): boolean =>
  entries.some((entry) => entry.status === "refuted" && (entry.proof === "" || edits.length > 0)) ||
  issues.some(({ kind }) => kind === "scope_lost");

/** The model found fault, and nothing of that is left, because it described what it should have copied. */
const isLostToMisquotes = ({ hasMisquoted, verdict, entries, issues, weakenedTests }: WorkReview): boolean =>
  hasMisquoted &&
  verdict !== "on_track" &&
  verdict !== "minor_issues" &&
  weakenedTests.length === 0 &&
  entries.every(({ status }) => status !== "refuted") &&
  issues.every(({ kind }) => kind === "nit");

async function askReview(material: ReviewMaterial, ask: Ask): Promise<Reviewed> {
  const reply = await ask(reviewQuestion(material));
  if (reply.kind === "failed") return { work: null, gaps: [modelGap(reply, "The work was not reviewed.")] };
  const ticks = material.plan?.newTicks.length ?? 0;
  return {
    work: groundReview(reply.answer, material),
    gaps: ticks > MOST_TICKS ? [failureGap(`Only the first ${MOST_TICKS} of ${ticks} new ticks were reviewed.`)] : [],
  };
}

async function unignoredFolders(changes: FileChange[], tree: Tree): Promise<Gap[]> {
  const folders = findBulkFolders(changes);
  const untracked = new Set(folders.length > 0 ? ifKnown(await tree.delivery())?.untracked : []);
  return folders
    .filter(({ changes }) => changes.some(({ path }) => untracked.has(path)))
    .map(({ path, changes }) => ({
      key: `unignored ${path}`,
      text: `${path}/ holds ${changes.length} new files that git does not ignore, and the review cannot read them all. If they are no part of the project, add the folder to .gitignore.`,
      isFailure: false,
    }));
}
