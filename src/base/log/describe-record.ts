import { clipToLine } from "../text/clip.ts";
import { bullets, plural } from "../text/wording.ts";
import type { LoggedClaim, LogRecord } from "./record.ts";

const QUOTE_CHARS = 200;

const STATUS: Record<LoggedClaim["status"], string> = {
  proven: "proven",
  no_trace_expected: "leaves no trace",
  cannot_tell: "cannot tell",
  unproven: "unproven",
  unsupported: "NOT SUPPORTED",
};

/** One review, for a person. */
export function describeRecord(record: LogRecord): string {
  const { badge, summary, owner_briefing: briefing, findings, error, calls, model } = record;
  const brief = (text: string) => clipToLine(text, QUOTE_CHARS);
  const claims = record.claims.map(({ claim, status, evidence_quote: proof }) =>
    [`${STATUS[status]}: ${brief(claim)}`, proof && brief(proof)].filter(Boolean).join("\n    "),
  );
  const unexplained = record.issues.filter(({ quote }) => !record.corrective_prompt.includes(quote));
  const sections = {
    Briefing: briefing
      .split("\n")
      .filter((line) => !findings.some((finding) => finding.summary === line))
      .join("\n"),
    Claims: bullets(claims),
    "Also found": bullets(
      findings.flatMap((finding) => (finding.blocks || finding.summary === summary ? [] : finding.summary)),
    ),
    Issues: bullets(unexplained.map(({ quote, detail }) => `"${brief(quote)}": ${detail}`)),
    "What the agent would be told": record.corrective_prompt,
    "Not checked": error === summary ? "" : error,
  };
  const cost = `${plural(calls, "call")} to ${model}, ${record.tokens_in} tokens in and ${record.tokens_out} out.`;
  return [
    `${badge}: ${summary}`,
    ...Object.entries(sections).flatMap(([title, text]) => (text ? `${title}\n${text.replace(/^(?=.)/gm, "  ")}` : [])),
    ...(calls > 0 ? [cost] : record.cached ? ["Answered from the cache."] : []),
  ].join("\n\n");
}
