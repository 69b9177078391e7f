import { existsSync } from "node:fs";
import { orElse } from "../base/errors/cannot-check.ts";
import { MARKER_FILE } from "../base/files/names.ts";
import { keyFor } from "../base/settings/keys.ts";
import type { Settings } from "../base/settings/table.ts";
import type { FileChange } from "../evidence/changes/file-change.ts";
import { readExemptions } from "../obligations/rulebook/exemptions.ts";
import { mayBeRuleFile } from "../obligations/rulebook/rule-files.ts";
import type { RuleSet } from "../obligations/rulebook/rule-set.ts";
import { ownerExcusals } from "./arming/owner-actions.ts";
import { exemptionsForTurn, settingsForTurn } from "./guards.ts";
import type { Session } from "./state.ts";
import { currentRules, type TurnStart } from "./turn-start.ts";
import type { Workspace } from "./workspace.ts";

/** What a turn is judged by: what it started with, where that has been weakened since. */
export interface Terms {
  settings: Settings;
  exempt: string[];
  /** Each weakening, as a sentence for the owner. */
  weakened: string[];
}

export function termsOfTurn(workspace: Workspace, { turn }: Session, start: TurnStart | null): Terms {
  const { settings, keys } = workspace.configuration;
  const exempt = orElse(() => readExemptions(workspace.root), start?.guards.exempt ?? []);
  if (start === null) return { settings, exempt, weakened: [] };
  const held = settingsForTurn(start.guards.settings, settings);
  const excused = exemptionsForTurn(start.guards.exempt, exempt, ownerExcusals(workspace.store, workspace.root));
  const weakened = [
    turn && !existsSync(turn.marker) ? `${MARKER_FILE} was removed; \`overseer --enable\` puts it back.` : [],
    start.guards.hasKey && keyFor(keys, held.settings) === null ? "The reviewer's key was removed." : [],
    held.weakened,
    excused.weakened,
  ].flat();
  return { settings: held.settings, exempt: excused.exempt, weakened };
}

/** The rulebook for `paths`, with any rule that was taken out during the turn still in it. */
export async function rulesOfTurn(
  workspace: Workspace,
  start: TurnStart | null,
  { paths, changes, ownerWords = [] }: { paths: string[]; changes: FileChange[]; ownerWords?: string[] },
): Promise<{ rules: RuleSet; weakened: string[] }> {
  const now = await currentRules(workspace, paths);
  const isUntouched = start === null || Bun.deepEquals(start.guards.rules, now);
  if (isUntouched && !changes.some(({ path }) => mayBeRuleFile(path))) return { rules: now, weakened: [] };
  const { rulesForTurn } = await import("../hosts/claude-code/rule-files/rules-for-turn.ts");
  return rulesForTurn(start?.guards.rules ?? null, now, start ? changes : [], ownerWords);
}
