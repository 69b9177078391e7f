import { expect } from "bun:test";
import { armedProject } from "../../helpers/armed-project.ts";
import { breachOf } from "../../helpers/gemini.ts";
import { tmuxTest } from "../../helpers/real-client.ts";
import { planOf } from "../../helpers/session.ts";
import { openTerminal } from "./tmux.ts";

const RULE = "Never write card numbers to a log.";
const CODE = "console.log(card.number);";

tmuxTest("an excusal takes effect on the next audit of the running turn, and u takes it back", async () => {
  using project = armedProject({
    files: { "CLAUDE.md": `- ${RULE}\n` },
    plan: planOf("[x] Add the cart"),
    script: { rules: breachOf([RULE, CODE]) },
  });
  const { agent, workspace } = project;
  using terminal = openTerminal(workspace);
  await terminal.watch();
  await agent.prompt("Add card payment.");
  await agent.write("src/pay.js", `export function pay(card) {\n  ${CODE}\n}\n`);
  expect((await agent.stop()).logged).toMatchObject({ badge: "DEVIATED", blocked: true });
  expect(await terminal.shows("1 src/pay.js:2")).not.toContain("Other fields");

  terminal.press("x");
  await terminal.shows("1 EXCUSED");
  expect((await agent.stop()).logged).toMatchObject({ badge: "CLEAR", notices: [] });
  await terminal.shows("Verdict  CLEAR");

  terminal.press("u");
  await terminal.shows("back in force");
  await agent.prompt("Now add refunds.");
  await agent.write("src/refund.js", `export function refund(card) {\n  ${CODE}\n}\n`);
  expect((await agent.stop()).logged).toMatchObject({ badge: "DEVIATED", blocked: true });
  await terminal.shows("1 src/refund.js:2");
});
