import { expect } from "bun:test";
import { armedProject } from "../../helpers/armed-project.ts";
import { breachOf } from "../../helpers/gemini.ts";
import { tmuxTest } from "../../helpers/real-client.ts";
import { planOf } from "../../helpers/session.ts";
import { openTerminal } from "./tmux.ts";

const RULE = "Never write card numbers to a log.";
const CODE = "console.log(card.number);";

tmuxTest("a finding that stands is shown first, x dismisses it for the hooks too, and u brings it back", async () => {
  using project = armedProject({ plan: planOf("Create `src/tax.js`"), env: { OVERSEER_MAX_BLOCKS: "0" } });
  const { agent, workspace } = project;
  using terminal = openTerminal(workspace);
  await terminal.watch();
  await agent.prompt("Do the plan.");
  await agent.tick("Create");
  const [{ id }] = (await agent.stop()).logged.findings;
  await terminal.shows("Open: 1");

  terminal.press("o", "x");
  expect(await terminal.shows(`Dismissed ${id}`)).not.toContain("Open: 1");
  await agent.prompt("How did it go?");
  expect((await agent.stop()).logged.badge).toBe("CLEAR");

  terminal.press("u");
  await terminal.shows("Open: 1");
  expect((await workspace.run(["--report"])).exitCode).toBe(1);
});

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
