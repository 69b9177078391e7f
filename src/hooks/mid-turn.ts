import type { Known } from "../base/errors/known.ts";
import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import type { Usage } from "../models/open-gemini.ts";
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
  const isRoutine = turn.occasion === "edit" && entry.calls === 0 && entry.badge === "CLEAR";
  return {
    ...report(hook, { entry: isRoutine ? null : entry, planDir, notices: decision.notices }),
    ...(entry.blocked && block(decision.correction)),
  };
}
