import { existsSync } from "node:fs";
import { closingMessage } from "./read-tail.ts";

/** The interactive client writes its transcript about a tenth of a second behind the hook. */
const LAG_WAIT_MS = 500;
/** In a session's first turn that can be the whole file. One that is still absent after this is not being kept. */
const FIRST_WRITE_MS = 200;
const LAG_POLL_MS = 10;

/** Whether the transcript has caught up with the end of the agent's reply. Only an interactive client is late to make it. */
export async function waitForTranscript(path: string, closing: string, isInteractive: boolean): Promise<boolean> {
  if (path === "" || closing.trim() === "") return true;
  for (const startedAt = performance.now(); performance.now() < startedAt + LAG_WAIT_MS; await Bun.sleep(LAG_POLL_MS)) {
    if (closingMessage(path)?.trim() === closing.trim()) return true;
    if (!existsSync(path) && (!isInteractive || performance.now() > startedAt + FIRST_WRITE_MS)) return false;
  }
  // A client may word the two copies of the message differently.
  return closingMessage(path) !== null;
}
