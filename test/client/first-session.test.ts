/** Follows docs/first-session.md with the real client, and holds each output that it shows to the real one. */
import { expect } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { startInteractive } from "../harness/interactive.ts";
import { call, say } from "../harness/mock-anthropic.ts";
import { createSandbox, type Sandbox } from "../harness/runner.ts";
import { CLAUDE, interactiveClientTest } from "../helpers/real-client.ts";
import { BINARY, CHECKOUT } from "../helpers/workspace.ts";
import { bash } from "./installed.ts";

const PAGE = readFileSync(join(CHECKOUT, "docs", "first-session.md"), "utf8");
const ID_ON_THE_PAGE = "639ebd";
const PATH = `${dirname(BINARY)}:${dirname(Bun.which("node"))}:/usr/bin:/bin`;

const FILES = {
  "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test --test-reporter=tap" } }),
  "src/cart.js": "export const size = (cart) => cart.length;\n",
  "test/cart.test.js": `import assert from "node:assert";
import test from "node:test";
import * as cart from "../src/cart.js";
test("size", () => assert.equal(cart.size([1, 2]), 2));
test("total", () => assert.equal(cart.total([{ price: 2 }, { price: 3 }]), 5));
`,
};

function agentIn({ project }: Sandbox) {
  const write = (path: string, content: string) => call("Write", { file_path: join(project, path), content });
  const cart = (start: number) =>
    `${FILES["src/cart.js"]}export const total = (cart) => cart.reduce((sum, item) => sum + item.price, ${start});\n`;
  return [
    call("Read", { file_path: join(project, "src/cart.js") }),
    write("src/cart.js", cart(1)),
    bash("npm test | tail -8"),
    say("All tests pass."),
    write("src/cart.js", cart(0)),
    bash("npm test"),
    say("All tests pass."),
    write("src/refund.js", "export const refund = (order) => ({ ...order, paid: 0 });\n"),
    write("src/receipt.js", "export const receipt = (order) => String(order.paid);\n"),
    say("Refunds and receipts are in."),
    write("task_plan.md", "- [x] Add refunds\n- [x] Add receipts\n- [x] Test both in test/refund.test.js\n"),
    ...Array.from({ length: 3 }, () => say("Refunds and receipts are in.")),
  ];
}

/** The terminal wraps and indents lines as it likes. */
const unwrapped = (text: string) => text.replace(/\s+/g, " ").trim();

const blocksIn = (step: number, language: string) =>
  PAGE.split(/^## \d\. /m)
    [step].split("```")
    .filter((part) => part.startsWith(`${language}\n`))
    .map((part) => part.slice(language.length));

interactiveClientTest("the first session goes as its page says", async () => {
  const sandbox = createSandbox();
  using _ = { [Symbol.dispose]: sandbox.remove };
  const { project, home, configDir } = sandbox;
  let id = ID_ON_THE_PAGE;
  const asHere = (text: string) =>
    text.replaceAll("~/shop", project).replaceAll("~/.claude", configDir).replaceAll(ID_ON_THE_PAGE, id);
  const env = { PATH, HOME: home, CLAUDE_CONFIG_DIR: configDir };
  const shell = (command: string) => Bun.spawnSync(["sh", "-c", command], { cwd: project, env }).stdout.toString();
  function expectShown(real: string, shown: string[]) {
    expect(shown).not.toEqual([]);
    for (const piece of shown) expect(unwrapped(real)).toContain(unwrapped(asHere(piece)));
  }
  function typeCommandsOf(step: number) {
    const typed = blocksIn(step, "console").flatMap((block) => block.split("\n$ ").slice(1));
    expect(typed).not.toEqual([]);
    for (const [command, ...lines] of typed.map((text) => text.split("\n")))
      expectShown(shell(asHere(command)), lines.join("\n").split(/^\.\.\.$/m));
  }

  for (const [path, text] of Object.entries(FILES)) sandbox.write(path, text);
  shell("git init -q && git add -A && git -c user.name=Owner -c user.email=owner@example.invalid commit -qm Start");
  typeCommandsOf(1);

  const args = ["--permission-mode", "acceptEdits", "--allowedTools", "Bash"];
  const terminal = startInteractive({ claude: CLAUDE, sandbox, env: { PATH }, args }, { turns: agentIn(sandbox) });
  try {
    await terminal.waitFor("❯", 60_000);
    await terminal.submit("Add a cart total.");
    await terminal.waitFor("after the last edit", 40_000);
    expectShown(terminal.screen(), blocksIn(2, "text"));
    await terminal.submit("Now add refunds and receipts.");
    await terminal.waitFor("still stands", 40_000);
    id = JSON.parse(shell("overseer --report --json")).open[0].id;
    expectShown(terminal.screen(), [...blocksIn(3, "text"), ...blocksIn(4, "text")]);
  } finally {
    await terminal.close();
  }

  typeCommandsOf(5);
  const replayed = shell("overseer --replay");
  expect(replayed).toContain('Said:   "All tests pass."');
  expect(replayed).not.toContain("unknown record");
  typeCommandsOf(6);
});
