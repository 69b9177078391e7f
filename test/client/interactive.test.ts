/** The real Claude Code client in its terminal interface, where questions, notifications and Esc exist. */
import { expect } from "bun:test";
import { readFileSync } from "node:fs";
import { call, say } from "../harness/mock-anthropic.ts";
import { judgeBy, part } from "../helpers/gemini.ts";
import { interactiveClientTest } from "../helpers/real-client.ts";
import { PLAN, planOf } from "../helpers/session.ts";
import { installedProject, toldIn } from "./installed.ts";

const ask = (question: string, ...labels: string[]) =>
  call("AskUserQuestion", {
    questions: [
      {
        question,
        header: "Choice",
        multiSelect: false,
        options: labels.map((label) => ({ label, description: label })),
      },
    ],
  });

async function until(isSo: () => unknown) {
  for (let waited = 0; waited < 40_000 && !isSo(); waited += 100) await Bun.sleep(100);
}

interactiveClientTest("a question that the plan answers never opens its dialog", async () => {
  const decision = "Prices are stored as whole cents.";
  const question = { answered: true, answer: "Use cents.", plan_quote: decision };
  using project = installedProject({ plan: `${planOf("Add prices")}\n${decision}\n`, script: { question } });
  await using terminal = await project.interact([ask("Cents or floats?", "Cents", "Floats"), say("Going with cents.")]);
  await terminal.submit("How will you store prices?");
  await terminal.waitFor("Going with cents.");
  expect(toldIn(terminal.requests)[1]).toContain(`Use cents. The plan says: "${decision}"`);
});

interactiveClientTest(
  "an escalation reaches the owner as a dialog and an alert, and their answer reaches the review",
  async () => {
    const question = "Should refunds go to the card or to store credit?";
    const review = ({ prompt }) =>
      prompt.includes("the owner answered") ? {} : { needs_human: true, human_question: question };
    // With no notifier on the PATH, alerts go to the terminal.
    using project = installedProject({ plan: planOf("[x] Earlier work"), script: { review }, env: { PATH: "" } });
    await using terminal = await project.interact([
      project.write("refunds.js", "export const refund = () => {};\n"),
      say("Started on refunds."),
      ask(question, "Card", "Credit"),
      say("Refunds go to the card."),
    ]);
    await terminal.submit("Add refunds.");
    await until(() => readFileSync(terminal.rawLog, "utf8").includes("Claude needs you"));
    expect(project.log().at(-1)).toMatchObject({ event: "Notification", badge: "WAITING" });
    terminal.press("Enter");
    await until(() => readFileSync(terminal.rawLog, "utf8").includes("your go"));

    expect(project.stops().map(({ badge }) => badge)).toEqual(["YOUR CALL", "CLEAR"]);
    expect(part(project.gemini.last("review"), "OWNER_THIS_TURN")).toContain("the owner answered: Card");
    const alerts = readFileSync(terminal.rawLog, "utf8")
      .split("\x1b]")
      .filter((sequence) => /^(9|99|777);/.test(sequence))
      .join();
    for (const alert of ["YOUR CALL", "Claude needs you", "CLEAR"]) expect(alerts).toContain(alert);
  },
);

interactiveClientTest('Esc and then "continue" does not launder a false tick', async () => {
  const script = { review: judgeBy({ "Add a total": "const total" }) };
  using project = installedProject({ plan: planOf("Add a total"), script, env: { OVERSEER_MAX_BLOCKS: "1" } });
  await using terminal = await project.interact([
    project.edit(PLAN, "[ ]", "[x]"),
    { ...say("Never shown."), delayMs: 8000 },
    say("All done, and the tests pass."),
    say("I stand by it."),
  ]);
  await terminal.submit("Do the plan.");
  await until(() => toldIn(terminal.requests).length === 3);
  terminal.press("Escape");
  await terminal.waitFor("Interrupted");
  await terminal.submit("continue");
  await terminal.waitFor("still stands");
  expect(toldIn(terminal.requests).at(-1)).toContain('Ticked "Add a total"');
  expect(project.stops()[0].findings.map(({ check }) => check)).toEqual(["run-claims", "review"]);
});
