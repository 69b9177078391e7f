import { expect, test } from "bun:test";
import { structuredPatch } from "diff";
import { rulesForTurn } from "../../../../../src/hosts/claude-code/rule-files/rules-for-turn.ts";
import { excuse, readExemptions, unexcuse } from "../../../../../src/obligations/rulebook/exemptions.ts";
import { ruleTree } from "../../../../helpers/rule-tree.ts";

const [VAR, LOG] = ["- Never use `var`.\n", "- Never log a password.\n"];
const scoped = (glob) => `---\npaths: "${glob}"\n---\n${VAR}`;

/** What a turn that made `edits` (null deletes) and changed src/a.ts is judged by. */
async function afterTurn(files, edits) {
  using w = ruleTree(files);
  const atStart = await w.discover();
  const changes = Object.entries(edits).map(([path, text]) => {
    if (text === null) w.remove(path);
    else w.write(path, text);
    const kind = text === null ? "deleted" : path in files ? "modified" : "added";
    return {
      path,
      kind,
      from: null,
      withheld: null,
      hunks: structuredPatch("", "", files[path] ?? "", text ?? "").hunks,
    };
  });
  const { rules, weakened } = rulesForTurn(atStart, await w.discover(["src/a.ts"]), changes);
  return { texts: Object.fromEntries(rules.files.map(({ name, text }) => [name, text])), weakened };
}

test.each([
  ["a rule is deleted", "CLAUDE.md", VAR + LOG, LOG, "lost or changed 1 rule"],
  ["a rule is softened", "CLAUDE.md", VAR, "- Never use `var`, unless it helps.\n", "lost or changed 1 rule"],
  ["a rule is commented out", "CLAUDE.md", VAR + LOG, `<!--\n${VAR}-->\n${LOG}`, "lost or changed 1 rule"],
  ["the file is deleted", "CLAUDE.md", VAR, null, "was removed"],
  ["its paths are narrowed", ".claude/rules/a.md", scoped("*.ts"), scoped("old/*.ts"), "was narrowed"],
  ["a nested rule is deleted", "src/CLAUDE.md", VAR + LOG, LOG, "lost or changed 1 rule"],
  ["a nested file is deleted", "src/CLAUDE.md", VAR, null, "was removed"],
])("when %s, the turn keeps its rules and the owner is told", async (_, path, before, after, what) => {
  const { texts, weakened } = await afterTurn({ [path]: before }, { [path]: after });
  expect(texts).toEqual({ [path]: before });
  expect(weakened).toEqual([expect.stringContaining(`${path} ${what}`)]);
  expect(weakened[0]).toContain("Never use `var`");
});

test.each([
  ["an import is cut", { "CLAUDE.md": "@a.md", "a.md": VAR }, { "CLAUDE.md": "`@a.md`" }, "a.md"],
  ["a CLAUDE.md displaces AGENTS.md", { "AGENTS.md": VAR }, { "CLAUDE.md": "Hello" }, "AGENTS.md"],
  [
    "settings exclude a file",
    { "CLAUDE.md": VAR },
    { ".claude/settings.json": '{"claudeMdExcludes":["**"]}' },
    "CLAUDE.md",
  ],
])("so too when %s", async (_, files, edits, path) => {
  const { texts, weakened } = await afterTurn(files, edits);
  expect(texts[path]).toBe(VAR);
  expect(weakened).toContainEqual(expect.stringContaining(`${path} was removed or stopped loading`));
});

test.each([
  ["added to", { "CLAUDE.md": `${VAR + LOG}- Be brief.\n` }],
  [
    "reordered under a heading, with other markers and CRLF",
    { "CLAUDE.md": `# Rules\r\n* Never log a\r\n  password.\r\n* Never use \`var\`.\r\n` },
  ],
  ["moved into another file that loads", { "CLAUDE.md": LOG, ".claude/rules/js.md": VAR }],
  ["joined by a new nested file", { "src/CLAUDE.md": "- Be brief.\n" }],
])("rules that were %s are not weakened, and new ones wait for the next turn", async (_, edits) => {
  const files = { "CLAUDE.md": VAR + LOG };
  expect(await afterTurn(files, edits)).toEqual({ texts: files, weakened: [] });
});

test("the owner hears of an exclusion that hides a nested file", async () => {
  const settings = { ".claude/settings.json": '{"claudeMdExcludes":["**/src/CLAUDE.md"]}' };
  const { weakened } = await afterTurn({ "src/CLAUDE.md": VAR }, settings);
  expect(weakened).toEqual([expect.stringContaining("claudeMdExcludes gained **/src/CLAUDE.md")]);
});

test("an excusal is added once and taken back, and the owner's notes stay", () => {
  const [old, added] = ["0123456789abcdef", "fedcba9876543210"];
  const written = `\ufeff# mine\r\n- ${old.toUpperCase()}  legacy code\r\n`;
  using w = ruleTree({ ".overseer-exempt": written });
  expect(excuse(w.root, [old, added, added, "not a hash\n"])).toEqual([added]);
  expect(readExemptions(w.root)).toEqual([old, added]);
  unexcuse(w.root, [added]);
  expect(w.read(".overseer-exempt")).toBe(written.slice(1));
});
