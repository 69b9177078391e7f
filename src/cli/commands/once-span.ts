import { plural } from "../../base/text/wording.ts";
import type { Checkout } from "../../evidence/changes/checkout.ts";

const MOST_NAMED = 10;
const ID_CHARS = 7;

/** What `--once` looked at and, for a look back by the clock, which of the branch's commits it did not. */
export function describeSpan(
  { checkout, baseline }: { checkout: Checkout; baseline: { commit: string | null } },
  { base, hours }: { base: string | undefined; hours: number },
): string[] {
  const from = baseline.commit?.slice(0, ID_CHARS);
  if (base !== undefined)
    return [`Covered: all that this branch has done since it left ${base} at ${from}, and what is not committed.`];
  const covered = `Covered: what is not committed, and ${from ? `the commits after ${from} (lookback_hours is ${hours})` : "every commit"}.`;
  const outside = baseline.commit === null ? null : checkout.branchCommitsUpTo(baseline.commit);
  if (!outside || outside.commits.length === 0) return [covered];
  const { trunk, commits } = outside;
  const named = commits.slice(0, MOST_NAMED).map(({ id, subject }) => `  ${id.slice(0, ID_CHARS)} ${subject}`);
  const lines = [
    `Not covered: ${plural(commits.length, "older commit")} of this branch. Add --base ${trunk} to review them too.`,
    ...named,
    ...(commits.length > MOST_NAMED ? [`  ... and ${commits.length - MOST_NAMED} more`] : []),
  ];
  return [covered, lines.join("\n")];
}
