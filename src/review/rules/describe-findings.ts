import type { RuleFinding } from "../../base/log/record.ts";
import { clip } from "../../base/text/clip.ts";
import { plural } from "../../base/text/wording.ts";

const QUOTE_CHARS = 400;

/** The correction for the agent. */
export function describeFindings(findings: readonly RuleFinding[]): string {
  const entries = findings.map((finding, index) =>
    [
      `${index + 1}. ${finding.rule_file} says: "${clip(finding.rule_quote, QUOTE_CHARS)}"`,
      `   ${breach(finding)}`,
      `   ${finding.explanation}`,
    ]
      .join("\n")
      .trimEnd(),
  );
  const remedies = new Set(findings.map(remedy));
  return [
    `Your work breaks the owner's rules in ${plural(findings.length, "place")}.`,
    ...entries,
    [...remedies, "Leave the rules as they are. If you think that one does not apply, tell the owner why."].join(" "),
  ].join("\n\n");
}

function breach({ file, line, code_quote }: RuleFinding): string {
  const code = clip(code_quote, QUOTE_CHARS);
  if (file !== null) return `${file}:${line}: ${code}`;
  return code === "" ? "The command record shows no such run." : `You ran: ${code}`;
}

function remedy({ file, code_quote }: RuleFinding): string {
  if (file !== null) return "Fix each line before you go on, unless it is old code that you are only moving.";
  if (code_quote === "") return "Run what is required, and report how it went.";
  return "Tell the owner which command you ran against the rules, and do not undo it unless they ask.";
}
