/** A stand-in for an OpenAI-compatible server on loopback. Its answers are scripted, as those of gemini.ts are. */
import { kindOf, NOTHING_FOUND, type Script } from "./gemini.ts";

export const LOCAL_MODEL = "hf.co/team/coder-7b:Q4_K_M";

export const completion = (content: string | null, { finish_reason = "stop", prompt_tokens = 0 } = {}) =>
  Response.json({
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason }],
    usage: { prompt_tokens, completion_tokens: 7 },
  });

/** Declare it with `using`. Past `contextTokens` it reads half a context and says nothing, as Ollama does. */
export function startOpenAiServer(script: Script = {}, { contextTokens = 128_000 } = {}) {
  const requests = [];
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const path = new URL(request.url).pathname;
      if (path === "/v1/models") return Response.json({ object: "list", data: [{ id: LOCAL_MODEL }] });
      if (path !== "/v1/chat/completions") return new Response("404 page not found", { status: 404 });
      const body = await request.text();
      const { model, messages, response_format } = JSON.parse(body);
      const [instructions, prompt] = messages.map(({ content }) => content);
      const kind = kindOf(response_format.json_schema.schema);
      const headers = request.headers.toJSON();
      const asked = { kind, model, path, key: headers.authorization ?? null, headers, instructions, prompt, body };
      requests.push(asked);
      const scripted = script[kind] ?? script.any;
      const answer = typeof scripted === "function" ? await scripted(asked) : scripted;
      if (answer instanceof Response) return answer;
      const tokens = Math.ceil((instructions.length + prompt.length) / 4);
      const prompt_tokens = tokens > contextTokens ? contextTokens / 2 + 2 : tokens;
      return completion(JSON.stringify({ ...NOTHING_FOUND[kind], ...answer }), { prompt_tokens });
    },
  });
  const url = `${server.url.origin}/v1`;
  return {
    script,
    requests,
    url,
    /** For the binary's environment. */
    env: { OVERSEER_REVIEWER: "openai", OVERSEER_BASE_URL: url, OVERSEER_MODEL: LOCAL_MODEL },
    [Symbol.dispose]: () => void server.stop(true),
  };
}
