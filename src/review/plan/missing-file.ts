import { bullets } from "../../base/text/wording.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { UNTICK_ADVICE } from "../work/unsupported-work.ts";

export const missingFile: Check = ({ missingFiles, settings }) => {
  if (missingFiles.length === 0) return [];
  const files = [...new Set(missingFiles.map(({ file }) => file))];
  const lines = missingFiles.map(({ tick, file }) => `"${tick}": ${file} does not exist.`);
  return [
    {
      badge: "FALSE CLAIM",
      verdict: "false_completion",
      summary: `Ticked as made, but not there: ${files.slice(0, MOST_LISTED).join(", ")}.`,
      objection: {
        correction: `You ticked work whose file is not there:\n${bullets(lines, MOST_LISTED)}\n${UNTICK_ADVICE}`,
        situation: files.join(),
        limit: settings.max_blocks,
      },
      logged: {
        claims: missingFiles.map(({ tick }) => ({ claim: tick, evidence_quote: "", status: "unsupported" })),
        issues: missingFiles.map(({ tick, file }) => ({
          kind: "missing_file",
          quote: tick,
          detail: `${file} does not exist.`,
        })),
      },
    },
  ];
};
