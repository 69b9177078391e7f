import * as z from "zod/mini";
import { parseConfig } from "../../src/base/settings/config-file.ts";
import { resolveSettings } from "../../src/base/settings/load.ts";
import { openStore } from "../../src/base/storage/store.ts";
import { openReviewer } from "../../src/models/open-reviewer.ts";
import { NOTHING_FOUND, startGemini, TEST_KEY } from "../helpers/gemini.ts";

/** The stand-ins take it for the closing question, by its field `actions`. */
const schema = z.object({ actions: z.array(z.object({ quote: z.string() })) });
export const EMPTY_ANSWER = { actions: NOTHING_FOUND.closing.actions };

/** A real client library against a stand-in. Each `ask` is a new hook over the same store. Declare it with `using`. */
export function asking(answer = undefined, { server = startGemini(), env = {}, key = TEST_KEY } = {}) {
  server.script.any = answer;
  const store = openStore(null);
  const chosen = resolveSettings({ ...server.env, ...env }, parseConfig("")).settings;
  async function ask(prompt = "Done.", { settings = {}, ...options } = {}) {
    const deadline = Date.now() + 90_000;
    const reviewer = openReviewer({
      key,
      store,
      urgency: "stop",
      deadline,
      settings: { ...chosen, ...settings },
      ...options,
    });
    const reply = await reviewer.ask({ kind: "closing", instructions: "List the actions.", prompt, schema });
    return { ...reply, ...reviewer.usage() };
  }
  return { ...server, ask };
}
