import { addedLines, type FileChange } from "../evidence/changes/file-change.ts";
import { isIgnored } from "../evidence/git/is-ignored.ts";
import { isMachineWritten } from "../evidence/machine-written.ts";
import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { auditGaps, describeGaps } from "../review/gaps.ts";
import { auditRules } from "../review/rules/audit-rules.ts";
import { movedLines } from "../review/rules/moved-lines.ts";
import { ruleBreaches } from "../review/rules/rule-breaches.ts";
import { geminiFor } from "../session/gemini-for.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { allOwnerWords, readRecord } from "../session/session-record.ts";
import { updateSession } from "../session/state.ts";
import { rulesOfTurn } from "../session/terms.ts";
import type { Turn } from "../session/turn-in-progress.ts";
import type { Workspace } from "../session/workspace.ts";
import { type Entry, type Hook, report } from "./hook.ts";

/** Holds the lines that one edit added against the rulebook. */
export async function auditEdit(
  hook: Hook<"PostToolUse">,
  workspace: Workspace,
  { id, session, start, terms: { settings, exempt } }: Turn,
  change: Pick<FileChange, "path" | "hunks">,
): Promise<HookOutput> {
  const { root, store, env } = workspace;
  const { path } = change;
  const { rules } = await rulesOfTurn(workspace, start, { paths: [path], changes: [] });
  if (rules.files.length === 0 || isMachineWritten(change) || isIgnored(root, path, env)) return {};

  const ownerWords = allOwnerWords(
    readRecord(workspace, id, hook.payload.transcript_path, session.turn?.startedAt ?? null),
  );
  const gemini = geminiFor(workspace, { settings, urgency: "edit", deadline: hook.deadline });
  const additions = [{ path, lines: addedLines(change) }];
  const request = {
    rules,
    root,
    additions,
    moved: movedLines([change]),
    commands: null,
    finishing: false,
    ownerWords,
    exempt,
    settings,
  };
  const audit = await auditRules(request, { ask: gemini.ask, store });

  const gaps = auditGaps(audit);
  const [breach] = ruleBreaches({ ruleFindings: audit.findings, settings });
  const usage = gemini.usage();
  const base = { ...usage, error: describeGaps(gaps) };
  const planDir = findPlan(workspace, session);
  if (!breach?.objection) {
    const entry: Entry = gaps.some(({ isFailure }) => isFailure)
      ? { ...base, badge: "FAILED", summary: `The edit to ${path} was not fully audited.` }
      : { ...base, badge: "CLEAR", summary: `The edit to ${path} breaks no rule.` };
    return report(hook, { entry: usage.calls > 0 || entry.badge === "FAILED" ? entry : null, planDir, notices: gaps });
  }

  const { editBlocks } = updateSession(store, id, (now) => ({ editBlocks: now.editBlocks + 1 }));
  const blocked = !settings.advisory && editBlocks < settings.max_blocks;
  const { badge, summary, logged, objection } = breach;
  const correction = `overseer: ${objection.correction}`;
  const entry: Entry = {
    ...base,
    ...logged,
    badge,
    summary,
    verdict: "deviated",
    confidence: 100,
    corrective_prompt: correction,
    findings: [{ check: "rules", summary, blocks: true }],
    blocked,
  };
  const notices = blocked ? gaps : [{ key: summary, text: `${badge}: ${summary}` }, ...gaps];
  return { ...report(hook, { entry, planDir, notices }), ...(blocked && block(correction)) };
}
