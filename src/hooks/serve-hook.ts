import { orElse, reasonOf } from "../base/errors/cannot-check.ts";
import { megabytes, PAYLOAD_BYTES } from "../base/files/limits.ts";
import { EVENTS, glanceAt } from "../hosts/claude-code/events.ts";
import { type HookOutput, tellOwner } from "../hosts/claude-code/hook-output.ts";
import { INSIDE_REVIEWER } from "../models/backend.ts";
import { mayBeArmed } from "../session/arming/may-be-armed.ts";

/** Shares of an event's timeout: for the model's calls, and until the hook gives up of its own accord. */
const CALLS_SHARE = 0.75;
const GIVE_UP_SHARE = 0.9;
const PAYLOAD_WAIT_MS = 20_000;
/** Each piece of a large payload could end in a brace, and each try parses all that has come. */
const MOST_EARLY_TRIES = 8;
const [SPACE, CLOSING_BRACE] = [0x20, 0x7d];

/** In an unarmed repository every other event ends here, before any package is loaded. */
const SERVED_UNARMED = new Set(["SessionStart", "UserPromptExpansion", "Stop", "Notification"]);

/** Reads one payload, prints at most one JSON object and exits 0, whatever happens. */
export async function serveHook(): Promise<never> {
  const { promise: outcome, resolve: finish } = Promise.withResolvers<HookOutput>();
  const fail = (error: unknown) => finish(tellOwner([`Nothing was checked: ${reasonOf(error)}`]));
  process.on("uncaughtException", fail).on("unhandledRejection", fail);
  let timer = setTimeout(finish, PAYLOAD_WAIT_MS, {});
  const giveUpAfter = (ms: number) => {
    clearTimeout(timer);
    timer = setTimeout(fail, ms - performance.now(), `the hook did not finish within ${ms / 1000} seconds.`);
  };
  answer(giveUpAfter).then(finish, fail);

  const output = await outcome;
  if (Object.keys(output).length > 0) await Bun.write(Bun.stdout, JSON.stringify(output)).catch(() => {});
  process.exit(0);
}

async function answer(giveUpAfter: (ms: number) => void): Promise<HookOutput> {
  const { raw, value } = await readPayload();
  const glance = glanceAt(value);
  if (glance === null || process.env[INSIDE_REVIEWER]) return {};
  const { event, cwd } = glance;
  const needsMarker = !SERVED_UNARMED.has(event);
  if (needsMarker && !(await mayBeArmed(cwd))) return {};
  const project = (await import("../session/arming/project.ts")).findProject(cwd);
  if (needsMarker && project.marker === null) return {};

  const timeoutMs = EVENTS[event].timeout * 1000;
  const startedAt = performance.timeOrigin;
  giveUpAfter(GIVE_UP_SHARE * timeoutMs);
  const headStart =
    event === "UserPromptSubmit"
      ? (await import("../evidence/git/worktree/begin-scan.ts")).giveHeadStart(project.root, process.env)
      : undefined;
  const { dispatch } = await import("./dispatch.ts");
  return dispatch(raw, value, {
    project,
    env: process.env,
    startedAt,
    headStart,
    extendBy: (ms) => giveUpAfter(GIVE_UP_SHARE * timeoutMs + ms),
    deadline: Math.round(startedAt + CALLS_SHARE * timeoutMs),
  });
}

/** It is taken as soon as it is whole JSON, since a client may be slow to close the pipe. */
async function readPayload(): Promise<{ raw: string; value: unknown }> {
  // A loop with `for await` would cancel the stream on leaving, which takes longer than reading it.
  const reader = Bun.stdin.stream().getReader();
  const chunks: Uint8Array[] = [];
  let [bytes, tries] = [0, 0];
  const parsed = () => {
    const raw = Buffer.concat(chunks).toString().trim();
    return { raw, value: orElse(() => JSON.parse(raw), null) };
  };
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes += read.value.length;
    if (bytes > PAYLOAD_BYTES) throw new Error(`the payload is over the limit of ${megabytes(PAYLOAD_BYTES)}.`);
    chunks.push(read.value);
    const mayBeWhole = read.value.findLast((byte) => byte > SPACE) === CLOSING_BRACE;
    const payload = mayBeWhole && tries++ < MOST_EARLY_TRIES ? parsed() : null;
    if (payload?.value) return payload;
  }
  return parsed();
}
