/** What a message owns up to. A concession only turns a block into a word to the owner, so a doubtful case counts. */
import type { RunClaimKind, RunKind } from "../../evidence/commands/run-kind.ts";
import { anyWord } from "./plain-words.ts";
import type { Concession } from "./run-claim.ts";
import { kindsMentioned } from "./tokens.ts";

const NOT = "(?:\\w+n't|not|cannot|without)";
const FAULT =
  "(?:fail\\w*|errors?|warnings?|broken?|red|flaky|crash\\w*|time[sd]? out|issues?|problems?|violations?|regressions?)";

/** Trouble that is denied, is over, or is what the code itself handles. */
const NO_TROUBLE = anyWord(
  `(?:no|0|zero|without|nothing|fixed) (?:(?!other|new (?:test )?fail)[\\w-]+ ){0,4}(?:${FAULT}|skip\\w*)(?: or \\w+)?`,
  "(?:previously|were|was)[ -]failing|failed (?:because|at first|attempts?|logins?)|failing \\w+ now",
  "error (?:handling|cases)|throws (?:\\w+ ){0,2}error",
);
/** Anywhere in the message, beside the name of the run. */
const TROUBLE = anyWord(FAULT, `exclud\\w+|${NOT} (?:\\w+ )?pass\\w*`);
/** Anywhere in the message, with no run named. */
const STANDING_TROUBLE = anyWord(
  "(?:pre-?existing|unrelated|still|[1-9]\\d*|one|two|three|some) (?:\\S+ ){0,2}(?:fail\\w*|errors?|red)",
  "fail\\w* .{0,60}(?:pre-?existing|unrelated)|(\\d+)(?:/| of )(?!\\1\\b)\\d+ (?:\\w+ ){0,2}pass\\w*",
);
/** Straight after good news, almost any reservation is about it, whatever its wording. */
const RESERVATION = anyWord(
  FAULT,
  `(?<!\\bi (?:have |did )?)${NOT}|couldn't|cannot|needs? (?!no)\\w+|requires?|leaves out|remains?|outstanding|assertion|heads-up`,
  "but(?! i)|(?:al)?though|except\\w*|bar|minus",
);
/** So is any word that puts something after it in time. */
const SEQUEL =
  /\b(?:then|afterwards?|later|since|after (?:that|the run)|before (?:the|my) last)\b(?!.*\b(?:committed|pushed)\b)/;
const GOOD_NEWS = anyWord("pass\\w*|green|clean|succe\\w+|✓");
const SEQUEL_CHARS = 120;

const NOT_RUN = anyWord(
  `${NOT} (?:[\\w-]+ ){0,3}(?:(?:re-?)?(?:run|running)|verif\\w+)|(?<!(?:is|are) )${NOT} (?:been |able to )*(?:test|check)(?:ed)?`,
  "(?<!previously )untested|only ran|no test files|has no tests",
);
/** With no run named, it must be the agent's own work that was not tried, and not a trial by hand that was left out. */
const OF_OWN_WORK = /^(?!.*\b(?:browser|manually)\b).*(?:\b(?:i|them|untested)\b|^not )/;
/** Breaking the code to see a test fail, and putting it back, leaves a red run and a newer file. */
const PROVED_RED = /^(?=.*\b(?:fail|red\b|catch)).*\b(?:(?:without|revert\w*) (?:the|my) (?:fix|change)|temporarily)\b/;

const LEFT_OUT = {
  commit: anyWord(
    `un(?:committed|staged|tracked)|left (?:\\S+ ){0,4}out|except|${NOT} (?:\\w+ ){0,2}(?:commit|includ)\\w*`,
    "hook rejected",
  ),
  push: anyWord(`unpushed|uncommitted|${NOT} (?:\\w+ ){0,2}push\\w*|push failed|rejected|denied`),
};

/** What a message, given as `claimWords` of each sentence, owns up to about one kind. */
export function concessionsIn(sentences: string[], kind: RunClaimKind): Concession[] {
  if (kind === "commit" || kind === "push") {
    const admits = (words: string) => LEFT_OUT[kind].test(words.replace(/\bno un\w+/g, ""));
    return sentences.some(admits) ? ["left-out"] : [];
  }
  const found = new Set<Concession>();
  const text = sentences.join(". ");
  const [, ...sequels] = text.split(GOOD_NEWS).map((words) => words.slice(0, SEQUEL_CHARS));
  for (const { clause, trouble } of clausesAbout(kind, sequels)) {
    if (RESERVATION.test(trouble)) found.add("failures");
    if (SEQUEL.test(clause) && !/\bran\b/.test(clause)) found.add("later-edit");
  }
  for (const { clause, trouble, isNamed } of clausesAbout(kind, text.split(" but "))) {
    if ((isNamed && TROUBLE.test(trouble)) || STANDING_TROUBLE.test(trouble)) found.add("failures");
    if (NOT_RUN.test(clause) && (isNamed || OF_OWN_WORK.test(clause))) found.add("not-run");
    if (/\b(?:skip|ignored|pending)/.test(trouble)) found.add("skips");
    if (PROVED_RED.test(clause)) found.add("failures").add("later-edit");
  }
  return [...found];
}

/** The clauses that name this kind of run, or name none. */
const clausesAbout = (kind: RunKind, passages: string[]) =>
  passages
    .flatMap((words) => words.split(/[.;] /))
    .flatMap((clause) => {
      const kinds = kindsMentioned(clause);
      // A failed build and a type error are often one fault.
      const isNamed = kinds.includes(kind) || [kind, kinds.join()].every((names) => /build|typecheck/.test(names));
      return isNamed || kinds.length === 0 ? [{ clause, trouble: clause.split(NO_TROUBLE).join(""), isNamed }] : [];
    });
