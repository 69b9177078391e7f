import { GoogleGenAI, ThinkingLevel } from "@google/genai";

export interface Connection {
  key: string;
  baseUrl: string;
}

export interface Request {
  model: string;
  instructions: string;
  prompt: string;
  schema: object;
}

export interface Generated {
  text: string;
  /** Why the answer ended, or why the prompt was refused. Only `STOP` is a whole answer. */
  ending: string;
  tokensIn: number;
  tokensOut: number;
}

/** Thinking counts against this cap, and a small one can end with no answer at all. */
const MAX_OUTPUT_TOKENS = 16_384;

/** With one of these set the SDK prints on stdout, which would cancel a hook's answer, or warns about the key. */
const SDK_VARIABLES = ["GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE", "GOOGLE_API_KEY", "GEMINI_API_KEY"];

/** Pins every default that the environment could otherwise change. */
export function connect({ key, baseUrl }: Connection): GoogleGenAI {
  // Bun would print each request's headers, and the key among them.
  if (process.env.BUN_CONFIG_VERBOSE_FETCH) process.env.BUN_CONFIG_VERBOSE_FETCH = "0";
  const hidden = SDK_VARIABLES.flatMap((name) => (name in process.env ? [[name, process.env[name]]] : []));
  for (const name of SDK_VARIABLES) delete process.env[name];
  try {
    return new GoogleGenAI({ apiKey: key, vertexai: false, apiVersion: "v1beta", httpOptions: { baseUrl } });
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden));
  }
}

/** One attempt. Retries and the deadline are the caller's, because the SDK's own ignore both the server and an abort. */
export async function callModel(connection: Connection, request: Request, signal: AbortSignal): Promise<Generated> {
  const response = await connect(connection).models.generateContent({
    model: request.model,
    contents: request.prompt,
    config: {
      systemInstruction: request.instructions,
      responseMimeType: "application/json",
      responseJsonSchema: request.schema,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      automaticContinuation: false,
      abortSignal: signal,
      // LOW is the lowest level that every current model accepts. Those before Gemini 3 refuse any level.
      ...(!/gemini-[12]\./.test(request.model) && { thinkingConfig: { thinkingLevel: ThinkingLevel.LOW } }),
    },
  });
  const parts = response.candidates?.[0]?.content?.parts ?? [];
  const usage = response.usageMetadata;
  return {
    // `response.text` would warn on the console of any part that is not text.
    text: parts.map(({ text, thought }) => (thought ? "" : text)).join(""),
    ending: response.promptFeedback?.blockReason ?? response.candidates?.[0]?.finishReason ?? "no candidate",
    tokensIn: usage?.promptTokenCount ?? 0,
    tokensOut: (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0),
  };
}
