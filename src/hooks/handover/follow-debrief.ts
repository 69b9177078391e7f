import type { Notice } from "../../base/log/notice.ts";
import type { Store } from "../../base/storage/store.ts";
import { digest } from "../../base/text/digest.ts";
import type { PlanEvidence } from "../../obligations/plans/plan-evidence.ts";
import type { Pressure } from "../../review/handover-due.ts";
import { type Session, updateSession } from "../../session/state.ts";

/** Notes a request for a handover, and at the Stop after it tells the owner whether one was written. */
export function followDebrief(
  store: Store,
  { id, session: { debrief } }: { id: string; session: Session },
  plan: PlanEvidence | null,
  askedAt: Pressure | null,
): Notice[] {
  const files = digest(plan?.text ?? "", plan?.notes.findings ?? "", plan?.notes.progress ?? "");
  if (askedAt) updateSession(store, id, () => ({ debrief: { tokens: askedAt.tokens, awaiting: files } }));
  if (askedAt || !debrief?.awaiting) return [];
  updateSession(store, id, () => ({ debrief: { ...debrief, awaiting: null } }));
  const text =
    files === debrief.awaiting
      ? "A handover was due, and the plan files have not changed. A compaction now would lose what the agent knows."
      : "The handover is written into the plan files. It is safe to compact.";
  return [{ key: `handover ${debrief.tokens} ${files}`, text }];
}
