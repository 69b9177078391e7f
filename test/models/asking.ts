import { DEFAULT_SETTINGS } from "../../src/base/settings/table.ts";
import { openStore } from "../../src/base/storage/store.ts";
import { openGemini } from "../../src/models/open-gemini.ts";
import { closingQuestion } from "../../src/review/message/closing-question.ts";
import { startGemini, TEST_KEY } from "../helpers/gemini.ts";

/** The real SDK against a stand-in. Each `ask` is a new hook over the same store. Declare it with `using`. */
export function asking(answer = undefined) {
  const server = startGemini({ any: answer });
  const store = openStore(null);
  async function ask(message = "Done.", { settings = {}, ...options } = {}) {
    const gemini = openGemini({
      key: TEST_KEY,
      store,
      urgency: "stop",
      deadline: Date.now() + 90_000,
      settings: { ...DEFAULT_SETTINGS, base_url: server.env.OVERSEER_BASE_URL, ...settings },
      ...options,
    });
    const reply = await gemini.ask(closingQuestion(message, { earlier: [], thisTurn: [] }));
    return { ...reply, ...gemini.usage() };
  }
  return { ...server, ask };
}
