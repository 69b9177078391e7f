/** The hooks' rows of the bench, on the compiled binary. */
import { BINARY, createWorkspace } from "../helpers/workspace.ts";
import { costOf, medians } from "./measure.ts";
import { bigRepository, restoreFiles } from "./repositories.ts";
import { memoryLimitRow, memoryRow, type Row, timeRow } from "./rows.ts";
import { reindented, requoted } from "./sources.ts";
import { bigProject } from "./turns.ts";

const SHAPE = { files: 30_000 };
const [QUICK_ROUNDS, ROUNDS, SLOW_ROUNDS, SLOWEST_ROUNDS] = [101, 15, 7, 3];
const STATUS_AND_DIFF = "`git status`, then `git diff HEAD`";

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

export async function benchArmedEdit(): Promise<Row[]> {
  using project = bigProject(SHAPE);
  await project.beginTurn(false);
  let nth = 0;
  const { node, edit } = await medians(QUICK_ROUNDS, async (withMemory) => ({
    node: await project.run(withMemory, "node", "-e", "0"),
    edit: await project.playEdit(withMemory, `export const limit${++nth} = 10;`, false),
  }));
  return [timeRow("An armed edit that needs no model call", edit, "`node -e 0`", node, 0.6)];
}

export async function benchEditInLongTurn(): Promise<Row[]> {
  using short = bigProject(SHAPE);
  using long = bigProject(SHAPE);
  for (const project of [short, long]) await project.beginTurn(false);
  short.recordCommands(100);
  long.recordCommands(10_000);
  let nth = 0;
  const added = () => `export const notice${++nth} = "${"This order is settled. ".repeat(8)}";`;
  const costs = await medians(ROUNDS, async (withMemory) => ({
    short: await short.playEdit(withMemory, added(), true, true),
    first: await long.playEdit(withMemory, added(), true, true),
    long: await long.playEdit(withMemory, added(), true),
  }));
  return [
    timeRow("An audited edit after 10,000 commands", costs.long, "itself after 100", costs.short, 1.5),
    timeRow("The first such edit, which reads them all", costs.first, "the same", costs.short, 2),
    memoryLimitRow(costs.first, 150),
  ];
}

export async function benchStopAfterEdits(): Promise<Row[]> {
  using project = bigProject(SHAPE);
  const { stop, git } = await medians(ROUNDS, async (withMemory) => ({
    ...(await project.playTurn(withMemory, "edits")),
    git: await project.statusAndDiff(withMemory),
  }));
  return [timeRow("A Stop after edits alone", stop, STATUS_AND_DIFF, git, 1), memoryLimitRow(stop, 150)];
}

export async function benchStopAfterShell(): Promise<Row[]> {
  using project = bigProject(SHAPE);
  const { status, snapshot, stop, git } = await medians(ROUNDS, async (withMemory) => {
    restoreFiles(bigRepository(SHAPE));
    return {
      status: await project.run(withMemory, "git", "status"),
      ...(await project.playTurn(withMemory, "shell")),
      git: await project.statusAndDiff(withMemory),
    };
  });
  return [
    timeRow("The snapshot at a prompt", snapshot, "`git status`", status, 1.5),
    memoryLimitRow(snapshot, 150),
    timeRow("A Stop after shell commands", stop, STATUS_AND_DIFF, git, 1.5),
    memoryLimitRow(stop, 150),
  ];
}

async function reformatting(rounds: number, files: [string, string][]) {
  using project = bigProject(SHAPE);
  return await medians(rounds, async (withMemory) => ({
    stop: await project.playReformatting(withMemory, files),
    git: await project.run(withMemory, "git", "diff", "HEAD"),
  }));
}

export async function benchReindented(): Promise<Row[]> {
  const { stop, git } = await reformatting(5, reindented());
  return [
    timeRow("A Stop after 500 files were reindented", stop, "`git diff HEAD` of the same", git, 5),
    memoryLimitRow(stop, 150),
  ];
}

export async function benchRequoted(): Promise<Row[]> {
  const { stop, git } = await reformatting(SLOWEST_ROUNDS, requoted());
  return [
    timeRow("A Stop after 1,200 test files were requoted", stop, "`git diff HEAD` of the same", git, 5),
    memoryLimitRow(stop, 300),
  ];
}

async function besidePlain(shape: object, rounds: number) {
  using plain = bigProject(SHAPE);
  using heavy = bigProject({ ...SHAPE, ...shape });
  return await medians(rounds, async (withMemory) => ({
    without: (await plain.playTurn(withMemory, "shell")).stop,
    heavy: (await heavy.playTurn(withMemory, "shell")).stop,
  }));
}

export async function benchManyFiles(): Promise<Row[]> {
  const { heavy, without } = await besidePlain({ files: 10 * SHAPE.files }, SLOWEST_ROUNDS);
  return [timeRow("A Stop after shell commands, at 300,000 files", heavy, "itself at 30,000", without, 11)];
}

/** For what should cost a Stop nothing. */
const unaffectedBy = (work: string, shape: object) => async (): Promise<Row[]> => {
  const { heavy, without } = await besidePlain(shape, SLOW_ROUNDS);
  return [
    timeRow(work, heavy, "itself without", without, 1.3),
    memoryRow(heavy, "itself without", without.mebibytes, 1.3),
  ];
};

export const benchLargePack = unaffectedBy("That Stop with a 1 GB pack", { packMegabytes: 1024 });
export const benchIgnoredFiles = unaffectedBy("That Stop with 100,000 ignored files", { ignoredFiles: 100_000 });
export const benchLongTranscript = unaffectedBy("That Stop after 200 MB of transcript", { transcriptMegabytes: 200 });
