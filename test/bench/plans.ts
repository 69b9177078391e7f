import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { medians } from "./measure.ts";
import { type Row, timeRow } from "./rows.ts";
import { bigProject } from "./turns.ts";

const CHANGES = 100;
const TASKS = Array.from({ length: 40 }, (_, nth) => `- [ ] 1.${nth} Create src/part-${nth}.ts\n`).join("");

/** Both sides have the same files. One has a task_plan.md too, and so never looks for another plan. */
export async function benchFindingPlans(): Promise<Row[]> {
  using project = bigProject({ files: 30_000 });
  const folder = join(project.root, "openspec");
  using _ = { [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) };
  for (let nth = 0; nth < CHANGES; nth++) {
    mkdirSync(join(folder, "changes", `change-${nth}`), { recursive: true });
    writeFileSync(join(folder, "changes", `change-${nth}`, "tasks.md"), TASKS);
  }
  const { searching, without } = await medians(41, async (withMemory) => ({
    without: await project.playUnticked(withMemory, "kept"),
    searching: await project.playUnticked(withMemory, "absent"),
  }));
  return [
    timeRow("A Stop that searches 100 OpenSpec changes for a plan", searching, "one that need not", without, 1.05),
  ];
}
