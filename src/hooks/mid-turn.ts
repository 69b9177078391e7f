import type { Known } from "../base/errors/known.ts";
import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import type { Usage } from "../models/open-reviewer.ts";
import { type Decision, decide } from "../review/decide.ts";
import { logEntry } from "../review/log-entry.ts";
import { type Model, review } from "../review/review.ts";
import type { Turn } from "../review/turn.ts";
import { updateSession } from "../session/state.ts";
import { type Hook, report } from "./hook.ts";

/** Reviews a tick or an edit as it is made, counts the block and answers the hook. */
export async function reviewMidTurn(
  hook: Hook<"PostToolUse">,
  turn: Turn,
  { model, usage }: { model: Known<Model>; usage(): Usage },
  planDir: string | null,
): Promise<HookOutput> {
  const reviewed = await review(turn, model);
  // Decided under the store's lock, so that no block goes uncounted.
  let decision!: Decision;
  updateSession(hook.store, hook.payload.sessionId, ({ blocks }) => {
    decision = decide({ ...turn, blocks: turn.blocks && blocks }, reviewed);
    return turn.blocks
      ? { blocks: decision.blocks }
      : { blocks: { ...blocks, atEdits: blocks.atEdits + decision.blocks.atEdits } };
  });
  const entry = { ...logEntry(turn, reviewed, decision), ...usage() };
  // On a free key most edits leave their audit to the Stop, and a FAILED line for each would bury the real failures.
  const isLeftToStop =
    entry.badge === "FAILED" && reviewed.gaps.every((gap) => gap.key === "gave-way" || !gap.isFailure);
  const isRoutine = turn.occasion === "edit" && entry.calls === 0 && (entry.badge === "CLEAR" || isLeftToStop);
  return {
    ...report(hook, { entry: isRoutine ? null : entry, planDir, notices: decision.notices }),
    ...(entry.blocked && block(decision.correction)),
  };
}
