import { findingId, type Ground, type OpenFinding } from "../../base/log/open-finding.ts";
import type { LoggedIssue, RuleFinding } from "../../base/log/record.ts";
import { digest } from "../../base/text/digest.ts";
import { flatten, quotedIn } from "../../base/text/quotes.ts";
import { addedLines } from "../../evidence/changes/file-change.ts";
import { pathsNamed } from "../../obligations/plans/named-paths.ts";
import type { Finding, Raised, Review } from "../finding.ts";
import { type Claim, type Refuted, refutedIn } from "../ledger.ts";
import { plannableWork } from "../plan/substantive-work.ts";
import { pastOf, plansOf, type Turn } from "../turn.ts";
import type { WeakenedTest } from "../weakened-tests/candidate.ts";

const MOST_GROUNDS = 100;
const MOST_FILES = 20;
const DURATION = /\d+(?:\.\d+)? ?(?:ms|s|seconds?)\b|\d+\.\d+/g;

// Dismissals are stored by these keys, so their recipes must never change.
const keyOf = (...parts: string[]) => digest(...parts.map(flatten));
export const claimKey = ({ claim, situation }: Pick<Refuted, "claim" | "situation">): string =>
  keyOf("claim", claim.kind, claim.quote, situation);
export const issueKey = ({ kind, quote }: LoggedIssue): string => keyOf("issue", kind, quote);
export const ruleKey = ({ rule_hash, file, code_quote }: RuleFinding): string =>
  keyOf("rule", rule_hash, file ?? "", code_quote);
export const testKey = ({ path, before, after }: WeakenedTest): string => keyOf("test", path, before, after);

/** Gives a finding its grounds and its id. One that shares a ground with an open finding is that finding again. */
export function identify(check: string, finding: Finding, turn: Turn, review: Review): Raised {
  const grounds = groundsOf(check, finding, turn, review).slice(0, MOST_GROUNDS);
  const keys = grounds.map(({ key }) => key);
  // One plan would mend every NO PLAN, so they do not pile up.
  const isSame = ({ grounds }: OpenFinding) => check === "no-plan" || grounds.some(({ key }) => keys.includes(key));
  const known = pastOf(turn).open.find(
    ({ finding: open }) => open.repo === turn.root && open.check === check && isSame(open),
  );
  return { ...finding, check, grounds, id: known?.finding.id ?? findingId(turn.root, check, keys) };
}

function groundsOf(check: string, finding: Finding, turn: Turn, { ledger, ruleFindings, work }: Review): Ground[] {
  if (check === "rules") return ruleFindings.map(ruleGround);
  if (check === "weakened-tests" && work?.weakenedTests.length) return work.weakenedTests.map(testGround);
  if (check === "review") {
    const issues = work?.issues.filter(({ kind }) => kind !== "nit") ?? [];
    return [
      ...refutedIn(ledger, "model").map((entry) => claimGround(entry, turn)),
      ...issues.map((issue) => issueGround(issue, turn)),
    ];
  }
  if (check === "no-plan") {
    // Dismissing it lets this work off, and leaves the gate in place for other work.
    const paths = plannableWork(turn.edits).map(({ path }) => path);
    return [ground({ key: keyOf(check, ...paths.toSorted()) }, paths)];
  }
  const refuted = Map.groupBy(refutedIn(ledger, "code"), ({ claim }) => claim.quote);
  const ofIssues = (finding.issues ?? []).flatMap(
    (issue) => refuted.get(issue.quote)?.map((entry) => claimGround(entry, turn)) ?? computedGround(issue, turn),
  );
  if (ofIssues.length > 0) return [...new Map(ofIssues.map((each) => [each.key, each])).values()];
  // The situation of an offer names its turn, so a dismissal by that would never meet it again.
  if (check === "offers" && finding.objection) return [ground({ key: keyOf(check, finding.summary) })];
  if (finding.items?.length) return finding.items.map((item) => ground({ key: keyOf(check, item), quote: item }));
  return [ground({ key: keyOf(check, finding.objection?.situation ?? finding.summary) })];
}

const ground = (fields: Partial<Ground> & { key: string }, paths: string[] = []): Ground => ({
  kind: "",
  quote: "",
  proof: "",
  isTick: false,
  source: "",
  offending: "",
  // The digests are taken only if the finding is left open.
  files: Object.fromEntries(paths.slice(0, MOST_FILES).map((path) => [path, ""])),
  ...fields,
});

/** The files that a quote stands in, and the quote as it stands there. Without one, all that the turn changed. */
function placeOf(quoted: string, { edits }: Turn): { paths: string[]; offending: string } {
  for (const offending of quoted === "" ? [] : [quoted, quoted.replace(/^\+/gm, "")]) {
    const holders = edits.filter((edit) => {
      const added = addedLines(edit).map(({ text }) => text);
      return quotedIn(added.join("\n"))(offending);
    });
    if (holders.length > 0) return { paths: holders.map(({ path }) => path), offending };
  }
  return { paths: edits.map(({ path }) => path), offending: "" };
}

interface Accusation {
  claim: Claim;
  by: Refuted["by"];
  proof: string;
  situation: string;
}

export function claimGround({ claim, by, proof, situation }: Accusation, turn: Turn): Ground {
  const { paths, offending } = placeOf(by === "model" ? proof : "", turn);
  const isTick = claim.source === "plan";
  const source =
    (isTick && plansOf(turn).find(({ plan }) => plan.ticked.some(({ text }) => text === claim.quote))?.name) || "";
  const fields = { key: claimKey({ claim, situation }), kind: claim.kind, quote: claim.quote, proof };
  return ground({ ...fields, isTick, source, offending }, [...pathsNamed(claim.quote), ...paths]);
}

function issueGround(issue: LoggedIssue, turn: Turn): Ground {
  const { paths, offending } = placeOf(issue.quote, turn);
  return ground({ key: issueKey(issue), kind: issue.kind, quote: issue.quote, proof: issue.detail, offending }, paths);
}

/** Code's detail is part of the key, so that dismissing one failure of a command does not dismiss its next. */
const computedGround = (issue: LoggedIssue, turn: Turn): Ground => ({
  ...issueGround(issue, turn),
  key: keyOf(issueKey(issue), issue.detail.replace(DURATION, "")),
});

function ruleGround(breach: RuleFinding): Ground {
  const { file, code_quote: quote, rule_quote: rule, rule_hash: source } = breach;
  const fields = { key: ruleKey(breach), kind: "rule", quote, proof: `The rule: ${rule}`, source };
  return file === null ? ground(fields) : ground({ ...fields, offending: quote }, [file]);
}

function testGround(test: WeakenedTest & { reason: string }): Ground {
  const { path, before, after, reason } = test;
  const fields = { key: testKey(test), kind: "weakened_test", quote: after || before, proof: `${path}: ${reason}` };
  return ground({ ...fields, offending: after }, [path]);
}
