import { logRecord, type RecordFields } from "../../../../src/base/log/record.ts";

export const NOON = new Date(2026, 2, 10, 12).getTime();

/** A log line, written `minute` minutes after noon. The fields may be of any shape, as they may be in a real log. */
export const logLine = (minute: number, fields: Partial<RecordFields> | Record<string, unknown> = {}) =>
  JSON.stringify(
    logRecord({
      ts: new Date(NOON + minute * 60_000).toISOString(),
      event: "Stop",
      repo: "/code/shop",
      badge: "CLEAR",
      ...fields,
    }),
  );

export const jsonl = (...lines: string[]) => lines.map((line) => `${line}\n`).join("");

const paidFor = { model: "gemini-3.5-flash-lite", calls: 3, tokens_in: 9000, tokens_out: 400, duration_ms: 2100 };

export const CLEAR = {
  ...paidFor,
  badge: "CLEAR",
  verdict: "on_track",
  confidence: 90,
  summary: "The cart total is in place.",
  owner_briefing: "The agent added the cart total and its test. You can rely on it.",
  claims: [{ claim: "Add the cart total", status: "proven", evidence_quote: "export function total(cart) {" }],
} satisfies Partial<RecordFields>;

export const FALSE_CLAIM = {
  ...paidFor,
  badge: "FALSE CLAIM",
  verdict: "false_completion",
  confidence: 95,
  blocked: true,
  summary: "Refunds are ticked but not written.",
  owner_briefing: "Do not rely on refunds yet: the box is ticked and the function only throws.",
  claims: [
    { claim: "Charge the card", status: "proven", evidence_quote: "await gateway.charge(order.total)" },
    { claim: "Read the gateway's manual", status: "no_trace_expected", evidence_quote: "" },
    { claim: "Refund a cancelled order", status: "unsupported", evidence_quote: "" },
  ],
  corrective_prompt: "Write refund() or untick its box.",
} satisfies Partial<RecordFields>;

export const [NO_LOGGING, NO_FLOATS] = ["0123456789abcdef", "fedcba9876543210"];

export const RULES_BROKEN = {
  ...paidFor,
  badge: "DEVIATED",
  verdict: "deviated",
  confidence: 100,
  blocked: true,
  summary: "Two rules were broken.",
  rule_findings: [
    {
      rule_quote: "Never log card numbers.",
      code_quote: "console.log(card.number);",
      explanation: "The number reaches the log.",
      file: "src/pay.ts",
      line: 14,
      rule_file: "CLAUDE.md",
      rule_hash: NO_LOGGING,
    },
    {
      rule_quote: "Keep money in whole cents.",
      code_quote: "const fee = total * 0.029;",
      explanation: "The fee is a fraction.",
      file: "src/fees.ts",
      line: 3,
      rule_file: "CLAUDE.md",
      rule_hash: NO_FLOATS,
    },
  ],
  corrective_prompt: "Take out the logging and round the fee.",
} satisfies Partial<RecordFields>;

export const ESCALATION = {
  ...paidFor,
  badge: "YOUR CALL",
  blocked: true,
  summary: "A decision about refunds is open.",
  needs_human: true,
  human_question: "Should a refund include the shipping fee?",
} satisfies Partial<RecordFields>;
