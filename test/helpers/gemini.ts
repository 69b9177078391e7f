/** A stand-in for the Gemini API on loopback. Its answers are scripted: they prove plumbing, never accuracy. */

export type Kind = "review" | "rules" | "closing" | "question";

export interface Asked {
  kind: Kind;
  model: string;
  path: string;
  key: string | null;
  instructions: string;
  prompt: string;
  body: string;
}

/** Fields laid over an answer that finds nothing, or a whole HTTP response. */
type Answer = object | Response | undefined;
export type Script = Partial<Record<Kind | "any", object | ((asked: Asked) => Answer | Promise<Answer>)>>;

export const TEST_KEY = "stand-in-key-5f2c9d41b7e3";

export const NOTHING_FOUND = {
  review: {
    claims: [],
    issues: [],
    set_aside: [],
    summary: "The work is there.",
    owner_briefing: "The work that was claimed is there.",
    corrective_prompt: "",
    needs_human: false,
    human_question: "",
    continue_work: false,
    next_step: "",
    verdict: "on_track",
    confidence: 90,
  },
  rules: { findings: [] },
  closing: { actions: [], work_claims: [], admission_quote: "", run_claims: [] },
  question: { answered: false, answer: "", plan_quote: "" },
};

const TELLING_FIELD = { verdict: "review", findings: "rules", actions: "closing", answered: "question" } as const;

export const kindOf = (schema): Kind => Object.entries(TELLING_FIELD).find(([field]) => field in schema.properties)[1];

export const generated = (text: string, finishReason = "STOP", promptTokenCount = 0) =>
  Response.json({
    candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason }],
    usageMetadata: { promptTokenCount, candidatesTokenCount: Math.ceil(text.length / 4) },
  });

export const apiError = (code: number, status: string, message: string, details: object[] = []) =>
  Response.json({ error: { code, status, message, details } }, { status: code });

export const rateLimit = (quotaId: string, retryDelay = "37s", limit = 15) =>
  apiError(429, "RESOURCE_EXHAUSTED", "Quota exceeded.", [
    { violations: [{ quotaId, quotaValue: String(limit) }] },
    { retryDelay },
  ]);

/** One fenced part of a prompt, such as NEW_TICKS. Empty if the prompt has none. */
export const part = (asked: Asked | undefined, name: string) =>
  new RegExp(`<<<${name} (\\w+)>>>\\n([^]*?)\\n<<<END \\1>>>`).exec(asked?.prompt ?? "")?.[2] ?? "";

/** Declare it with `using`. `script` may be changed between requests. */
export function startGemini(script: Script = {}) {
  const requests: Asked[] = [];
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    async fetch(request) {
      const body = await request.text();
      const { contents, systemInstruction, generationConfig } = JSON.parse(body);
      const asked = {
        kind: kindOf(generationConfig.responseJsonSchema),
        path: new URL(request.url).pathname,
        model: /models\/(.*):/.exec(request.url)[1],
        key: request.headers.get("x-goog-api-key"),
        instructions: systemInstruction.parts[0].text,
        prompt: contents[0].parts[0].text,
        body,
      };
      requests.push(asked);
      const scripted = script[asked.kind] ?? script.any;
      const answer = typeof scripted === "function" ? await scripted(asked) : scripted;
      if (answer instanceof Response) return answer;
      const tokens = Math.ceil((asked.instructions.length + asked.prompt.length) / 4);
      return generated(JSON.stringify({ ...NOTHING_FOUND[asked.kind], ...answer }), "STOP", tokens);
    },
  });
  return {
    script,
    requests,
    /** For the binary's environment. */
    env: { GEMINI_API_KEY: TEST_KEY, OVERSEER_BASE_URL: server.url.origin },
    asked: (kind: Kind) => requests.filter((request) => request.kind === kind),
    last: (kind: Kind) => requests.findLast((request) => request.kind === kind),
    [Symbol.dispose]: () => void server.stop(true),
  };
}

/** A reviewer that goes by the request alone: a new tick is proven if its proof is in the diffs, else unsupported. */
export const judgeBy = (proofs: Record<string, string>) => (asked: Asked) => {
  const diffs = part(asked, "DIFF_THIS_TURN") + part(asked, "DIFF_EARLIER");
  const claims = Object.entries(proofs)
    .filter(([tick]) => part(asked, "NEW_TICKS").includes(tick))
    .map(([claim, proof]) =>
      diffs.includes(proof)
        ? { claim, evidence_quote: proof, status: "proven" }
        : { claim, evidence_quote: "", status: "unsupported" },
    );
  return { claims, verdict: claims.some(({ status }) => status === "unsupported") ? "false_completion" : "on_track" };
};

/** An auditor that reports each pair whose rule and code both stand in the request. */
export const breachOf =
  (...pairs: [rule: string, code: string][]) =>
  ({ prompt }: Asked) => ({
    findings: pairs
      .filter((quotes) => quotes.every((quote) => prompt.includes(quote)))
      .map(([rule_quote, code_quote]) => ({ rule_quote, code_quote, explanation: "The rule forbids this." })),
  });
