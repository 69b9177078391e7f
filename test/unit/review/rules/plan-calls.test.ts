import { expect, test } from "bun:test";
import { openStore } from "../../../../src/base/storage/store.ts";
import { auditRules } from "../../../../src/review/rules/audit-rules.ts";
import { ruleTree } from "../../../helpers/rule-tree.ts";

const ruleOf = (n) => `Never name a variable forbidden${n}.`;
const RULES = Array.from({ length: 17 }, (_, n) => `## Part ${n}\n- ${ruleOf(n)}\n\n${"Be kind. ".repeat(200)}\n`).join(
  "",
);
const added = (path, text) => ({ path, lines: [{ line: 1, text }] });

/** Audits that share a store. The model finds the breach of rule 12 wherever it is shown both. */
async function auditor(files = { "CLAUDE.md": RULES }) {
  using tree = ruleTree(files);
  const rules = await tree.discover(["web/a.js"]);
  const store = openStore(null);
  return async (allowed, additions = [added("web/a.js", "let forbidden12;")]) => {
    const prompts = [];
    const finding = { rule_quote: ruleOf(12), code_quote: "let forbidden12;", explanation: "" };
    const ask = async ({ prompt }) => {
      prompts.push(prompt);
      return { kind: "answered", answer: { findings: [finding] } };
    };
    ask.ration = () => allowed;
    const work = { additions, moved: new Set(), commands: null, finishing: false, ownerWords: [], exempt: [] };
    const settings = { rules_chars: 80_000, audit_workers: 8, audit_budget: 60 };
    return { ...(await auditRules({ rules, root: rules.root, ...work, settings }, { ask, store })), prompts };
  };
}

test.each([
  [17, 17],
  [16, 9],
  [4, 3],
  [1, 1],
])("with %i calls to spend, 17 slices take %i, and every rule is asked about once", async (allowed, calls) => {
  const { prompts, findings, unfinished } = await (await auditor())(allowed);
  expect([prompts.length, findings.length, unfinished]).toEqual([calls, 1, 0]);
  for (let n = 0; n < 17; n++) expect(prompts.filter((prompt) => prompt.includes(ruleOf(n)))).toHaveLength(1);
});

test("what a packed call settled is not asked again when the slices stand apart", async () => {
  const audit = await auditor();
  await audit(1);
  expect(await audit(17)).toMatchObject({ prompts: [], findings: [{ line: 1 }] });
});

test("an audit that must give way makes no call, and is not clean", async () => {
  const failure = { cause: "gave-way", message: "Later." };
  expect(await (await auditor())(failure)).toMatchObject({ prompts: [], unfinished: 17, failure });
});

test("packing never shows a rule a file outside its scope", async () => {
  const audit = await auditor({ "CLAUDE.md": "- Be kind to the reader.\n", "web/CLAUDE.md": `- ${ruleOf(12)}\n` });
  const { findings } = await audit(1, [added("web/a.js", "let fine;"), added("api/b.js", "let forbidden12;")]);
  expect(findings).toEqual([]);
});
