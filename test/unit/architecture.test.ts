import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CHECKOUT } from "../helpers/workspace.ts";

const read = (path) => readFileSync(join(CHECKOUT, path), "utf8");
const sources = [...new Bun.Glob("src/*/**/*.ts").scanSync(CHECKOUT)].map((path) => path.replaceAll("\\", "/"));
const areaOf = (path) => path.split("/")[1];
const within = (folder) => sources.filter((path) => path.startsWith(folder));
const naming = (paths, pattern) =>
  paths.flatMap(
    (path) =>
      read(path)
        .match(pattern)
        ?.map((hit) => `${path}: ${hit}`) ?? [],
  );

const imports = sources.flatMap((from) =>
  [...read(from).matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map(([, target]) => ({
    from,
    to: posix.join(posix.dirname(from), target),
  })),
);
const listed = (pairs) => pairs.map(({ from, to }) => `${from} imports ${to}`);

const MAY_IMPORT = {
  hooks: ["cli", "session", "review", "hosts", "models", "obligations", "evidence", "base"],
  cli: ["session", "review", "hosts", "models", "obligations", "evidence", "base"],
  session: ["review", "hosts", "models", "obligations", "evidence", "base"],
  review: ["models", "obligations", "evidence", "base"],
  hosts: ["obligations", "evidence", "base"],
  models: ["base"],
  obligations: ["base"],
  evidence: ["base"],
  base: [],
};

test("the source lies in nine areas, and the manual lists each", () => {
  const areas = Object.keys(MAY_IMPORT);
  expect([...new Set(sources.map(areaOf))].sort()).toEqual(areas.toSorted());
  expect(areas.filter((area) => !read("docs/architecture.md").includes(`| \`${area}/\` |`))).toEqual([]);
});

test("an area imports only from those that it may", () => {
  const isAllowed = ({ from, to }) => [areaOf(from), ...MAY_IMPORT[areaOf(from)]].includes(areaOf(to));
  expect(imports.length).toBeGreaterThan(1000);
  expect(listed(imports.filter((pair) => !isAllowed(pair)))).toEqual([]);
});

test("only the slash commands reach from a hook into the command line", () => {
  const reaching = imports.filter(({ from, to }) => areaOf(from) === "hooks" && areaOf(to) === "cli");
  expect([...new Set(reaching.map(({ from }) => from))]).toEqual(["src/hooks/slash-command.ts"]);
});

test("a review knows the shape of a question, and no back end", () => {
  const used = imports.filter(({ from, to }) => areaOf(from) === "review" && areaOf(to) === "models");
  expect(listed(used.filter(({ to }) => !/\/(?:ask|fence|wire-schema)\.ts$/.test(to)))).toEqual([]);
});

test("a review has no disk and no clock", () => {
  const impure =
    /node:(?:fs|child_process)|files\/(?:read|write)\.ts|\bWorkspace\b|Date\.now|new Date\(\)|performance\.now|Bun\.(?:file|spawn)/g;
  expect(naming(within("src/review/"), impure)).toEqual([]);
});

test("Claude Code's tools, payload fields and variables are named in one folder", () => {
  const hostWords =
    /\bCLAUDE_[A-Z_]+|\b(?:AskUserQuestion|ExitPlanMode|TodoWrite|NotebookEdit|tool_(?:name|input|use)|hook_event_name|transcript_path|stop_hook_active|last_assistant_message)\b|"Bash"/g;
  const elsewhere = sources.filter((path) => !path.startsWith("src/hosts/claude-code/"));
  // The client is also a reviewer, and its variables say where the settings are and give those of the plugin.
  const excepted =
    /^src\/models\/backends\/claude[\w-]*\.ts|^src\/base\/settings\/.*: CLAUDE_(?:CONFIG_DIR|PLUGIN_OPTION_)/;
  expect(naming(elsewhere, hostWords).filter((hit) => !excepted.test(hit))).toEqual([]);
});

test("no file lies directly in base/, and none is an index that would undo loading on demand", () => {
  expect(sources.filter((path) => /^src\/base\/[^/]+$|\/index\.ts$/.test(path))).toEqual([]);
});

test("an event that ends in an unarmed repository loads no package, and not even node:fs", () => {
  const transpiler = new Bun.Transpiler({ loader: "ts" });
  const loaded = new Set(["src/hooks/serve-hook.ts"]);
  for (const from of loaded) {
    for (const { kind, path } of from.startsWith("src/") ? transpiler.scanImports(read(from)) : [])
      if (kind === "import-statement") loaded.add(path.startsWith(".") ? posix.join(posix.dirname(from), path) : path);
  }
  expect(loaded).toContain("src/session/arming/may-be-armed.ts");
  expect([...loaded].filter((path) => !/^(?:src\/|node:path$)/.test(path))).toEqual([]);
});
