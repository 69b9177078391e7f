import { listOf, plural } from "../base/text/wording.ts";
import { RUN_NAMES } from "./badge.ts";
import type { Review } from "./finding.ts";
import type { Turn } from "./turn.ts";

/** One line on what a good turn has to show for itself. It states the record, and nothing that the agent said. */
export function receiptOf({ edits }: Turn, { runs, ledger }: Review): string {
  const green = runs.filter(({ state }) => state === "green");
  const names = green.map(({ kind, passed, command, isKindAssumed }) =>
    isKindAssumed ? `\`${command}\`` : kind === "tests" && passed ? plural(passed, "test") : RUN_NAMES[kind],
  );
  const ticks = ledger.filter(({ status, claim }) => status === "proven" && claim.source === "plan");
  const provenTicks = new Set(ticks.map(({ claim }) => claim.quote)).size;
  const files = new Set(edits.map(({ path }) => path)).size;
  const parts = [
    green.length > 0
      ? `${listOf(names)} passed after the last edit`
      : files > 0 && `${plural(files, "file")} changed, with no passing run after the last edit`,
    provenTicks > 0 && `${plural(provenTicks, "tick")} proven`,
  ];
  return parts.filter(Boolean).join("; ");
}
