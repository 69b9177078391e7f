import { APIError, OpenAI } from "openai";
import type { Backend, Connection, Generated, Request, SortedError } from "../backend.ts";
import { mayBeContextSize, wasCutShort } from "./cut-prompt.ts";
import { sortRefusal, sortThrown, tooLong, transport, withoutVariables } from "./http.ts";

/** A reasoning model's thinking counts against this cap. vLLM refuses a cap that does not fit beside the prompt. */
const MAX_OUTPUT_TOKENS = 8192;

/** The library insists on a key, so a server that needs none gets a placeholder whose header is then left out. */
const clientFor = ({ key, settings }: Connection) =>
  withoutVariables(
    /^OPENAI_/,
    () =>
      new OpenAI({
        baseURL: settings.base_url,
        apiKey: key ?? "none",
        ...(key === null && { defaultHeaders: { Authorization: null } }),
        fetch: transport,
        maxRetries: 0,
        logLevel: "off",
      }),
  );

export function chatRequest({ model, instructions, prompt, schema }: Request, baseUrl: string) {
  const host = URL.parse(baseUrl)?.hostname;
  // A local server enforces the schema as a grammar, and never shows the model its descriptions.
  const system = `${instructions}\n\nAnswer with one JSON object that fits this schema:\n${JSON.stringify(schema)}`;
  return {
    model,
    stream: false as const,
    messages: [
      { role: "system" as const, content: system },
      { role: "user" as const, content: prompt },
    ],
    response_format: {
      type: "json_schema" as const,
      json_schema: { name: "answer", strict: true, schema: closed(schema) },
    },
    // OpenAI's reasoning models refuse the older name, and Ollama does not know the newer one.
    [host === "api.openai.com" ? "max_completion_tokens" : "max_tokens"]: MAX_OUTPUT_TOKENS,
    // OpenRouter must pick a provider that honours the schema, and must not drop the middle of a long prompt.
    ...(host === "openrouter.ai" && {
      provider: { require_parameters: true },
      plugins: [{ id: "context-compression", enabled: false }],
    }),
  };
}

/** Strict mode wants every object to rule out further fields. */
const closed = (schema: object): Record<string, unknown> =>
  JSON.parse(JSON.stringify(schema), (_, node) =>
    node?.type === "object" ? { ...node, additionalProperties: false } : node,
  );

async function complete(
  connection: Connection,
  request: Request,
  signal: AbortSignal,
): Promise<Generated | SortedError> {
  const { completions } = clientFor(connection).chat;
  const body = chatRequest(request, connection.settings.base_url);
  const reply = await completions.create(body, { signal });
  // OpenRouter reports a provider's failure inside a reply of status 200.
  const { error } = reply as { error?: { code?: unknown } };
  if (error) throw new APIError(Number(error.code) || 502, error, undefined, undefined);
  const tokensIn = reply.usage?.prompt_tokens ?? 0;
  /** A server that reads no more of a longer prompt has cut both. */
  async function readsNoMore(): Promise<boolean> {
    const longer = { ...request, prompt: `${request.prompt}\n\nThat is the whole request.` };
    const { usage } = await completions.create(chatRequest(longer, connection.settings.base_url), { signal });
    return usage?.prompt_tokens === tokensIn;
  }
  const sent = body.messages.map(({ content }) => content).join("\n");
  if (wasCutShort(sent, tokensIn) || (mayBeContextSize(tokensIn) && (await readsNoMore())))
    return tooLong(`it read only ${tokensIn} tokens of it`, connection);
  const [choice] = reply.choices;
  return {
    text: bareJson(choice?.message.content ?? ""),
    cutOff: choice?.finish_reason === "stop" ? null : (choice?.finish_reason ?? "it has no ending"),
    tokensIn,
    tokensOut: reply.usage?.completion_tokens ?? 0,
  };
}

/** Some servers leave a model's thinking, or a Markdown fence, around the answer. */
const bareJson = (content: string) =>
  content
    .replace(/^\s*<think>.*?<\/think>/s, "")
    .trim()
    .replace(/^```(?:json)?(.*)```$/s, "$1");

function sortError(thrown: unknown, model: string, connection: Connection): SortedError {
  if (!(thrown instanceof APIError) || thrown.status === undefined) return sortThrown(thrown, connection);
  const { status, error, code, headers } = thrown;
  const said = thrown.message.replace(/^\d+ /, "");
  const message = code === "insufficient_quota" ? `${code}: ${said}` : said;
  const retryAfterMs = Number(headers?.get("retry-after")) * 1000 || null;
  // Here a bad key is a 401. A 403 is about this one request, such as a prompt that moderation flagged.
  const meant = status === 403 && error !== undefined ? 400 : status;
  const refusal = { status: meant, shownStatus: status, message, isFromApi: error !== undefined, retryAfterMs };
  return sortRefusal(refusal, model, connection);
}

export const openai: Backend = {
  generate: (connection, request, signal) =>
    complete(connection, request, signal).catch((thrown) => sortError(thrown, request.model, connection)),

  listModels: (connection, signal) =>
    clientFor(connection)
      .models.list({ signal })
      .then(({ data }) => data.map(({ id }) => id))
      .catch((thrown) => sortError(thrown, "a model list", connection)),
};
