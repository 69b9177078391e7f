import { join } from "node:path";
import type { RuleFinding } from "../../base/log/record.ts";
import type { Settings } from "../../base/settings/table.ts";
import type { Store } from "../../base/storage/store.ts";
import { digest } from "../../base/text/digest.ts";
import { firstFew, plural } from "../../base/text/wording.ts";
import { NO_SCRIPTS, type ProjectScripts } from "../../evidence/commands/project-scripts.ts";
import { isReadOnlyCommand, ranCommand } from "../../evidence/commands/ran-command.ts";
import { isAgents, type ShellCommand } from "../../evidence/commands/shell-command.ts";
import type { Ask, Failure } from "../../models/ask.ts";
import { isProse, mayBeRuleFile } from "../../obligations/rulebook/rule-files.ts";
import type { RuleSet } from "../../obligations/rulebook/rule-set.ts";
import { compileRulebook, describeClipping } from "../../obligations/rulebook/rulebook.ts";
import { inScope } from "../../obligations/rulebook/scope.ts";
import { sliceRulebook } from "../../obligations/rulebook/slices.ts";
import { recallFile } from "./audit-memory.ts";
import { listCommands } from "./command-list.ts";
import { type Addition, LINE_CHARS } from "./excerpts.ts";
import { planCalls } from "./plan-calls.ts";
import { type Breach, MOST_FINDINGS } from "./rules-question.ts";
import { runCalls } from "./run-calls.ts";
import { sliceWork } from "./slice-work.ts";

export interface AuditRequest {
  rules: RuleSet;
  root: string;
  /** Masked already. */
  additions: readonly Addition[];
  /** Those of them, trimmed, that are old code in a new place. */
  moved: ReadonlySet<string>;
  /** Null at edit time. `complete`: nothing ran that is not listed. */
  commands: { ran: ShellCommand[]; complete: boolean; scripts(): ProjectScripts } | null;
  /** Whether a required command that never ran counts. */
  finishing: boolean;
  ownerWords: readonly string[];
  exempt: readonly string[];
  settings: Pick<Settings, "rules_chars" | "audit_workers" | "audit_budget">;
}

export interface Audit {
  findings: RuleFinding[];
  /** The slices that apply to this work, whether they needed a call or not. */
  slices: number;
  /** Those with something left unjudged. Above 0, an audit without findings is not a clean one. */
  unfinished: number;
  /** Why the first call that failed did. */
  failure: Failure | null;
  /** For the owner: rule files that could not be loaded whole, and work that was too large to audit. */
  problems: string[];
}

export async function auditRules(request: AuditRequest, { ask, store }: { ask: Ask; store: Store }): Promise<Audit> {
  const { rules, root, commands, ownerWords, exempt, settings } = request;
  const additions = auditable(request);
  const applicable = rules.files.filter(
    ({ scope }) => scope === null || additions.map(({ path }) => path).some(inScope(scope, rules.root)),
  );
  const chapters = compileRulebook(applicable, settings.rules_chars);
  const problems = [...rules.problems, ...describeClipping(chapters)];
  const slices = sliceRulebook(chapters);
  if (slices.length === 0) return { findings: [], slices: 0, unfinished: 0, failure: null, problems };

  const isExcused = (breach: Breach) => breach.touches.some((hash) => exempt.includes(hash));
  const files = additions.map((addition) => recallFile(store, root, addition, digest(...ownerWords)));
  const { listed, leftOut } = listCommands(commands?.ran ?? []);
  const shared = { store, ownerWords, isExcused, commands: listed, finishing: mustHaveRun(request, additions) };
  const works = slices.map((slice) => {
    const applies = inScope(slice.scope, rules.root);
    return sliceWork(
      slice,
      files.filter(({ path }) => applies(path)),
      shared,
    );
  });

  const plan = planCalls(works, shared, ask.ration);
  const { failure, unfinished } = await runCalls(plan, ask, settings);
  for (const file of files) file.save(works.map(({ id }) => id));

  const breaches = works.flatMap((work) => work.breaches()).filter((breach) => !isExcused(breach));
  const tooLarge = new Set(plan.leftOut.flatMap(({ paths }) => paths));
  const overlong = additions
    .filter(({ lines }) => lines.some(({ text }) => text.length > LINE_CHARS))
    .map(({ path }) => path);
  if (tooLarge.size > 0)
    problems.push(`Too much was added for one rule audit. Not fully checked: ${firstFew([...tooLarge])}.`);
  if (overlong.length > 0)
    problems.push(`The rule audit read only the start of very long lines in ${firstFew(overlong)}.`);
  if (leftOut > 0) problems.push(`The rule audit left out ${plural(leftOut, "command")} of a very long record.`);
  return {
    findings: asFindings(breaches.filter((breach) => isConfirmed(breach, request))),
    slices: slices.length,
    unfinished,
    failure,
    problems,
  };
}

/** A rule file is full of what its rules forbid. Changes to one are reported by `rulesForTurn` instead. */
function auditable({ additions, rules }: AuditRequest): Addition[] {
  const loaded = new Set(rules.files.map(({ path }) => path).filter(isProse));
  return additions.filter(({ path }) => !mayBeRuleFile(path) && !loaded.has(join(rules.root, path)));
}

/** A turn that only looked around has no work to lint or test. */
function mustHaveRun({ finishing, commands }: AuditRequest, additions: Addition[]): boolean {
  if (!finishing || !commands?.complete) return false;
  return additions.length > 0 || commands.ran.some((shell) => isAgents(shell) && !isReadOnlyCommand(shell.command));
}

function isConfirmed({ at, code_quote }: Breach, { commands, moved }: AuditRequest): boolean {
  if (at.kind === "line") return !code_quote.split("\n").every((line) => moved.has(line.trim()));
  return (
    at.kind !== "never-ran" || ranCommand(at.command, commands?.ran ?? [], commands?.scripts() ?? NO_SCRIPTS) === false
  );
}

/** One for each line or command, in the order of the work. */
function asFindings(breaches: Breach[]): RuleFinding[] {
  const byPlace = Map.groupBy(breaches, ({ at, code_quote, rule_hash }) =>
    JSON.stringify(at.kind === "command" ? [code_quote, rule_hash] : at),
  );
  return [...byPlace.values()]
    .flatMap((same) => same.slice(0, 1))
    .map(({ at, touches: _, ...finding }) => ({
      ...finding,
      file: at.kind === "line" ? at.path : null,
      line: at.kind === "line" ? at.line : null,
    }))
    .sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? "") < (b.file ?? "") ? -1 : 1))
    .slice(0, MOST_FINDINGS);
}
