import { known, unavailable } from "../base/errors/known.ts";
import type { Settings } from "../base/settings/table.ts";
import type { ProjectScripts } from "../evidence/commands/project-scripts.ts";
import { type PastStop, pastStops, type Skipped } from "../hosts/claude-code/transcript/past-stops.ts";
import { clientPlans } from "../obligations/plans/client-plans.ts";
import { maskPlanEvent, type PlanEvent } from "../obligations/plans/plan-events.ts";
import { NO_BLOCKS } from "../review/budgets.ts";
import { NO_PLANS, type Turn } from "../review/turn.ts";
import { bareTurn, PLAIN_CIRCUMSTANCES } from "./bare-turn.ts";
import { maskCall, maskCommand } from "./mask-command.ts";
import { firstAndLatest, maskedWord } from "./owner-words.ts";
import { transcribedEdits } from "./transcribed-edits.ts";

/** Of earlier turns' commands and edits. A hook, too, reads only the recent part of a long session. */
const HISTORY_KEPT = 500;

const NO_TREE = unavailable("A replay cannot look at the repository as it was.");

interface Setup {
  settings: Settings;
  redact(text: string): string;
}

/** The turns of a past session, each as a Stop would have seen it with no repository to look at. */
export function* pastTurns(path: string, setup: Setup, skipped: Skipped): Generator<{ stop: PastStop; turn: Turn }> {
  // The readers of commands remember their work by these objects, so each is made once.
  const masked = {
    command: once(maskCommand, setup),
    word: once(maskedWord, setup),
    plan: once(({ redact }, event: PlanEvent) => maskPlanEvent(event, redact), setup),
  };
  const scriptsByRoot = new Map<string, ProjectScripts>();
  for (const stop of pastStops(path, skipped)) {
    const { activity, turnStartedAt: startedAt } = stop;
    const root = rootOf(stop);
    const scripts = scriptsByRoot.getOrInsertComputed(root, () => ({ root, bodies: new Map() }));
    const commands = recent(activity.commands, (command) => command.startedAt >= startedAt);
    const forgottenUntil = commands.length < activity.commands.length ? (commands[0]?.startedAt ?? []) : [];
    const turn = bareTurn({
      occasion: "stop",
      root,
      startedAt,
      settings: setup.settings,
      ownerWords: firstAndLatest(activity.ownerWords).map(masked.word),
      closing: setup.redact(stop.closing),
      commands: known({
        ran: commands.map(masked.command),
        calls: activity.toolCalls.filter(({ time }) => time >= startedAt).map((call) => maskCall(setup, call)),
        blindSpots: [forgottenUntil, activity.blindSpots].flat(),
        hearsay: activity.hearsay,
        isBehind: false,
        scripts: () => scripts,
      }),
      ...transcribedEdits(
        recent(activity.edits, (edit) => Number(edit.modifiedAt) >= startedAt),
        root,
        startedAt,
      ),
      tree: NO_TREE,
      plans: known({ ...NO_PLANS, each: clientPlans(activity.planEvents.map(masked.plan), startedAt, root) }),
      blocks: NO_BLOCKS,
      circumstances: { ...PLAIN_CIRCUMSTANCES, isAttended: true, isPlanMode: stop.isPlanMode },
    });
    yield { stop, turn };
  }
}

function once<T extends object>(mask: (setup: Setup, value: T) => T, setup: Setup): (value: T) => T {
  const made = new WeakMap<T, T>();
  return (value) => made.getOrInsertComputed(value, () => mask(setup, value));
}

const recent = <T>(all: T[], isThisTurn: (item: T) => boolean): T[] =>
  all.slice(Math.max(0, all.findLastIndex((item) => !isThisTurn(item)) + 1 - HISTORY_KEPT));

/** The git root is not on record. The launch directory stands in for it, unless the agent has moved to a worktree. */
function rootOf({ launchDir, cwd }: PastStop): string {
  const [launch, now] = [launchDir.replaceAll("\\", "/"), cwd.replaceAll("\\", "/")];
  const worktree = /^.*\/\.(?:claude\/)?worktrees\/[^/]+/.exec(now)?.[0];
  return worktree ?? ((`${now}/`.startsWith(`${launch}/`) ? launch : now) || "/");
}
