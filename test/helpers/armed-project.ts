import { startGemini } from "./gemini.ts";
import { armRepository, PLAN, startSession } from "./session.ts";
import { createWorkspace } from "./workspace.ts";

interface Setup {
  files?: Record<string, string>;
  plan?: string;
  script?: Parameters<typeof startGemini>[0];
  env?: Record<string, string | undefined>;
  name?: string;
}

export const CART = "export const addItem = (cart, item) => [...cart, item];\n";

/** A new file that holds this is large enough to need a plan. */
export const MODULE = "export {};\n".repeat(11);

/** An armed repository, a stand-in for Gemini and an agent's session in it. Declare it with `using`. */
export function armedProject({ files = {}, plan, script, env = {}, name }: Setup = {}) {
  const workspace = createWorkspace({ name });
  const gemini = startGemini(script);
  armRepository(workspace, { "src/cart.js": CART, ...files });
  if (plan) workspace.write(PLAN, plan);
  const join = (options = {}) => startSession(workspace, { env: { ...gemini.env, ...env }, ...options });
  return {
    workspace,
    gemini,
    agent: join(),
    /** Another session in the same checkout. */
    join,
    [Symbol.dispose]() {
      gemini[Symbol.dispose]();
      workspace[Symbol.dispose]();
    },
  };
}
