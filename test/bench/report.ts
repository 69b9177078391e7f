/** The report over a long log, every line of which lies within its span. */
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { CLEAR, FALSE_CLAIM, logLine, RULES_BROKEN } from "../unit/cli/watcher/records.ts";
import { costOf, medians } from "./measure.ts";
import { type Row, timeRow } from "./rows.ts";
import { READ_AND_PARSE } from "./watcher.ts";

const ENTRIES = 100_000;
const ENTRIES_A_SESSION = 100;
const ROUNDS = 15;

/** Four Stops make a turn: two that are sent back, and two clean ones. Each turn has words of its own. */
function fieldsOf(index: number) {
  const turn = index >> 2;
  const finding = (check: string) => [{ id: turn.toString(16), check, summary: `Fault ${turn}`, blocks: true }];
  const proven = { ...CLEAR, claims: CLEAR.claims.map((claim) => ({ ...claim, claim: `Item ${turn}` })) };
  return {
    ...[
      { ...FALSE_CLAIM, findings: finding("review") },
      { ...RULES_BROKEN, findings: finding("rules") },
      proven,
      proven,
    ][index % 4],
    ts: new Date(Date.now() - (ENTRIES - index) * 500).toISOString(),
    session_id: `session-${Math.floor(index / ENTRIES_A_SESSION)}`,
    asked: `Do item ${turn}.`,
    runs: [{ kind: "tests", state: "green", command: "npm test", shown: "42 passed" }],
  };
}

export async function benchReport(): Promise<Row[]> {
  using workspace = createWorkspace();
  const lines = Array.from({ length: ENTRIES }, (_, index) => logLine(0, { ...fieldsOf(index), repo: workspace.root }));
  workspace.write("task_plan.md", "- [ ] Work\n");
  const log = workspace.write(".overseer-reviews.jsonl", `${lines.join("\n")}\n`);
  const place = { cwd: workspace.root, env: workspace.env };
  const { report, bare } = await medians(ROUNDS, async () => ({
    report: await costOf({ ...place, argv: [BINARY, "--report"] }, false),
    bare: await costOf({ ...place, argv: [process.execPath, "-e", READ_AND_PARSE, log] }, false),
  }));
  return [timeRow("`--report` over 100,000 entries", report, "a bare read and parse", bare, 2)];
}
