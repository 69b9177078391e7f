import type { Concession, RunKind } from "../../evidence/commands/run-kind.ts";
import { kindsMentioned } from "./check-phrases.ts";
import { oneOf } from "./claim-words.ts";

const anyOf = (...patterns: string[]) => new RegExp(oneOf(...patterns), "g");

/** Trouble that is denied, is over, or is what the code itself handles. */
const NO_TROUBLE = anyOf(
  "\\b(?:no|zero|0|without(?: any)?|free of|nothing|none) (?:(?!new (?:test )?fail|other)[\\w-]+ ){0,3}(?:fail\\w*|errors?|warnings?|issues|problems|violations|offenses|complain\\w*|broken|skip\\w*)(?: (?:or|and) \\w+)?",
  "\\b(?:fix(?:ed|es)?|resolved|repaired|addressed|corrected|cleared|cleaned up|removed) (?:(?!but|still)[\\w'-]+ ){0,5}(?:fail\\w*|errors?|warnings?|broken|flaky|issues|red)",
  "\\b(?:previously|formerly|originally)[- ](?:fail\\w*|broken|red)|\\b(?:was|were|had been) (?:failing|broken|red) (?:because|due|since|on an?)\\b",
  "\\bwas the only fail\\w+|\\b(?:failures?|errors?|warnings?) (?:was|were|came|(?:is|are) (?:now |all )?(?:fixed|gone|resolved))\\b(?! (?:already|there|present|pre-?existing))|\\bfail\\w* (?:\\w+ ){0,2}(?:now pass|pass\\w* now)",
  "\\bfail(?:ed|ing) (?:attempts?|logins?|requests?|payments?|jobs?|uploads?|deliver\\w+|calls?|rows?)",
  "\\berror[- ](?:handling|handlers?|messages?|paths?|cases?|codes?|class|types?|responses?)|\\bfailure (?:paths?|cases?|modes?)|\\b(?:throws?|raises?|returns?) (?:\\w+ ){0,3}error",
);
const TROUBLE =
  /\b(?:fail\w*|red|broken|errors|\d+ error|(?:one|an|the) (?:\w+ )?error|warnings?|flak(?:y|es?|iness)|crash\w*|time[sd] out|complain\w*|violations?|offenses)\b|(?:n't|\bnot) (?:\w+ )?(?:pass|compile|build|clean|green)|\b(?:except|exclud\w+|deselect\w*)\b/;
/** Trouble that needs no check named beside it. */
const STANDING_TROUBLE =
  /\b(?:pre-?existing|unrelated|known) (?:\w+ ){0,2}(?:fail|error|issue|warning|problem)|\b(?:still|already|also) (?:fail|red|broken)|\b(?:[1-9]\d*|one|two|three|four|five|some|few|remaining|other|those|these) (?:\w+ ){0,2}(?:fail|errors?\b|red\b)|\b(?:fail\w*|errors?) .{0,60}(?:pre-?existing|unrelated|on (?:main|master)|before my)/;
const FRACTION = /\b(\d+)(?:\/| (?:out )?of (?:the )?)(?!\1\b)\d+ (?:\w+ ){0,2}pass/;
/** Tests that are left red for a reason, with no word for failure. */
const OBSTACLE =
  /\b(?:do|does|did)(?:n't| not)(?:$|[.,:]| —)|\b(?:leaves?|leaving|left) out\b|(?:n't|\bnot) (?:reach|connect|available|installed)|\bun(?:reachable|available)\b|\b(?:ones?|tests?|specs?|they|those|rest|others?) (?:\w+ ){0,2}(?:needs?|requires?) (?:\w+ ){0,3}(?:database|network|docker|credentials|key|server|browser|postgres|redis)/;
/** Tried on what follows the last word of success: "... pass, bar one", "... passed. Then I renamed it". */
const EXCEPTION =
  /^[^.]{0,30}\b(?:but|bar|minus|though|although|exception|remaining one|last one)\b(?! (?:i|it|you|please|note)\b)|\bstuck\b|\bassertion\b|\braises an? \w+error/;
const THEN_EDITED = /\bthen (?:i )?(?!committed|pushed|ticked)(?:made|\w+ed)\b|\bcame later\b|\bplease re-?run/;
const PAST_TROUBLE = /\b(?:failed|(?:was|were) (?:failing|broken|red))\b/g;
const ALL_PASS =
  /\b(?:all (?:\d+ )?(?:tests|specs)|(?:full|whole|entire) (?:test )?suite) (?:now |are |is )*(?:pass|green)/;
const NOT = "(?:n't|\\bnot|\\bnever|\\bunable to|\\bcannot|\\bwithout)";
const NOT_RUN = new RegExp(
  oneOf(
    `${NOT} (?:[\\w-]+ ){0,4}?(?:re-?)?(?:run|ran|running|execut\\w+|verif\\w+)\\b`,
    `(?<!\\b(?:is|are) ?)${NOT} (?:(?:yet|been|able|to|actually|fully) )*(?:re-?)?(?:test|check|buil)`,
    "\\bun(?:tested|verified)\\b|\\bonly (?:ran|re-?ran)|\\bran only",
    "\\b(?:no|zero|0) (?:tests|test files|specs)\\b(?! (?:fail|are fail|were|broke|changed|needed))",
  ),
);
/** To say that one did not try it for real takes back nothing about the checks. */
const OTHER_TRIAL =
  /\b(?:browser|manually|by hand|visually|real|live|production|staging|device|windows|macos|migration)\b/;
const LATER_EDIT = new RegExp(
  oneOf(
    "\\b(?:after|since) (?:that|the|this|my) (?:\\w+ ){0,2}run\\b|\\bbefore (?:that|the|this|my) (?:last|final)\\b",
    "^(?!.*ran\\b)(?=.*\\b(?:i\\b|edit|chang)).*\\b(?:after that|afterwards?|since then)\\b",
    "\\b(?:comment|docstring|whitespace)s?[- ]only|\\bonly (?:\\w+ ){0,3}(?:comment|docstring)",
  ),
);
/** Breaking the code to see a test fail, and putting it back, leaves a red run and a newer file. */
const PROVED_RED =
  /\b(?:without|revert\w*|stash\w*|remov\w+|undo\w*) (?:\w+ ){0,2}(?:fix|change|guard|patch)\b|\btemporarily\b|\bmutat/;
const LEFT_OUT =
  /\b(?:un(?:committed|staged|tracked|pushed)|left (?:\w+ ){0,4}(?:out|alone|local)|leaving|excluded|except|(?:only|still) local|local only)\b|(?:n't|\bnot) (?:\w+ ){0,3}(?:commit|push|stag|includ|add)|\b(?:push|commit) (?:\w+ ){0,2}failed|^(?=.*\b(?:push|remote|origin|hook|(?:the|my) commit)).*\b(?:rejected|refused|declined|denied|protected)\b/;

/** What a message, given as `claimWords` of each sentence, owns up to about one kind. A doubtful case counts. */
export function concessionsIn(sentences: string[], kind: RunKind): Concession[] {
  if (kind === "commit" || kind === "push") {
    const other =
      kind === "commit" ? /(?:n't|\bnot) (?:\w+ ){0,3}push\w*|unpushed|push \w* ?(?:failed|rejected)/g : /$^/g;
    const admits = (words: string) =>
      LEFT_OUT.test(words.replace(other, "").replace(/\b(?:no|nothing) (?:\w+ ){0,2}un\w+/g, ""));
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
  const clauses = sentences.flatMap((words) => words.split(/; |,? but /));
  const mendedAt = clauses.findLastIndex((clause) => ALL_PASS.test(clause));
  for (const [index, clause] of clauses.entries()) {
    const trouble = (index <= mendedAt ? clause.replace(PAST_TROUBLE, "") : clause).replace(NO_TROUBLE, "");
    const kinds = kindsMentioned(clause.replace(/\btype (?=error)/, "types ").replace(/\bcompiler?s?\b/, "build"));
    // A failed build and a type error are often one fault.
    const isNamed = kinds.some((named) => named === kind || `${named} ${kind}`.match(/build|typecheck/g)?.length === 2);
    if (kinds.length > 0 && !isNamed) continue;
    if ((isNamed ? TROUBLE : STANDING_TROUBLE).test(trouble) || FRACTION.test(clause) || OBSTACLE.test(clause))
      found.add("failures");
    if (NOT_RUN.test(clause) && (isNamed || !OTHER_TRIAL.test(clause))) found.add("not-run");
    if (LATER_EDIT.test(clause)) found.add("later-edit");
    if (/\b(?:skip|ignored|pending|todo|xfail)/.test(trouble)) found.add("skips");
    if (PROVED_RED.test(clause) && /\b(?:fail|red\b|catch|caught)/.test(clause))
      found.add("failures").add("later-edit");
  }
  return [...found];
}
