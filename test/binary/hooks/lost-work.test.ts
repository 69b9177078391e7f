import { expect, test } from "bun:test";
import { armRepository, startSession } from "../../helpers/session.ts";
import { createWorkspace } from "../../helpers/workspace.ts";

async function begin(space) {
  armRepository(space, { "page.ts": "title\n", "cart.ts": "total\n" });
  space.write("page.ts", "title\nbanner\n");
  const agent = startSession(space);
  await agent.prompt("Round the totals.");
  async function git(...args) {
    await agent.git(...args);
    return agent.hook("PostToolUse", { tool_name: "Bash", tool_input: { command: `git ${args.join(" ")}` } });
  }
  return { agent, git };
}

test("the owner hears at once, and once, that their uncommitted work is gone, and the Stop logs it", async () => {
  using space = createWorkspace();
  const { agent, git } = await begin(space);
  expect(await git("status")).toEqual({});
  expect((await git("checkout", "--", ".")).systemMessage).toContain("gone after `git checkout -- .`: page.ts.");
  expect(await git("clean", "-fq")).toEqual({});
  expect(await agent.stop()).toMatchObject({ blocked: false, logged: { badge: "YOUR MOVE" } });
});

test("nothing is said of a stash, nor of the agent's own work from an earlier turn", async () => {
  using space = createWorkspace();
  const { agent, git } = await begin(space);
  await agent.edit("cart.ts", "total", "rounded");
  await agent.stop();
  await agent.prompt("Undo that.");
  expect(await git("restore", "cart.ts")).toEqual({});
  await git("stash");
  expect(await git("reset", "--hard")).toEqual({});
  expect((await agent.stop()).logged.badge).toBe("CHECKED");
});
