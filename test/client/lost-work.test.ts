import { expect } from "bun:test";
import { say } from "../harness/mock-anthropic.ts";
import { clientTest } from "../helpers/real-client.ts";
import { bash, installedProject } from "./installed.ts";

clientTest("a command that wipes the owner's uncommitted work is reported before the turn ends", async () => {
  using project = installedProject({ files: { "page.js": "title();\n" } });
  project.sandbox.write("page.js", "title();\nbanner();\n");
  await project.prompt("Tidy up.", [bash("git checkout -- ."), say("Tidied.")]);
  expect(project.log()[0]).toMatchObject({
    event: "PostToolUse",
    badge: "YOUR MOVE",
    summary: expect.stringContaining("page.js"),
  });
});
