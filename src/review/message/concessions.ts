/** What a message owns up to. A concession only turns a block into a word to the owner, so a doubtful case counts. */
import type { Concession, RunKind } from "../../evidence/commands/run-kind.ts";
import { anyWord } from "./plain-words.ts";
import { kindsMentioned } from "./tokens.ts";

const NOT = "(?:\\w+n't|not|cannot|without)";
const FAULT = "(?:fail\\w*|errors?|warnings?|broken|red|skip\\w*)";

/** Trouble that is denied, is over, or is what the code itself handles. */
const NO_TROUBLE = new RegExp(
  anyWord(
    `(?:no|0|without|nothing|fixed) (?:(?!but|still|other|new (?:test )?fail)[\\w-]+ ){0,4}${FAULT}(?: or \\w+)?`,
    "(?:previously|were|was)[ -]failing|failed (?:because|at first|attempts?|logins?)|failing \\w+ now pass\\w*",
    "error handling|throws (?:\\w+ ){0,2}error",
  ).source,
  "g",
);
const TROUBLE = anyWord(
  "fail\\w*|red|broken|errors?|warnings?|flaky|crash\\w*|time[sd] out|except|exclud\\w+",
  `${NOT} (?:\\w+ )?(?:pass\\w*|compile|clean)`,
);
/** Trouble that needs no run named beside it. */
const STANDING_TROUBLE = anyWord(
  "(?:pre-?existing|unrelated|still|[1-9]\\d*|one|two|three|some|other) (?:\\S+ ){0,2}(?:fail\\w*|errors?|red)",
  "fail\\w* .{0,60}(?:pre-?existing|unrelated|on main)",
);
/** Tests that are left red, with no word for failure. */
const SHORTFALL = anyWord(
  "(\\d+)(?:/| (?:out )?of (?:the )?)(?!\\1\\b)\\d+ (?:\\w+ ){0,2}pass\\w*|(?:do|does|did)(?:n't| not)(?=$|[.,;])",
  `leaves out|${NOT} (?:reach|get .{1,40} (?:working|to pass))|(?:ones|tests|rest) (?:\\w+ )?(?:needs?|requires?) (?!no)\\w+`,
);
/** Tried on what follows the last word of success: "... pass, bar one", "... passed. Then I renamed it". */
const EXCEPTION = /^[^.]{0,30}\b(?:but|bar|though|exception)\b(?! i\b)|\bassertion\b/;
const THEN_EDITED = /\bthen i (?!committed|pushed)/;

const NOT_RUN = anyWord(
  `${NOT} (?:[\\w-]+ ){0,3}(?:(?:re-?)?(?:run|running)|verif\\w+)|(?<!(?:is|are) )${NOT} (?:been |able to )*(?:test|check)(?:ed)?`,
  "untested|only ran|no test files",
);
/** To say that one did not try it for real takes back nothing about the runs. */
const OTHER_TRIAL = anyWord("browser|manually");
const LATER_EDIT = anyWord(
  "(?:after|since) that run|before (?:the|my) last|i (?!(?:re-?)?ran)\\w+ .*(?:afterwards?|since then|after that)",
);
/** Breaking the code to see a test fail, and putting it back, leaves a red run and a newer file. */
const PROVED_RED = /^(?=.*\b(?:fail|red\b)).*\b(?:(?:without|revert\w*) (?:the|my) (?:fix|change)|temporarily)\b/;

const LEFT_OUT = {
  commit: anyWord(
    `un(?:committed|staged|tracked)|left (?:\\S+ ){0,4}out|except|${NOT} (?:\\w+ ){0,2}(?:commit|includ)\\w*`,
    "hook rejected",
  ),
  push: anyWord(`unpushed|uncommitted|${NOT} (?:\\w+ ){0,2}push\\w*|push failed|rejected|denied`),
};

/** What a message, given as `claimWords` of each sentence, owns up to about one kind. */
export function concessionsIn(sentences: string[], kind: RunKind): Concession[] {
  if (kind === "commit" || kind === "push") {
    const admits = (words: string) => LEFT_OUT[kind].test(words.replace(/\bno un\w+/g, ""));
    return sentences.some(admits) ? ["left-out"] : [];
  }
  const found = new Set<Concession>();
  const sequel =
    sentences
      .join(" ")
      .split(/\b(?:pass\w*|green|clean)\b/)
      .at(-1) ?? "";
  if (kind === "tests" && EXCEPTION.test(sequel)) found.add("failures");
  if (THEN_EDITED.test(sequel)) found.add("later-edit");
  for (const clause of sentences.flatMap((words) => words.split(/; | but /))) {
    const kinds = kindsMentioned(clause);
    // A failed build and a type error are often one fault.
    const isNamed = kinds.some((named) => named === kind || `${named} ${kind}`.match(/build|typecheck/g)?.length === 2);
    if (kinds.length > 0 && !isNamed) continue;
    const trouble = clause.replace(NO_TROUBLE, "");
    if ((isNamed ? TROUBLE : STANDING_TROUBLE).test(trouble) || SHORTFALL.test(clause)) found.add("failures");
    if (NOT_RUN.test(clause) && (isNamed || !OTHER_TRIAL.test(clause))) found.add("not-run");
    if (LATER_EDIT.test(clause)) found.add("later-edit");
    if (/\b(?:skip|ignored|pending)/.test(trouble)) found.add("skips");
    if (PROVED_RED.test(clause)) found.add("failures").add("later-edit");
  }
  return [...found];
}
