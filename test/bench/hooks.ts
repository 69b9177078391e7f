/** The hooks' rows of the bench, on the compiled binary. */
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { type Cost, costOf, medians } from "./measure.ts";
import { bigProject } from "./turns.ts";

export interface Row {
  work: string;
  beside: string;
  ratio: number;
  atMost: number;
  /** The two medians, where they are worth knowing. */
  detail?: string;
}

const FILES = 30_000;
const [QUICK_ROUNDS, ROUNDS, SLOW_ROUNDS] = [101, 21, 9];

const timeRow = (work: string, ours: Cost, beside: string, theirs: Cost, atMost: number): Row => ({
  work,
  beside,
  ratio: ours.ms / theirs.ms,
  atMost,
  detail: [ours, theirs].map(({ ms }) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`).join(", "),
});

const memoryRow = ({ mebibytes }: Cost, beside: string, theirs: number, atMost: number): Row => ({
  work: "... its memory",
  beside,
  ratio: mebibytes / theirs,
  atMost,
  detail: `${Math.round(mebibytes)} MiB`,
});

export async function benchUnarmed(): Promise<Row[]> {
  using space = createWorkspace();
  const place = { cwd: space.root, env: space.env };
  const node = Bun.which("node") as string;
  const tool_input = { file_path: space.write("a.ts", "export {};\n"), old_string: "", new_string: "export {};\n" };
  let turn = 0;
  const costs = await medians(QUICK_ROUNDS, async (withMemory) => {
    const hook = (fields: object) => {
      const stdin = JSON.stringify({ session_id: `session-${turn}`, transcript_path: "", cwd: space.root, ...fields });
      return costOf({ ...place, argv: [BINARY, "--hook"], stdin }, withMemory);
    };
    return {
      node: await costOf({ ...place, argv: [node, "-e", "0"] }, withMemory),
      edit: await hook({ hook_event_name: "PostToolUse", tool_name: "Edit", tool_input, tool_response: {} }),
      stop: await hook({ hook_event_name: "Stop", stop_hook_active: false, last_assistant_message: `Done ${++turn}.` }),
    };
  });
  return [
    timeRow("An edit hook in an unarmed repository", costs.edit, "`node -e 0`", costs.node, 0.25),
    memoryRow(costs.edit, "25 MiB", 25, 1),
    timeRow("A Stop in an unarmed repository", costs.stop, "`node -e 0`", costs.node, 0.6),
  ];
}

export async function benchArmed(): Promise<Row[]> {
  using project = bigProject({ files: FILES });
  const { status, snapshot, stop, statusAndDiff } = await medians(ROUNDS, project.playTurn);
  return [
    timeRow("The snapshot at a prompt, 30,000 files", snapshot, "`git status`", status, 2.5),
    timeRow(
      "A whole armed Stop, 30,000 files, 30 changed",
      stop,
      "`git status`, then `git diff HEAD`",
      statusAndDiff,
      2.5,
    ),
    memoryRow(stop, "150 MiB", 150, 1),
  ];
}

export async function benchScale(): Promise<Row[]> {
  using plain = bigProject({ files: FILES });
  async function besidePlain(shape: object, rounds: number) {
    using heavy = bigProject({ files: FILES, ...shape });
    return await medians(rounds, async (withMemory) => ({
      without: (await plain.playTurn(withMemory)).stop,
      heavy: (await heavy.playTurn(withMemory)).stop,
    }));
  }
  const tenfold = await besidePlain({ files: 10 * FILES }, SLOW_ROUNDS);
  const rows = [timeRow("That Stop at 300,000 files", tenfold.heavy, "itself at 30,000", tenfold.without, 11)];
  for (const [work, shape] of [
    ["That Stop with a 1 GB pack", { packMegabytes: 1024 }],
    ["That Stop with 100,000 ignored files", { ignoredFiles: 100_000 }],
    ["That Stop after 200 MB of transcript", { transcriptMegabytes: 200 }],
  ] as const) {
    const { heavy, without } = await besidePlain(shape, ROUNDS);
    rows.push(
      timeRow(work, heavy, "itself without", without, 1.3),
      memoryRow(heavy, "itself without", without.mebibytes, 1.3),
    );
  }
  return rows;
}
