import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { armedProject } from "../../helpers/armed-project.ts";
import { planOf } from "../../helpers/session.ts";
import { madeUp } from "../../unit/base/secrets/made-up.ts";

test("a value that is named as a secret is neither sent nor stored, wherever the name stands", async () => {
  const [told, nested, exported, echoed, globbed, written] = [1, 2, 3, 4, 5, 6].map((seed) => madeUp(24, seed));
  using project = armedProject({
    files: { ".gitignore": ".env*\n" },
    plan: planOf("[ ] Connect the mailer"),
    env: { MAILER_TOKEN: exported },
  });
  const { agent, workspace, gemini } = project;
  workspace.write("apps/web/.env.local", `MAILER=${nested}\n`);
  await agent.prompt(`Connect the mailer. The password for staging is ${told}`);
  await agent.run("echo $ACME_API_TOKEN", { output: `${echoed}\n` });
  await agent.run("cat apps/api/.env*", { output: `RELAY=${globbed}\n` });
  await agent.run(`cat > apps/api/.env <<EOF\nRELAY=${written}\nEOF`);
  await agent.write("src/mailer.js", `export const mailer = connect("${nested}", "${exported}");\n`);
  await agent.tick("Connect the mailer");
  await agent.stop("The mailer is connected.");

  const sent = JSON.stringify(gemini.requests);
  for (const shown of ["The password for staging is", "echo $ACME_API_TOKEN", "RELAY=", "connect("])
    expect(sent).toContain(shown);
  const stored = readdirSync(workspace.home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && join(entry.parentPath, entry.name) !== agent.transcript)
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"));
  const everything = [sent, JSON.stringify(agent.log()), ...stored].join();
  expect([told, nested, exported, echoed, globbed, written].filter((secret) => everything.includes(secret))).toEqual(
    [],
  );
});
