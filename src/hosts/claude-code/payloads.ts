import * as z from "zod/mini";
import { MESSAGE_CHARS } from "../../base/files/limits.ts";
import { clipMiddle } from "../../base/text/clip.ts";
import { SHELL_TOOLS } from "./events.ts";

/** Older and newer clients leave fields out or send null, and neither may cost the owner a review. */
const text = z.catch(z.string(), "");
const bounded = z.overwrite<string>((value) => clipMiddle(value, MESSAGE_CHARS));
const message = text.check(bounded);

const common = z.object({
  session_id: z.string().check(z.minLength(1)),
  cwd: z.string().check(z.minLength(1)),
  transcript_path: text,
});

/** Checks an event's own fields, and gives them under overseer's names. Null if they do not fit. */
function read<Shape extends z.core.$ZodShape, Named>(
  value: unknown,
  shape: Shape,
  name: (fields: z.output<z.ZodMiniObject<Shape>>) => Named,
): Named | null {
  const { data } = z.object(shape).safeParse(value);
  return data ? name(data) : null;
}

const askedQuestion = () =>
  z.object({
    question: z.string().check(bounded),
    options: z.catch(z.array(z.object({ label: message, description: message })), []),
  });

const replacement = () => ({ old_string: text, new_string: text, replace_all: z.catch(z.boolean(), false) });

const editFields = () => ({
  tool_name: z.enum(["Write", "Edit", "MultiEdit", "NotebookEdit"]),
  tool_input: z.object({
    file_path: text,
    notebook_path: text,
    content: z.optional(z.string()),
    ...replacement(),
    new_source: text,
    edits: z.catch(z.array(z.object(replacement())), []),
  }),
  tool_response: z.catch(
    z.object({ type: text, originalFile: z.catch(z.nullable(z.string()), null), old_source: text }),
    {
      type: "",
      originalFile: null,
      old_source: "",
    },
  ),
});

const stopFields = () => ({
  stop_hook_active: z.catch(z.boolean(), false),
  last_assistant_message: message,
  permission_mode: text,
  model: text,
  context_window: z.catch(z.nullable(z.object({ context_window_size: z.number() })), null),
  background_tasks: z.catch(z.array(z.object({ id: text, type: text, status: text })), []),
  session_crons: z.catch(z.array(z.object({ id: text, prompt: text })), []),
});

/** A process serves one event, and building every schema would take a tenth of an unarmed Stop. */
const READERS = {
  SessionStart: (value) =>
    read(value, { source: text }, ({ source }) => ({
      isAfterCompaction: source === "compact",
      isCleared: source === "clear",
    })),
  UserPromptSubmit: (value) => read(value, { prompt: text }, ({ prompt }) => ({ prompt })),
  UserPromptExpansion: (value) =>
    read(value, { command_name: text, command_args: text }, (fields) => ({
      commandName: fields.command_name,
      commandArguments: fields.command_args,
    })),
  PreToolUse: (value) =>
    read(
      value,
      {
        tool_name: z.literal("AskUserQuestion"),
        tool_input: z.object({ questions: z.array(askedQuestion()).check(z.minLength(1)) }),
      },
      ({ tool_input }) => tool_input,
    ),
  PostToolUse: (value) =>
    read(value, editFields(), (edit) => ({ file: edit.tool_input.file_path || edit.tool_input.notebook_path, edit })) ??
    read(
      value,
      { tool_name: z.enum(SHELL_TOOLS), tool_input: z.object({ command: message }) },
      ({ tool_input }) => tool_input,
    ),
  Stop: (value) =>
    read(value, stopFields(), (fields) => ({
      /** Some hook has blocked an earlier Stop of this turn. */
      isAfterBlock: fields.stop_hook_active,
      closing: fields.last_assistant_message,
      isPlanMode: fields.permission_mode === "plan",
      model: fields.model,
      modelWindow: fields.context_window?.context_window_size ?? null,
      backgroundTasks: fields.background_tasks,
      wakeUps: fields.session_crons,
    })),
  StopFailure: () => ({}),
  Interrupt: () => ({}),
  PreCompact: (value) => read(value, { trigger: text }, ({ trigger }) => ({ trigger })),
  Notification: (value) =>
    read(value, { message, notification_type: text }, ({ message, notification_type: type }) => ({
      message,
      isIdle: type === "idle_prompt",
      // These follow something that the owner has just done.
      needsNobody: ["auth_success", "elicitation_complete", "elicitation_response"].includes(type),
    })),
} satisfies Record<string, (value: unknown) => object | null>;

type Readers = typeof READERS;

export type PayloadOf<Name extends keyof Readers> = Name extends unknown
  ? { event: Name; sessionId: string; cwd: string; transcriptPath: string } & NonNullable<ReturnType<Readers[Name]>>
  : never;
export type Payload = PayloadOf<keyof Readers>;

/** Null for anything that is not an event overseer handles. */
export function parsePayload(value: unknown): Payload | null {
  const event = (value as { hook_event_name?: unknown } | null)?.hook_event_name;
  if (typeof event !== "string" || !Object.hasOwn(READERS, event)) return null;
  const { data } = common.safeParse(value);
  const own = data && READERS[event as keyof Readers](value);
  if (!data || !own) return null;
  return { event, sessionId: data.session_id, cwd: data.cwd, transcriptPath: data.transcript_path, ...own } as Payload;
}
