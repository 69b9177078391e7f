import type { Settings } from "../../base/settings/table.ts";
import type { RuleSet } from "./rule-set.ts";
import { compileRulebook, describeClipping } from "./rulebook.ts";
import { describeScope } from "./scope.ts";
import { sliceRulebook } from "./slices.ts";

export interface RulebookSummary {
  /** `chars` is the size before clipping. `scope` is "everywhere", a directory or the globs. */
  files: { path: string; chars: number; clipped: boolean; scope: string }[];
  chars: number;
  /** For an edit that every scoped file applies to. */
  callsPerAudit: number;
  problems: string[];
}

export function describeRulebook(rules: RuleSet, settings: Pick<Settings, "rules_chars">): RulebookSummary {
  const chapters = compileRulebook(rules.files, settings.rules_chars);
  return {
    files: chapters.map(({ file, chars, clipped }) => ({
      path: file.name,
      chars,
      clipped,
      scope: describeScope(file.scope, rules.root),
    })),
    chars: chapters.reduce((sum, { chars }) => sum + chars, 0),
    callsPerAudit: sliceRulebook(chapters).length,
    problems: [...rules.unreadable, ...rules.problems, ...describeClipping(chapters)],
  };
}
