/** What the Gemini API and Vertex AI share: one client library, and one form of request. */
import type { GoogleGenAI, ThinkingLevel } from "@google/genai";
import type { Generated, Request } from "../backend.ts";
import { transport } from "./http.ts";

/** Thinking counts against this cap, and a small one can end with no answer at all. */
const MAX_OUTPUT_TOKENS = 16_384;

/** With an empty `baseUrl` the library works out Google's own host. */
export const httpOptionsFor = (baseUrl: string) => ({ fetch: transport, ...(baseUrl && { baseUrl }) });

/** LOW is the lowest level that Gemini 3 and later all accept. Earlier models and Gemma refuse it. */
const takesLowThinking = (model: string) => !/gemini-[12]\.|gemma/i.test(model);

/** One attempt. The library's own retries stay off, because they ignore both the server's delay and an abort. */
export async function generateContent(
  client: Pick<GoogleGenAI, "models">,
  request: Request,
  signal: AbortSignal,
): Promise<Generated> {
  const response = await client.models.generateContent({
    model: request.model,
    contents: request.prompt,
    config: {
      systemInstruction: request.instructions,
      responseMimeType: "application/json",
      responseJsonSchema: request.schema,
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      automaticContinuation: false,
      abortSignal: signal,
      ...(takesLowThinking(request.model) && { thinkingConfig: { thinkingLevel: "LOW" as ThinkingLevel } }),
    },
  });
  const parts = response.candidates?.[0]?.content?.parts ?? [];
  const ending = response.promptFeedback?.blockReason ?? response.candidates?.[0]?.finishReason ?? "no candidate";
  const usage = response.usageMetadata;
  return {
    // `response.text` would warn on the console of any part that is not text.
    text: parts.map(({ text, thought }) => (thought ? "" : text)).join(""),
    cutOff: ending === "STOP" ? null : ending,
    tokensIn: usage?.promptTokenCount ?? 0,
    tokensOut: (usage?.candidatesTokenCount ?? 0) + (usage?.thoughtsTokenCount ?? 0),
  };
}
