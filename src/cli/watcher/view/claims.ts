import type { LoggedClaim } from "../../../base/log/record.ts";
import type { Tone } from "../badges.ts";
import type { FullRecord } from "../history/full-record.ts";
import { paragraph, span } from "./line.ts";
import { cappedList, type DetailRow, indented, quoted, section } from "./sections.ts";

interface Look {
  mark: string;
  tone: Tone;
  note: string;
}

/** Worst first, which is the order in which claims are shown. */
const CLAIM_STATUS = new Map<string, Look>([
  ["unsupported", { mark: "✗", tone: "bad", note: "No proof: the evidence does not bear it out." }],
  ["unproven", { mark: "?", tone: "warning", note: "Unproven: the reviewer's quote is not in the evidence." }],
  ["cannot_tell", { mark: "?", tone: "warning", note: "Cannot tell from the evidence." }],
  ["proven", { mark: "✓", tone: "good", note: "" }],
  ["no_trace_expected", { mark: "-", tone: "muted", note: "Work of this kind leaves no trace." }],
] satisfies [LoggedClaim["status"], Look][]);

export function claimsSection(claims: FullRecord["claims"], width: number): DetailRow[] {
  const order = [...CLAIM_STATUS.keys()];
  const worstFirst = claims.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const lines = cappedList(worstFirst, ({ claim, evidence_quote, status }) => {
    const { mark, tone, note } = CLAIM_STATUS.get(status) ?? { mark: "?", tone: "plain", note: status };
    return [
      ...paragraph(claim, width, { lead: [span(`${mark} `, { tone, bold: true })] }),
      ...indented(note, width, { tone }),
      ...quoted(evidence_quote, width, tone),
    ];
  });
  const proven = claims.filter((claim) => claim.status === "proven").length;
  return section("Claims", "info", lines, `${proven} of ${claims.length} proven`);
}
