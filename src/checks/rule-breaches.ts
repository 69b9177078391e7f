import type { RuleFinding } from "../log/record.ts";
import { describeFindings } from "../rules/describe-findings.ts";
import { clip } from "../text/clip.ts";
import type { Facts, Finding } from "./check.ts";

export function ruleBreaches({ ruleFindings, settings }: Pick<Facts, "ruleFindings" | "settings">): Finding[] {
  const [first] = ruleFindings;
  if (!first) return [];
  // Line numbers shift while the same breach stands.
  const situation = [...new Set(ruleFindings.map(({ rule_hash, file }) => `${rule_hash} ${file}`))].sort().join();
  const others = ruleFindings.length > 1 ? `, and ${ruleFindings.length - 1} more` : "";
  return [
    {
      badge: "DEVIATED",
      verdict: "deviated",
      summary: `${place(first)} breaks the rule "${clip(first.rule_quote, 120)}"${others}.`,
      objection: { correction: describeFindings(ruleFindings), situation, limit: settings.max_blocks },
      logged: { rule_findings: ruleFindings },
    },
  ];
}

function place({ file, line, code_quote }: RuleFinding): string {
  if (file !== null) return `${file}:${line}`;
  return code_quote === "" ? "A command that never ran" : `\`${clip(code_quote, 60)}\``;
}
