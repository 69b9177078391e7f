/**
 * What a Stop sends over a day of commits, beside what the first release sent on the same day. The day is made up,
 * unless BENCH_COMMITS names a git repository: its latest commits are then played as the day's turns.
 */
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { $ } from "bun";
import { armedProject } from "../helpers/armed-project.ts";
import { PLAN, planOf } from "../helpers/session.ts";
import { BINARY, CHECKOUT } from "../helpers/workspace.ts";
import { median } from "./measure.ts";
import type { Row } from "./rows.ts";

const FIRST_RELEASE = "45dd58f";
const TURNS = 16;
const FEATURES =
  "invoice refund coupon shipment warehouse supplier review wishlist currency tax gift loyalty audit search export return".split(
    " ",
  );

/** The files as the day finds them, and for each commit its subject and what it writes. */
interface Day {
  files: Record<string, string>;
  commits: { subject: string; writes: Record<string, string> }[];
}

/** Each commit adds about 200 lines, in a module and its test. */
function madeUpDay(): Day {
  const blocks = (write: (nth: number) => string) => Array.from({ length: 24 }, (_, nth) => write(nth)).join("\n");
  const commits = FEATURES.slice(0, TURNS).map((name) => ({
    subject: `Add the ${name} calculations`,
    writes: {
      [`src/${name}.js`]: blocks(
        (nth) =>
          `export function ${name}Step${nth}(order, rates) {\n  const base = order.lines.reduce((sum, line) => sum + line.price * ${nth + 1}, 0);\n  return Math.round(base * rates.${name});\n}\n`,
      ),
      [`test/${name}.test.js`]: blocks(
        (nth) => `test("step ${nth}", () => {\n  expect(${name}Step${nth}(ORDER, RATES)).toBe(${nth * 7});\n});`,
      ),
    },
  }));
  return { files: { "CLAUDE.md": "- Never use `var`.\n- Keep each function under forty lines.\n" }, commits };
}

async function realDay(repository: string): Promise<Day> {
  const git = async (...args: string[]) => (await $`git -C ${repository} ${args}`.nothrow().quiet()).text();
  const ids = (await git("rev-list", "--no-merges", "--reverse", `-${TURNS}`, "HEAD")).trim().split("\n");
  const day: Day = { files: { "CLAUDE.md": await git("show", `${ids[0]}:CLAUDE.md`) }, commits: [] };
  for (const id of ids) {
    const writes: Record<string, string> = {};
    for (const path of (await git("show", "--name-only", "-z", "--format=", "--diff-filter=AMR", id)).split("\0")) {
      if (path === "" || /(?:^|\/)(?:\.|CLAUDE\.md|AGENTS\.md)/.test(path)) continue;
      writes[path] = await git("show", `${id}:${path}`);
      if (!day.commits.some((earlier) => path in earlier.writes)) day.files[path] = await git("show", `${id}^:${path}`);
    }
    day.commits.push({ subject: (await git("show", "-s", "--format=%s", id)).trim(), writes });
  }
  return { ...day, files: Object.fromEntries(Object.entries(day.files).filter(([, text]) => text !== "")) };
}

async function medianTokens({ files, commits }: Day, binary: string): Promise<number> {
  const planAt = (done: number) =>
    planOf(...commits.map(({ subject }, nth) => `[${nth < done ? "x" : " "}] ${subject}`));
  const env = { OVERSEER_NOTIFY: "0", OVERSEER_MAX_CONTINUES: "0", OVERSEER_EDIT_CALLS_PER_DAY: "0" };
  using project = armedProject({ files, plan: planAt(0), env });
  const { agent, workspace, gemini } = project;
  const { run } = workspace;
  workspace.run = (args, options) => run(args, { ...options, binary });
  const tokens: number[] = [];
  for (const [nth, { subject, writes }] of commits.entries()) {
    await agent.prompt(`Next: ${subject}`);
    await agent.run(`node scripts/apply.js ${nth}`, { writes: { ...writes, [PLAN]: planAt(nth + 1) } });
    await agent.git("add", "-A");
    await agent.git("commit", "-q", "--allow-empty", "-m", subject);
    await agent.stop(`That one is done: ${subject}`);
    const sent = gemini.requests.splice(0);
    if (!sent.some(({ kind }) => kind === "review")) throw new Error(`"${subject}" was not reviewed.`);
    tokens.push(sent.reduce((sum, { instructions, prompt }) => sum + (instructions.length + prompt.length) / 4, 0));
  }
  return Math.round(median(tokens));
}

async function buildFirstRelease(directory: string): Promise<string> {
  mkdirSync(directory);
  await $`git -C ${CHECKOUT} archive ${FIRST_RELEASE} src build package.json tsconfig.json | tar -x -C ${directory}`;
  symlinkSync(join(CHECKOUT, "node_modules"), join(directory, "node_modules"));
  await $`${process.execPath} build/build.ts`.cwd(directory).quiet();
  return join(directory, "dist", basename(BINARY));
}

export async function benchTokens(): Promise<Row[]> {
  const scratch = mkdtempSync(join(tmpdir(), "overseer-bench-"));
  try {
    const { BENCH_COMMITS } = process.env;
    const day = BENCH_COMMITS ? await realDay(BENCH_COMMITS) : madeUpDay();
    const theirs = await medianTokens(day, await buildFirstRelease(join(scratch, "release")));
    const ours = await medianTokens(day, BINARY);
    const work = `Median tokens at a Stop, over a day of ${day.commits.length} commits`;
    return [{ work, beside: "the first release", detail: `${ours}, ${theirs}`, ratio: ours / theirs, atMost: 0.5 }];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
