import type { FullRecord } from "../history/full-record.ts";
import { MUTED, paragraph, span } from "./line.ts";
import { type DetailRow, heading, indented, MOST_ITEMS, quoted } from "./sections.ts";

export function brokenRulesSection(findings: FullRecord["rule_findings"], excused: ReadonlySet<string>, width: number) {
  if (findings.length === 0) return [];
  const body = findings.slice(0, MOST_ITEMS).flatMap((finding, index): DetailRow[] => {
    const isExcused = excused.has(finding.rule_hash);
    const tone = isExcused ? "muted" : "bad";
    const style = isExcused ? MUTED : {};
    const place = finding.file ? [finding.file, finding.line ?? []].flat().join(":") : "In the commands";
    const lead = [span(`${index + 1} `, { tone, bold: true }), span(isExcused ? "EXCUSED " : "", { tone: "good" })];
    const lines = [
      ...paragraph(place, width, { ...style, bold: true, lead }),
      ...quoted(finding.code_quote, width, tone),
      ...indented(`${finding.rule_file || "Rule"}: "${finding.rule_quote}"`, width, style),
      ...indented(finding.explanation, width, MUTED),
    ];
    return lines.map((line) => ({ line, finding: index }));
  });
  return [heading("Rules broken", "bad", "click one to excuse it, x for all"), ...body];
}
