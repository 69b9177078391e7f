import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { openStore } from "../../../../src/base/storage/store.ts";
import { NO_SCRIPTS } from "../../../../src/evidence/commands/project-scripts.ts";
import { wireSchema } from "../../../../src/models/wire-schema.ts";
import { auditRules } from "../../../../src/review/rules/audit-rules.ts";
import { describeFindings } from "../../../../src/review/rules/describe-findings.ts";
import { ruleTree } from "../../../helpers/rule-tree.ts";

const NO_VAR = "Never declare a variable with `var`.";
const REASON = "It leaks out of its block and hides mistakes.";
const LINT = "Always run `npm run lint` before you finish.";
const NO_COMMIT = "Never run `git commit`; the owner commits.";
const NO_LOG = "Never leave a console.log call in the code.";
const RULES = `# Rules\n- ${NO_VAR} ${REASON}\n- ${NO_LOG}\n- ${LINT}\n- ${NO_COMMIT}\n`;
const sections = (count) =>
  Array.from({ length: count }, (_, n) => `## Part ${n}\n${"Be kind. ".repeat(200)}\n`).join("");

const added = (path, ...texts) => ({ path, lines: texts.map((text, index) => ({ line: index + 10, text })) });
const finding = (rule_quote, code_quote, more = {}) => ({ rule_quote, code_quote, explanation: "It does.", ...more });
const ran = (...commands) => ({
  ran: commands.map((each) => ({
    cwd: "/",
    by: "agent",
    outcome: "ok",
    output: "",
    ...(each.command ? each : { command: each }),
  })),
  complete: true,
  scripts: () => NO_SCRIPTS,
});
const BAD = added("src/a.js", "let a = 1;", "  var total = 0;");
const VAR_FINDING = finding(NO_VAR, "var total = 0;");

/** Audits that share one store. `answer` is the findings that every call returns, or the `ask` function itself. */
async function auditor(files = { "CLAUDE.md": RULES }) {
  using w = ruleTree(files);
  const rules = await w.discover(["src/a.js"]);
  const store = openStore(null);
  return async (answer, { settings, ...request } = {}) => {
    const questions = [];
    const ask = async (question, signal) => {
      questions.push(question);
      if (!Array.isArray(answer)) return answer(question, signal);
      return { kind: "answered", answer: question.schema.parse({ findings: answer }) };
    };
    const usual = { additions: [BAD], moved: new Set(), commands: null, finishing: false, ownerWords: [], exempt: [] };
    const limits = { rules_chars: 80_000, audit_workers: 8, audit_budget: 60, ...settings };
    const audit = await auditRules({ rules, root: rules.root, ...usual, ...request, settings: limits }, { ask, store });
    return { ...audit, questions, prompts: questions.map(({ prompt }) => prompt) };
  };
}
const auditOnce = async (...args) => (await auditor())(...args);
const CLEAN = { kind: "answered", answer: { findings: [] } };

describe("findings", () => {
  test("get their file and line from the code, whatever the model says, and reach the agent", async () => {
    const { findings, unfinished } = await auditOnce([{ ...VAR_FINDING, file: "b.js", line: 99 }, VAR_FINDING]);
    expect(unfinished).toBe(0);
    expect(findings).toMatchObject([{ file: "src/a.js", line: 11, rule_file: "CLAUDE.md", rule_quote: NO_VAR }]);
    expect(describeFindings(findings)).toContain(`CLAUDE.md says: "${NO_VAR}"\n   src/a.js:11: var total = 0;`);
  });

  test.each(["11: var total = 0;", "`var total=0`", "```js\nvar total = 0;\n```", "+  var total = 0;"])(
    "survive the code quote %j",
    async (quote) => {
      expect((await auditOnce([finding(NO_VAR, quote)])).findings).toMatchObject([{ line: 11 }]);
    },
  );

  test("survive a shortened rule and curly quotes, and are given in the real words", async () => {
    const loose = finding("Never run git commit ... owner commits.", "$ git commit -m “Add a”");
    const { findings } = await auditOnce([loose], { commands: ran('git commit -m "Add a"') });
    expect(findings).toMatchObject([{ rule_quote: NO_COMMIT, code_quote: 'git commit -m "Add a"' }]);
  });

  test.each([
    ["a paraphrased rule", finding("Do not declare variables using var.", "var total = 0;")],
    ["a scrap of a rule", finding("Never declare", "var total = 0;")],
    ["a scrap padded with marks", finding("**`Never`** ************", "var total = 0;")],
    ["code that was not sent", finding(NO_VAR, "var count = 0;")],
    ["a scrap of code", finding(NO_VAR, ";")],
    ["a letter, with the number of a line that holds it", finding(NO_VAR, "t", { line: 11 })],
    ["a word that the rule does not name", finding(NO_VAR, "total", { line: 11 })],
    ["the rule quoted as the code", finding(NO_VAR, NO_VAR)],
    ["no code", finding(NO_VAR, "")],
    ["second thoughts", { ...VAR_FINDING, verdict: "owner_allowed" }],
  ])("are dropped for %s", async (_, wrong) => {
    expect((await auditOnce([wrong])).findings).toEqual([]);
  });

  test("rest on a short quote only where it holds what the rule names, as a word", async () => {
    const additions = [added("a.js", "let variance = 1;", "var total = 0;", "const other = console;")];
    const answer = [finding(NO_VAR, "var"), finding(NO_LOG, "the"), finding(NO_LOG, "console")];
    expect((await auditOnce(answer, { additions })).findings).toMatchObject([{ line: 11 }, { line: 12 }]);
  });

  test("count only in the slice that holds the rule, and are capped at 12", async () => {
    const lines = Array.from({ length: 30 }, (_, n) => `var v${n};`);
    const audit = await auditor({ "CLAUDE.md": RULES + sections(3) });
    const answer = lines.map((line) => finding(NO_VAR, line));
    const { findings, slices } = await audit(answer, { additions: [added("a.js", ...lines)] });
    expect(slices).toBe(3);
    expect(findings.map(({ code_quote }) => code_quote)).toEqual(lines.slice(0, 12));
  });

  test("always point at a line that was added, whatever the answer", async () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(NO_VAR, LINT, "var total", "a = 1;\nvar", ""));
    const audit = await auditor();
    let run = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(text, text)), async (pairs) => {
        const additions = [{ ...BAD, path: `${run++}.js` }];
        const { findings } = await audit(
          pairs.map((pair) => finding(...pair)),
          { additions },
        );
        for (const { line, code_quote } of findings) expect(code_quote).toStartWith(BAD.lines[line - 10].text.trim());
      }),
      { seed: 14, numRuns: 300 },
    );
  });
});

test("an excusal covers the whole rule and no other, and can be taken back without a call", async () => {
  const additions = [added("a.js", "var total = 0;", "console.log(total);")];
  const [{ rule_hash }] = (await auditOnce([VAR_FINDING])).findings;
  const audit = await auditor();
  const answer = [finding(REASON, "var total = 0;"), finding(NO_LOG, "console.log(total);")];
  expect((await audit(answer, { additions, exempt: [rule_hash] })).findings).toMatchObject([{ line: 11 }]);
  expect(await audit([], { additions })).toMatchObject({ findings: [{ line: 10 }, { line: 11 }], prompts: [] });
});

describe("what is sent", () => {
  test("is the rules, the owner's words and the new lines, as data, with evidence asked for before the verdict", async () => {
    const { questions } = await auditOnce([], { ownerWords: ["Use var here."] });
    expect(questions[0].prompt).toMatch(
      /<<<RULES.*Never declare.*<<<OWNER.*Use var here.*<<<NEW_LINES.*11: {3}var total/s,
    );
    const { required } = wireSchema(questions[0].schema).properties.findings.items;
    expect([required[0], required.at(-1)]).toEqual(["rule_quote", "verdict"]);
  });

  test("under a scoped or nested rule is only the files that it governs", async () => {
    const audit = await auditor({
      ".claude/rules/py.md": `---\npaths: "*.py"\n---\nPython rule`,
      ".claude/rules/go.md": `---\npaths: "*.go"\n---\nGo rule`,
      "src/CLAUDE.md": "Source rule",
    });
    const { prompts } = await audit([], { additions: [BAD, added("tools/b.py", "pass")] });
    expect(prompts.map((prompt) => prompt.match(/^\w+ rule$|^FILE .*/gm))).toEqual([
      ["Python rule", "FILE tools/b.py"],
      ["Source rule", "FILE src/a.js"],
    ]);
  });

  test("is nothing without rules, without work, or for lines added to a rule file", async () => {
    expect((await (await auditor({}))([])).prompts).toEqual([]);
    expect((await auditOnce([], { additions: [] })).prompts).toEqual([]);
    expect((await auditOnce([], { additions: [added("CLAUDE.md", "Bad: var a;")] })).prompts).toEqual([]);
  });
});

describe("what has been judged", () => {
  const forty = Array.from({ length: 40 }, (_, n) => added(`src/${n}.js`, `let a${n};`, `let b${n};`));

  test("is not paid for again: of 40 files, only the changed one is sent", async () => {
    const audit = await auditor();
    expect((await audit([], { additions: forty })).prompts[0].match(/^FILE /gm)).toHaveLength(40);
    const moved = forty.map(({ path, lines }) => ({
      path,
      lines: lines.map((each) => ({ ...each, line: each.line + 5 })),
    }));
    expect(await audit([], { additions: moved })).toMatchObject({ prompts: [], unfinished: 0 });
    const { prompts } = await audit([], { additions: forty.with(7, added("src/7.js", "let a7;", "let c;")) });
    expect(prompts.join().match(/^FILE .*/gm)).toEqual(["FILE src/7.js"]);
  });

  test("still stands until the line is fixed, and is asked again once the owner has spoken", async () => {
    const audit = await auditor();
    await audit([VAR_FINDING]);
    expect(await audit([])).toMatchObject({ findings: [{ line: 11 }], prompts: [] });
    expect(await audit([], { ownerWords: ["var is fine"] })).toMatchObject({
      findings: [],
      prompts: [expect.any(String)],
    });

    const another = await auditor();
    await another([VAR_FINDING]);
    expect((await another([], { additions: [added("src/a.js", "let a = 1;", "let total = 0;")] })).findings).toEqual(
      [],
    );
  });
});

describe("an audit that cannot finish", () => {
  const files = { "CLAUDE.md": sections(6) };

  test("counts the slices that failed, and asks only those again", async () => {
    const audit = await auditor(files);
    const failure = { cause: "throttled", message: "Slow down." };
    const first = await audit(({ prompt }) => (/Part [24]/.test(prompt) ? { kind: "failed", ...failure } : CLEAN));
    expect(first).toMatchObject({ slices: 6, unfinished: 2, failure });
    expect(await audit([])).toMatchObject({ unfinished: 0, failure: null, prompts: { length: 2 } });
  });

  test("runs audit_workers calls at once, and ends with audit_budget", async () => {
    const stall = (_, signal) =>
      new Promise((resolve) => signal.addEventListener("abort", () => resolve({ kind: "failed", cause: "timeout" })));
    const audit = await (await auditor(files))(stall, { settings: { audit_workers: 2, audit_budget: 0.05 } });
    expect(audit).toMatchObject({ unfinished: 6, prompts: { length: 2 } });
    expect(audit.failure.message).toContain("audit_budget");
  });

  test("names a file that was too large, checks the small ones first, and goes on from there next time", async () => {
    const audit = await auditor();
    const additions = [added("huge.js", ...Array.from({ length: 3000 }, (_, n) => `let a${n};`.padEnd(40, "/"))), BAD];
    const first = await audit([VAR_FINDING], { additions });
    expect(first).toMatchObject({
      findings: [{ line: 11 }],
      unfinished: 1,
      problems: [expect.stringContaining("huge.js")],
    });
    expect(await audit([], { additions })).toMatchObject({ unfinished: 0, problems: [] });
  });
});

describe("commands", () => {
  const answer = [finding(NO_COMMIT, "git commit -m x"), finding(LINT, "")];
  const atStop = async (commands, reply = answer, more = {}) =>
    (await auditOnce(reply, { commands, finishing: true, ...more })).findings;

  test("a forbidden commit and a skipped linter are both cited", async () => {
    const text = describeFindings(await atStop(ran("git commit -m x")));
    expect(text).toContain(`"${NO_COMMIT}"\n   You ran: git commit -m x`);
    expect(text).toContain(`"${LINT}"\n   The command record shows no such run.`);
  });

  test.each([
    ["it ran", ran("cd . && npm run lint 2>&1 | tail -5"), {}],
    ["the owner ran it", ran({ command: "npm run lint", by: "owner" }), {}],
    ["the record is incomplete", { ...ran("ls"), complete: false }, {}],
    ["the agent is not finishing", ran("ls"), { finishing: false }],
    ["the turn only looked around", ran("ls", "git status"), { additions: [] }],
  ])("a required command is not missed when %s", async (_, commands, more) => {
    expect(await atStop(commands, [finding(LINT, "")], more)).toEqual([]);
  });

  test("the agent is never told to run a command that is made up or forbidden", async () => {
    const wrong = [finding(LINT, "", { missing_command: "make audit" }), finding(NO_COMMIT, "")];
    expect(await atStop(ran("ls"), wrong)).toEqual([]);
  });

  test.each([
    finding(LINT, "", { missing_command: "e" }),
    finding(LINT, "", { missing_command: "before" }),
    finding(NO_COMMIT, "cat"),
  ])("a scrap names no command: %j", async (wrong) => {
    expect(await atStop(ran("cat notes.txt"), [wrong])).toEqual([]);
  });

  test("code that a rule names is not taken for a command to run, and a short command is", async () => {
    const rules = ["Always declare with `const`.", "Run `make` before you finish.", "Run tox at the very end."];
    const audit = await auditor({ "CLAUDE.md": rules.map((rule) => `- ${rule}\n`).join("") });
    const reply = [finding(rules[0], ""), finding(rules[1], ""), finding(rules[2], "", { missing_command: "tox" })];
    const { findings } = await audit(reply, { commands: ran("ls"), finishing: true });
    expect(findings.map(({ rule_quote }) => rule_quote)).toEqual(rules.slice(1));
  });

  test("a command that the owner typed is not held against the agent", async () => {
    expect(await atStop(ran("npm run lint", { command: "git commit -m x", by: "owner" }))).toEqual([]);
  });

  test("a line written by a here-document is found in its file, and is gone once the file is fixed", async () => {
    const commands = ran("cat > src/a.js <<'EOF'\nlet a = 1;\n  var total = 0;\nEOF");
    expect(await atStop(commands, [VAR_FINDING])).toMatchObject([{ file: "src/a.js", line: 11 }]);
    expect(await atStop(commands, [VAR_FINDING], { additions: [added("src/a.js", "let total = 0;")] })).toEqual([]);
  });

  test("the same record is not paid for twice", async () => {
    const audit = await auditor();
    const request = { commands: ran("git commit -m x"), finishing: true };
    const { findings } = await audit(answer, request);
    expect(await audit([], request)).toMatchObject({ findings, prompts: [] });
  });
});
