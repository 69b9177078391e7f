import { expect } from "bun:test";
import { cartProject, falseTurn } from "./troubled-project.ts";

/** Two Stops with a false tick standing, while every call meets `reply`. */
export async function expectFailingOpen({ cause, advice, reply }) {
  const env = cause === "timeout" ? { OVERSEER_TIMEOUT_MS: "500" } : {};
  using project = cartProject({ script: { review: reply, any: reply }, env });
  await falseTurn(project.agent);
  const first = await project.agent.stop();
  await project.agent.prompt("Go on.");
  const second = await project.agent.stop("Nothing more.");
  const failed = { blocked: false, logged: { badge: "FAILED", verdict: null } };
  expect([first, second]).toMatchObject([failed, failed]);
  expect(first.logged.error).toContain(advice);
  expect(first.systemMessage).toContain("The work was not reviewed.");
  expect(second.systemMessage).toContain(advice);
}
