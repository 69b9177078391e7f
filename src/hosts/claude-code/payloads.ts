import * as z from "zod/mini";
import { MESSAGE_CHARS } from "../../base/files/limits.ts";
import type { Env } from "../../base/settings/places.ts";
import { clipMiddle } from "../../base/text/clip.ts";

/** Older and newer clients leave fields out or send null, and neither may cost the owner a review. */
const text = z.catch(z.string(), "");
const bounded = z.overwrite<string>((value) => clipMiddle(value, MESSAGE_CHARS));
const message = text.check(bounded);

const common = {
  session_id: z.string().check(z.minLength(1)),
  cwd: z.string().check(z.minLength(1)),
  transcript_path: text,
};

const event = <Name extends string, Fields extends z.core.$ZodShape>(name: Name, fields: Fields) =>
  z.object({ hook_event_name: z.literal(name), ...common, ...fields });

const askedQuestion = () =>
  z.object({
    question: z.string().check(bounded),
    options: z.catch(z.array(z.object({ label: message, description: message })), []),
  });

const replacement = () => ({ old_string: text, new_string: text, replace_all: z.catch(z.boolean(), false) });

const editInput = () =>
  z.object({
    file_path: text,
    notebook_path: text,
    content: z.optional(z.string()),
    ...replacement(),
    new_source: text,
    edits: z.catch(z.array(z.object(replacement())), []),
  });

const editResponse = () =>
  z.object({ type: text, originalFile: z.catch(z.nullable(z.string()), null), old_source: text });

/** A process serves one event, and building every schema would take a tenth of an unarmed Stop. */
const SCHEMAS = {
  SessionStart: () => event("SessionStart", { source: text }),
  UserPromptSubmit: () => event("UserPromptSubmit", { prompt: text }),
  UserPromptExpansion: () => event("UserPromptExpansion", { command_name: text }),
  PreToolUse: () =>
    event("PreToolUse", {
      tool_name: z.literal("AskUserQuestion"),
      tool_input: z.object({ questions: z.array(askedQuestion()).check(z.minLength(1)) }),
    }),
  PostToolUse: () =>
    event("PostToolUse", {
      tool_name: z.enum(["Write", "Edit", "MultiEdit", "NotebookEdit"]),
      tool_input: editInput(),
      tool_response: z.catch(editResponse(), { type: "", originalFile: null, old_source: "" }),
    }),
  Stop: () =>
    event("Stop", {
      stop_hook_active: z.catch(z.boolean(), false),
      last_assistant_message: message,
      permission_mode: text,
      model: text,
      context_window: z.catch(z.nullable(z.object({ context_window_size: z.number() })), null),
      background_tasks: z.catch(z.array(z.object({ id: text, type: text, status: text })), []),
    }),
  StopFailure: () => event("StopFailure", {}),
  Interrupt: () => event("Interrupt", {}),
  PreCompact: () => event("PreCompact", { trigger: text }),
  Notification: () => event("Notification", { message, notification_type: text }),
};

export type Payload = z.infer<ReturnType<(typeof SCHEMAS)[keyof typeof SCHEMAS]>>;
export type PayloadOf<Name extends Payload["hook_event_name"]> = Payload & { hook_event_name: Name };
export type AskedQuestion = z.infer<ReturnType<typeof askedQuestion>>;

/** Null for anything that is not an event overseer handles. */
export function parsePayload(value: unknown): Payload | null {
  const name = (value as Partial<Payload> | null)?.hook_event_name;
  return typeof name === "string" && Object.hasOwn(SCHEMAS, name)
    ? (SCHEMAS[name]().safeParse(value).data ?? null)
    : null;
}

/** The client submits a prompt of its own when background work ends. */
export const isMachineMade = (prompt: string): boolean => prompt.trimStart().startsWith("<task-notification>");

/** Whether such a prompt is about a task that was stopped from outside, by a signal or through the client. */
export const reportsKilledTask = (prompt: string): boolean =>
  /<status>(?:killed|stopped)<|\bexit code (?:130|137|143)\)?<\/summary>/.test(prompt);

/** False under `claude -p`, where nobody can answer a question. */
export const isAttended = (env: Env): boolean =>
  env.CLAUDE_CODE_SESSION_ATTENDED
    ? env.CLAUDE_CODE_SESSION_ATTENDED !== "0"
    : env.CLAUDE_CODE_ENTRYPOINT !== "sdk-cli";
