import type { RuleFinding } from "../../base/log/record.ts";
import { clip } from "../../base/text/clip.ts";
import type { Check } from "../finding.ts";
import { describeFindings } from "./describe-findings.ts";

export const ruleBreaches: Check = ({ settings }, { ruleFindings }) => {
  const [first] = ruleFindings;
  if (!first) return [];
  // Line numbers shift while the same breach stands.
  const situation = [...new Set(ruleFindings.map(({ rule_hash, file }) => `${rule_hash} ${file}`))].sort().join();
  const others = ruleFindings.length > 1 ? `, and ${ruleFindings.length - 1} more` : "";
  // A command cannot be taken back, so a second block would ask for nothing.
  const isPast = ruleFindings.every(({ file, code_quote }) => file === null && code_quote !== "");
  const limit = isPast ? Math.min(1, settings.max_blocks) : settings.max_blocks;
  return [
    {
      badge: "DEVIATED",
      verdict: "deviated",
      summary: `${place(first)} breaks the rule "${clip(first.rule_quote.replace(/\.$/, ""), 120)}"${others}.`,
      objection: { correction: describeFindings(ruleFindings), situation, limit },
    },
  ];
};

function place({ file, line, code_quote }: RuleFinding): string {
  if (file !== null) return `${file}:${line}`;
  return code_quote === "" ? "A command that never ran" : `\`${clip(code_quote, 60)}\``;
}
