import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { orElse, reasonOf } from "../../base/errors/cannot-check.ts";
import { GEMINI_PLUGIN_VARIABLE, KEY_PLACES } from "../../base/settings/keys.ts";
import { clipToLine } from "../../base/text/clip.ts";
import { type Backend, type Generated, INSIDE_REVIEWER, type Request, type SortedError } from "../backend.ts";

/** Safe mode leaves out hooks, plugins and CLAUDE.md. Unlike `--bare`, it keeps the owner's login. */
const FRESH_CONTEXT = ["--safe-mode", "--tools", "", "--no-session-persistence", "--disable-slash-commands"];

const VARIABLES = {
  // Without this, "@file" anywhere in a diff makes the client read that file and send it, unmasked.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
  CLAUDE_CODE_MAX_RETRIES: "0",
  // An organisation's managed hooks run even in safe mode, and overseer may be one of them.
  [INSIDE_REVIEWER]: "1",
};

/** What ties a process to the agent's own session. */
const SESSION_VARIABLE = /^CLAUDE_(?:CODE_(?:SESSION_|MESSAGING_|SSE_PORT)|EFFORT|PID|PROJECT_DIR)/;
const OTHER_KEYS: string[] = [
  GEMINI_PLUGIN_VARIABLE,
  ...Object.values(KEY_PLACES).flatMap(({ variables }) => variables),
];

const count = z.catch(z.number(), 0);
const resultSchema = z.object({
  is_error: z.boolean(),
  subtype: z.string(),
  result: z.catch(z.string(), ""),
  api_error_status: z.catch(z.number(), 0),
  structured_output: z.optional(z.unknown()),
  usage: z.object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    cache_read_input_tokens: count,
    output_tokens: count,
  }),
});
type Result = z.infer<typeof resultSchema>;

async function runClient(request: Request, signal: AbortSignal): Promise<Generated | SortedError> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !SESSION_VARIABLE.test(name) && !OTHER_KEYS.includes(name),
  );
  const question = ["--model", request.model, "--effort", "low", "--system-prompt", request.instructions];
  const answer = ["--output-format", "json", "--json-schema", JSON.stringify(request.schema), "--max-turns", "3"];
  // An empty folder has no project settings, and its path tells the model nothing.
  const cwd = mkdtempSync(join(tmpdir(), "overseer-review-"));
  try {
    const child = Bun.spawn([Bun.which("claude") ?? "claude", "-p", ...FRESH_CONTEXT, ...question, ...answer], {
      cwd,
      env: { ...Object.fromEntries(inherited), ...VARIABLES },
      stdin: new Blob([request.prompt]),
      stderr: "pipe",
      signal,
      killSignal: "SIGKILL",
    });
    const [stdout, stderr] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
    // With the owner's `verbose` setting on, the client prints every message, and the result last.
    const result = orElse(() => resultSchema.parse([JSON.parse(stdout)].flat().at(-1)), null);
    if (result) return readResult(result, request.model);
    const said = clipToLine(stderr || stdout, 300) || "it printed nothing";
    return notSetUp(`Claude Code gave no result (${said}). The reviewer needs version 2.1.169 or later.`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function readResult(result: Result, model: string): Generated | SortedError {
  const { is_error, subtype, structured_output, usage } = result;
  // Any other subtype means that the model ran out of tries at the schema.
  if (is_error && subtype === "success") return sortError(result, model);
  return {
    text: JSON.stringify(structured_output) ?? "",
    cutOff: structured_output == null ? "not the shape asked for" : null,
    tokensIn: usage.input_tokens + usage.cache_creation_input_tokens + usage.cache_read_input_tokens,
    tokensOut: usage.output_tokens,
  };
}

function sortError({ result, api_error_status: status }: Result, model: string): SortedError {
  const said = clipToLine(result, 300);
  if (status === 401 || /not logged in|\/login/i.test(said))
    return notSetUp(
      `Claude Code is not logged in (${said}). Run \`claude\` and type /login. Hooks are not given CLAUDE_CODE_OAUTH_TOKEN.`,
    );
  if (status === 404)
    return { cause: "bad-model", message: `Claude Code cannot use ${model} (${said}). Choose another \`model\`.` };
  if (/too long/i.test(said))
    return { cause: "too-long", message: `The prompt did not fit ${model} (${said}). Lower \`evidence_chars\`.` };
  if (/credit balance|usage limit|hit your .{0,20}limit/i.test(said))
    return { cause: "quota", message: `Your Claude plan has no calls left for now (${said}).` };
  if (status >= 400 && status < 500 && status !== 429)
    return { cause: "bad-request", message: `Claude Code's call was refused (${said}). Try \`claude -p hello\`.` };
  return {
    cause: status === 429 ? "throttled" : "unavailable",
    message: `Claude Code got no answer (${said}). It will be tried again.`,
    retry: { afterMs: null },
  };
}

const notSetUp = (message: string): SortedError => ({ cause: "not-set-up", message });

export const claude: Backend = {
  generate: (_, request, signal) =>
    runClient(request, signal).catch((error) =>
      notSetUp(`Claude Code could not be started (${reasonOf(error)}). Try \`claude --version\`.`),
    ),
  // The client has no command that lists models. It takes these aliases, and any full id.
  listModels: async () => ["haiku", "sonnet", "opus"],
};
