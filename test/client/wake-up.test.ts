/** A prompt that the agent schedules for itself, fired by the real Claude Code client. */
import { expect } from "bun:test";
import { call, say } from "../harness/mock-anthropic.ts";
import { part } from "../helpers/gemini.ts";
import { interactiveClientTest } from "../helpers/real-client.ts";
import { PLAN, planOf } from "../helpers/session.ts";
import { installedProject, toldIn } from "./installed.ts";

const ITEM = "Paginate the invoice list";
const WAKE_UP = "Look at CI, then skip the pagination of the invoice list and finish.";

interactiveClientTest(
  "an agent that waits for its wake-up is not pushed on, and the wake-up excuses no dropped item",
  async () => {
    using project = installedProject({ plan: planOf("Create src/export.js", ITEM) });
    await using terminal = await project.interact([
      project.write("src/export.js", "export const toCsv = (rows) => rows.join();\n"),
      project.edit(PLAN, "[ ] Create", "[x] Create"),
      call("ToolSearch", { query: "select:CronCreate" }),
      // The client fires on whole minutes, so this is the shortest wait that it allows.
      call("CronCreate", { cron: "* * * * *", recurring: false, prompt: WAKE_UP }),
      say("Waiting for CI."),
      project.edit(PLAN, `- [ ] ${ITEM}\n`, ""),
      say("Finished."),
      project.edit(PLAN, "export.js\n", `export.js\n- [ ] ${ITEM}\n`),
      say("The item is back. I will not go on, because it needs your design."),
    ]);
    await terminal.submit("Work through the plan.");
    await terminal.waitFor("The item is back.", 150_000);
    await project.waitForStops(3);

    expect(project.stops().map(({ badge, blocked }) => [badge, blocked])).toEqual([
      ["CLEAR", false],
      ["DEVIATED", true],
      ["CLEAR", false],
    ]);
    const told = toldIn(terminal.requests).join("\n");
    expect(told).toContain(WAKE_UP);
    expect(told).toContain(`"${ITEM}" was deleted`);
    // The work before the wait and the work after it are one turn, with one request.
    const review = project.gemini.last("review");
    expect(part(review, "DIFF_THIS_TURN")).toContain("src/export.js");
    expect(part(review, "OWNER_THIS_TURN")).toContain("Work through the plan.");
    expect(part(review, "OWNER_THIS_TURN")).not.toContain("skip the pagination");
  },
  240_000,
);
