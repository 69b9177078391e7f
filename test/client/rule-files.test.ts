import { expect } from "bun:test";
import { existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { discoverRules } from "../../src/hosts/claude-code/rule-files/discover-rules.ts";
import { inScope } from "../../src/obligations/rulebook/scope.ts";
import { call, say } from "../harness/mock-anthropic.ts";
import { createSandbox, runPrompt } from "../harness/runner.ts";
import { CLAUDE, clientTest } from "../helpers/real-client.ts";

/** Checks that we load what the real client reports once it has read the files in `read`, and returns that list. */
async function loadedByBoth({ files, links = {}, read = [], from = "", settings = {} }) {
  const sandbox = createSandbox();
  try {
    const { project: root, configDir: claudeDir } = sandbox;
    const log = join(sandbox.root, "loaded.jsonl");
    const hooks = { InstructionsLoaded: [{ hooks: [{ type: "command", command: `cat >> '${log}'` }] }] };
    sandbox.write(join(claudeDir, "settings.json"), { ...settings, hooks });
    for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
    for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
    for (const path of read) sandbox.write(path, "text\n");
    Bun.spawnSync(["git", "init", "-q"], { cwd: root });

    const launchDir = resolve(root, from);
    // The client does not wait for this hook.
    const turns = [
      ...read.map((path) => call("Read", { file_path: join(root, path) })),
      { ...say("Done."), delayMs: 1500 },
    ];
    const { exitCode } = await runPrompt({ claude: CLAUDE, sandbox, cwd: launchDir }, "Look around.", { turns });
    expect(exitCode).toBe(0);
    const reported = [...(existsSync(log) ? readFileSync(log, "utf8") : "").matchAll(/"file_path":"([^"]+)"/g)];

    const env = { HOME: sandbox.home, CLAUDE_CONFIG_DIR: claudeDir };
    const rules = await discoverRules({ root, launchDir, claudeDir, env, paths: read, redact: (text) => text });
    const ours = rules.files.filter(({ scope }) => scope === null || read.some(inScope(scope, root)));
    const listed = (paths) => [...new Set(paths.map((path) => relative(root, realpathSync(path))))].sort();
    const theirs = listed(reported.map(([, path]) => path));
    expect(listed(ours.map(({ path }) => path))).toEqual(theirs);
    return theirs;
  } finally {
    sandbox.remove();
  }
}

const scoped = (paths) => `---\npaths: ${paths}\n---\nA scoped rule.\n`;
const plain = (...paths) => Object.fromEntries(paths.map((path) => [path, `A rule in ${path}.\n`]));

clientTest(
  "the rulebook is what the client loads from a tree with imports, scoped rules and nested files",
  async () => {
    const loaded = await loadedByBoth({
      files: {
        "CLAUDE.md": [
          "# Rules\r\nSee @docs/one.md and @docs/two\\ words.md#part and @package.json",
          "`@docs/span.md` and mail@docs/mail.md and @../outside.md and @docs/missing.md and @CLAUDE.md",
          "```\n@docs/fence.md\n```",
          "<!-- @docs/comment.md -->",
          "- @docs/item.md",
          "> @docs/quote.md",
          "**@docs/bold.md**",
        ].join("\n\n"),
        "docs/one.md": "@2.md",
        "docs/2.md": "@3.md",
        "docs/3.md": "@4.md",
        "docs/4.md": "@5.md",
        "package.json": "{}",
        "../config/CLAUDE.md": "@~/mine.md",
        "src/CLAUDE.md": "@notes.md",
        ".claude/rules/empty.md": "",
        ".claude/rules/list.md": scoped('\n  - "src/**/*.{ts,tsx}"'),
        ".claude/rules/commas.md": scoped("*.go, *.py"),
        ".claude/rules/folder.md": scoped("deep/**"),
        ".claude/rules/bare-star.md": scoped("**/*.ts"),
        ".claude/rules/crlf.md": scoped('"*.rs"').replaceAll("\n", "\r\n"),
        ".claude/rules/unmatched.md": scoped('"web/**"'),
        "src/.claude/rules/near.md": scoped('"deep/*.ts"'),
        "src/.claude/rules/far.md": scoped('"src/deep/*.ts"'),
        ...plain(..."5,two words,span,mail,fence,comment,item,quote,bold".split(",").map((name) => `docs/${name}.md`)),
        ...plain("../outside.md", "../CLAUDE.md", "../home/mine.md", "../config/rules/own.md", "../config/AGENTS.md"),
        ...plain(".claude/CLAUDE.md", "CLAUDE.local.md", ".claude/rules/a/b.md", ".claude/rules/c.txt", "AGENTS.md"),
        ...plain("src/notes.md", "src/deep/CLAUDE.local.md", "src/.claude/rules/all.md", "web/CLAUDE.md", "GEMINI.md"),
        ...plain("tools/AGENTS.md", "tools/.claude/CLAUDE.md", "lib/AGENTS.md"),
      },
      read: ["src/deep/a.ts", "tools/b.py", "lib/c.txt"],
    });
    expect(loaded).toEqual(expect.arrayContaining(["docs/4.md", ".claude/rules/list.md", "src/notes.md"]));
  },
);

clientTest("AGENTS.md stands in, as in the client", async () => {
  const files = plain(
    "AGENTS.md",
    ".claude/AGENTS.md",
    "../config/CLAUDE.md",
    "a/AGENTS.md",
    "b/AGENTS.md",
    "b/CLAUDE.md",
  );
  expect(await loadedByBoth({ files, read: ["a/x.ts", "b/y.ts"] })).toContain("a/AGENTS.md");
});

clientTest("an empty CLAUDE.md beside AGENTS.md is taken as the client takes it", async () => {
  const files = { "CLAUDE.md": "\n", ...plain("AGENTS.md", ".claude/rules/a.md") };
  expect(await loadedByBoth({ files })).toContain(".claude/rules/a.md");
});

clientTest("a start in a subdirectory, links and claudeMdExcludes give what the client loads", async () => {
  const loaded = await loadedByBoth({
    from: "app",
    files: {
      "CLAUDE.md": "@docs/shared.md and @app/inner.md",
      ".claude/rules/app.md": scoped('"app/**/*.ts"'),
      ...plain("docs/shared.md", "app/inner.md", "app/AGENTS.md", ".claude/rules/legacy.md", "app/ui/CLAUDE.md"),
    },
    links: { "app/CLAUDE.md": "AGENTS.md" },
    settings: { claudeMdExcludes: ["**/legacy.md"] },
    read: ["app/ui/a.ts"],
  });
  expect(loaded).toContain("app/ui/CLAUDE.md");
});
