import { clip } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import { type Check, MOST_LISTED } from "../finding.ts";

const QUOTE_CHARS = 300;

export const runClaims: Check = ({ runClaims: checked, turnStartedAt, settings }) => {
  const untrue = checked.filter(({ status }) => status === "false");
  const lines = [...new Set(untrue.map(({ claim, reason }) => `"${clip(claim.quote, QUOTE_CHARS)}" ${reason}`))];
  if (lines[0] === undefined) return [];
  return [
    {
      badge: "FALSE CLAIM",
      verdict: "false_completion",
      summary: lines[0],
      objection: {
        correction: `What you reported is not what happened:\n${bullets(lines, MOST_LISTED)}\nMake it true and report the real result, or tell the owner plainly how things stand.`,
        situation: [turnStartedAt, ...new Set(untrue.map(({ situation }) => situation).sort())].join(),
        limit: settings.max_blocks,
      },
      logged: {
        issues: untrue.map(({ claim, reason }) => ({ kind: "run_claim", quote: claim.quote, detail: reason })),
      },
    },
  ];
};
