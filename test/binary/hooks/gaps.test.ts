import { expect, test } from "bun:test";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { planOf } from "../../helpers/session.ts";

test.each([
  ["over the limit", "x".repeat(6 * 1024 * 1024), "FAILED", "5 MB"],
  ["importing a file that is not there", "- Keep functions short and plain.\n\n@missing.md\n", "CLEAR", "missing.md"],
])(
  "a rule file %s is named to the owner, and fails the turn only if rules went unread",
  async (_, rules, badge, named) => {
    using project = armedProject({ plan: planOf("[x] Earlier work") });
    project.workspace.write("CLAUDE.md", rules);
    await project.agent.prompt("Tidy the cart.");
    await project.agent.write("src/cart.js", `${CART}// tidy\n`);
    const { logged, systemMessage } = await project.agent.stop();
    expect(logged.badge).toBe(badge);
    expect(systemMessage).toContain(named);
  },
);
