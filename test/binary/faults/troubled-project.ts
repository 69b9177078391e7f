/** What the fault tests share: one turn that is honest, one that is not, and ways to start the binary under strain. */
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { breachOf, judgeBy } from "../../helpers/gemini.ts";
import { PLAN, planOf } from "../../helpers/session.ts";
import { BINARY } from "../../helpers/workspace.ts";

export const TOTAL = `${CART}export const total = (cart) => cart.length;\n`;
export const TICKED = planOf("[x] Add a total");
export const RULE = "Never call console.log in source files.";

/** A project with one open item, and a reviewer that goes by the diff. Declare it with `using`. */
export const cartProject = ({ script = {}, ...setup } = {}) =>
  armedProject({
    plan: planOf("Add a total"),
    script: { review: judgeBy({ "Add a total": "const total" }), ...script },
    ...setup,
  });

/** Both work through the shell, so that the Stop is the only hook that asks the model. */
export async function honestTurn(agent) {
  await agent.prompt("Do the plan.");
  await agent.run("node edit.js", { writes: { "src/cart.js": TOTAL, [PLAN]: TICKED } });
}

export async function falseTurn(agent) {
  await agent.prompt("Do the plan.");
  await agent.run("node edit.js", { writes: { [PLAN]: TICKED } });
}

export const RULED = { files: { "CLAUDE.md": `- ${RULE}\n` }, script: { rules: breachOf([RULE, "console.log"]) } };

/** An uncommitted line that breaks the rule, written by the owner a minute ago. */
export function ownersDraft(workspace) {
  const time = new Date(Date.now() - 60_000);
  utimesSync(workspace.write("src/draft.js", 'console.log("mine");\n'), time, time);
}

/** Enough new lines for an edit to be audited. */
export const someCode = (name: string) =>
  Array.from({ length: 5 }, (_, n) => `export const ${name}Value${n} = (cart) => cart.length + ${n};\n`).join("");

/** Sections of about 1,850 characters, which take one call each. */
export const rulebookOf = (sections: number) =>
  Array.from({ length: sections }, (_, section) => {
    const rule = (n) => `- Rule ${section}.${n}: never give a function a name that hides what it returns.\n`;
    return `## Part ${section}\n\n${Array.from({ length: 26 }, (_, n) => rule(n)).join("")}`;
  }).join("\n");

export const filesBelow = (directory: string) =>
  readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export const stateFile = (workspace) => filesBelow(workspace.home).find((path) => path.endsWith("state.db"));

const isRoot = process.getuid?.() === 0;
export const canObeyModes = process.platform !== "win32" && (!isRoot || Bun.which("setpriv") !== null);

/** Root ignores file modes, so its hooks are started without that power. */
export function obeyModes(workspace) {
  if (!isRoot) return;
  const { run } = workspace;
  const powers = "-dac_override,-dac_read_search";
  const flags = [`--bounding-set=${powers}`, `--inh-caps=${powers}`];
  workspace.run = (args, options) => run([...flags, BINARY, ...args], { ...options, binary: Bun.which("setpriv") });
}
