/** A scripted stand-in for the Anthropic Messages API: assistant turns in, recorded requests out. */

export type Block =
  | { type: "text"; text: string }
  | { type: "thinking"; thinking: string }
  | { type: "tool_use"; name: string; input: Record<string, unknown> };

export interface Usage {
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  output_tokens: number;
}

export interface Turn {
  content: Block[];
  /** The client derives context pressure, and so auto-compaction, from these numbers. */
  usage?: Partial<Usage>;
  delayMs?: number;
  /** Answer with this HTTP error instead of a message. */
  error?: { status: number; message: string };
}

export interface Script {
  /** Replies for the main conversation, one per request, in order. */
  turns: Turn[];
  /** Replies for subagents, keyed by a marker that occurs in the subagent's prompt. */
  subagents?: Record<string, Turn[]>;
  /** The reply to a client that was started with `--json-schema`, given that schema. */
  structured?: (schema: object) => Turn;
}

export interface RequestBlock {
  type: string;
  text?: string;
  content?: string | RequestBlock[];
  is_error?: boolean;
}

export interface Message {
  role: string;
  content: string | RequestBlock[];
}

export interface MessagesBody {
  model: string;
  stream?: boolean;
  messages: Message[];
  tools?: { name: string; input_schema: object }[];
}

export interface SeenRequest {
  /** "side" covers the client's own errands, such as titles; they consume no scripted turn. */
  lane: "main" | "subagent" | "structured" | "compact" | "side";
  body: MessagesBody;
}

export interface MockAnthropic {
  url: string;
  requests: SeenRequest[];
  stop(): Promise<void>;
}

export const SCRIPT_EXHAUSTED = "[script exhausted]";

export const say = (text: string): Turn => ({ content: [{ type: "text", text }] });

export const call = (name: string, input: Record<string, unknown>): Turn => ({
  content: [{ type: "tool_use", name, input }],
});

/** All text in a message, tool results included. */
export function textOf(content: Message["content"] | undefined): string {
  if (typeof content === "string") return content;
  return (content ?? []).map((block) => block.text ?? textOf(block.content)).join("\n");
}

/** What the model was told since it last spoke. Hook feedback lands here, in user or system messages. */
export function newText({ body }: Pick<SeenRequest, "body">): string {
  const start = body.messages.findLastIndex((message) => message.role === "assistant") + 1;
  return body.messages
    .slice(start)
    .map((message) => textOf(message.content))
    .join("\n");
}

export function startMockAnthropic(script: Script): MockAnthropic {
  const requests: SeenRequest[] = [];
  const main = [...script.turns];
  const subagents = Object.entries(script.subagents ?? {}).map(([marker, turns]) => ({ marker, turns: [...turns] }));

  function route(body: MessagesBody): [SeenRequest["lane"], Turn | undefined] {
    // Compaction is recognisable only by its prompt's wording, which can change between client versions.
    if (newText({ body }).includes("<summary> block")) {
      return ["compact", say("<summary>Mock summary of the conversation.</summary>")];
    }
    if (!body.tools?.length) return ["side", say("ok")];
    const schema = body.tools.find(({ name }) => name === "StructuredOutput")?.input_schema;
    if (schema && script.structured) return ["structured", script.structured(schema)];
    const opening = textOf(body.messages[0]?.content);
    const subagent = subagents.find(({ marker }) => opening.includes(marker));
    return subagent ? ["subagent", subagent.turns.shift()] : ["main", main.shift()];
  }

  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    idleTimeout: 0,
    async fetch(request) {
      const { pathname } = new URL(request.url);
      if (pathname === "/v1/messages/count_tokens") return Response.json({ input_tokens: 100 });
      if (pathname !== "/v1/messages") return apiError(404, "not mocked");
      const body = (await request.json()) as MessagesBody;
      const [lane, turn = say(SCRIPT_EXHAUSTED)] = route(body);
      requests.push({ lane, body });
      if (turn.delayMs) await Bun.sleep(turn.delayMs);
      return turn.error ? apiError(turn.error.status, turn.error.message) : reply(body, turn);
    },
  });
  return { url: server.url.origin, requests, stop: () => server.stop(true) };
}

const newId = (prefix: string) => `${prefix}_${crypto.randomUUID().replaceAll("-", "").slice(0, 24)}`;

function apiError(status: number, message: string): Response {
  return Response.json({ type: "error", error: { type: "invalid_request_error", message } }, { status });
}

function reply(body: MessagesBody, turn: Turn): Response {
  const usage: Usage = {
    input_tokens: 10,
    cache_creation_input_tokens: 200,
    cache_read_input_tokens: 3000,
    output_tokens: 40,
    ...turn.usage,
  };
  const stop_reason = turn.content.some((block) => block.type === "tool_use") ? "tool_use" : "end_turn";
  const message = { id: newId("msg"), type: "message", role: "assistant", model: body.model, stop_sequence: null };
  if (!body.stream) {
    const content = turn.content.map((block) => (block.type === "tool_use" ? { ...block, id: newId("toolu") } : block));
    return Response.json({ ...message, content, stop_reason, usage });
  }
  const events = [
    {
      type: "message_start",
      message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    ...turn.content.flatMap((block, index) => {
      const [content_block, ...deltas] = streamed(block);
      return [
        { type: "content_block_start", index, content_block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ];
    }),
    {
      type: "message_delta",
      delta: { stop_reason, stop_sequence: null },
      usage: { output_tokens: usage.output_tokens },
    },
    { type: "message_stop" },
  ];
  const sse = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  return new Response(sse, { headers: { "content-type": "text/event-stream" } });
}

/** A block's empty opening form, followed by its deltas. */
function streamed(block: Block): object[] {
  switch (block.type) {
    case "text":
      return [
        { type: "text", text: "" },
        { type: "text_delta", text: block.text },
      ];
    case "thinking":
      return [
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking: block.thinking },
        { type: "signature_delta", signature: "mock" },
      ];
    case "tool_use":
      return [
        { type: "tool_use", id: newId("toolu"), name: block.name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
      ];
  }
}
