import { setTimeout as sleep } from "node:timers/promises";
import { closingMessage } from "./read-tail.ts";

/** The interactive client writes its transcript about a tenth of a second behind the hook. */
const LAG_WAIT_MS = 500;
const LAG_POLL_MS = 25;

/** Whether the transcript has caught up with the end of the agent's reply. */
export async function waitForTranscript(path: string, closing: string): Promise<boolean> {
  if (path === "" || closing.trim() === "") return true;
  for (let waited = 0; waited < LAG_WAIT_MS; waited += LAG_POLL_MS) {
    if (closingMessage(path)?.trim() === closing.trim()) return true;
    await sleep(LAG_POLL_MS);
  }
  // A client may word the two copies of the message differently.
  return closingMessage(path) !== null;
}
