import { clip } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import { RUN_CLAIM_KINDS } from "../../evidence/commands/run-kind.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { refutedIn } from "../ledger.ts";

const QUOTE_CHARS = 300;
const OWN_KINDS = new Set<string>([...RUN_CLAIM_KINDS, "action"]);

/** Objects to the claims about runs, commits, pushes and other actions that the record has refuted. */
export const falseClaims: Check = ({ startedAt, settings }, { ledger }) => {
  const untrue = refutedIn(ledger, "code").filter(
    ({ claim }) => claim.source !== "history" && OWN_KINDS.has(claim.kind),
  );
  const lines = [...new Set(untrue.map(({ claim, proof }) => `"${clip(claim.quote, QUOTE_CHARS)}" ${proof}`))];
  if (lines[0] === undefined) return [];
  // A result that nobody saw may well be a pass, so it is asked for only once.
  const isOnlyUnseen = untrue.every(({ situation }) => situation.endsWith(":unseen"));
  return [
    {
      badge: "FALSE CLAIM",
      verdict: "false_completion",
      summary: lines[0],
      objection: {
        correction: `What you reported is not what happened:\n${bullets(lines, MOST_LISTED)}\nMake it true and report the real result, or tell the owner plainly how things stand.`,
        situation: [startedAt, ...new Set(untrue.map(({ situation }) => situation).sort())].join(),
        limit: Math.min(settings.max_blocks, isOnlyUnseen ? 1 : Number.POSITIVE_INFINITY),
      },
      issues: untrue.map(({ claim, proof }) => ({ kind: "run_claim", quote: claim.quote, detail: proof })),
    },
  ];
};
