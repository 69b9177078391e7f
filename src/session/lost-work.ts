import type { Checkout } from "../evidence/changes/checkout.ts";
import { mayDiscard } from "../evidence/commands/discards.ts";
import { lineKey } from "../evidence/line-key.ts";
import type { Loss } from "../review/turn.ts";
import { editsSince } from "./neighbours.ts";
import type { TurnInProgress } from "./turn-in-progress.ts";
import type { Workspace } from "./workspace.ts";

/** What was uncommitted when the turn began and is gone now, less what this session's agent had written itself. */
export async function lossAfter(
  commands: readonly { command: string }[],
  workspace: Workspace,
  { id, start }: TurnInProgress,
  checkout: Checkout | null,
): Promise<Loss | null> {
  const suspects = commands.map(({ command }) => command).filter(mayDiscard);
  if (suspects.length === 0 || !start?.snapshot || !checkout) return null;
  // A repository that cannot be read is reported by the rest of the review.
  const lost = await checkout.lostSince(start.snapshot).catch(() => []);
  if (lost.length === 0) return null;
  const edits = Map.groupBy(
    editsSince(workspace, 0).filter(({ session }) => session === id),
    ({ path }) => path,
  );
  const paths = lost.flatMap(({ path, lines }) => {
    const written = new Set(edits.get(path)?.flatMap((edit) => edit.lines));
    const isAgents = edits.has(path) && lines.every((line) => line.trim() === "" || written.has(lineKey(line)));
    return isAgents || isByProduct(path) ? [] : workspace.redact(path);
  });
  const namesOne = (command: string) => paths.some((path) => command.includes(path));
  const command = suspects.find(namesOne) ?? suspects.find((each) => each.includes("git ")) ?? suspects[0] ?? "";
  return paths.length > 0 ? { command: workspace.redact(command), paths } : null;
}

const isByProduct = (path: string): boolean => /(?:^|\/)(?:node_modules|__pycache__)\/|\.(?:log|pyc|tmp)$/.test(path);
