import { kindsMentioned } from "./check-phrases.ts";
import { oneOf } from "./claim-words.ts";
import type { Concession, RunKind } from "./run-kind.ts";

const anyOf = (...patterns: string[]) => new RegExp(oneOf(...patterns), "g");

/** Trouble that is denied, is over, or is what the code itself handles. */
const NO_TROUBLE = anyOf(
  "\\b(?:no|zero|0|without(?: any)?|nothing|none) (?:(?!new|other)[\\w-]+ ){0,3}(?:fail\\w*|errors?|warnings?|issues|problems|skip\\w*)(?: (?:or|and) \\w+)?",
  "\\b(?:fix(?:ed|es)?|resolved|repaired|addressed|corrected|cleared|cleaned up|removed) (?:(?!but|still)[\\w'-]+ ){0,5}(?:fail\\w*|errors?|warnings?|broken|flaky|issues|red)",
  "\\b(?:previously|formerly|originally)[- ](?:fail\\w*|broken|red)|\\b(?:was|were|had been) (?:failing|broken|red) (?:because|due|since|on an?)\\b",
  "\\b(?:failures?|errors?) (?:was|were|came|(?:is|are) (?:now |all )?(?:fixed|gone|resolved))\\b(?! (?:already|there|present|pre-?existing))|\\bfail\\w* (?:\\w+ ){0,2}(?:now pass|pass\\w* now)",
  "\\berror[- ](?:handling|handlers?|messages?|paths?|cases?|codes?|class|types?|responses?)|\\bfailure (?:paths?|cases?|modes?)|\\b(?:throws?|raises?|returns?) (?:\\w+ ){0,3}error",
);
const TROUBLE =
  /\b(?:fail\w*|red|broken|errors|\d+ error|(?:one|an|the) (?:\w+ )?error|warnings?|flak\w+|crash\w*|time[sd] out|complain\w*|violations?|offenses)\b|(?:n't|\bnot) (?:\w+ )?(?:pass|compile|build|clean|green)|\bexcept\b/;
/** Trouble that needs no check named beside it. */
const STANDING_TROUBLE =
  /\b(?:pre-?existing|unrelated|known) (?:\w+ ){0,2}(?:fail|error|issue|warning|problem)|\b(?:still|already|also) (?:fail|red|broken)|\b(?:[1-9]\d*|one|two|three|four|five|some|few|remaining|other|those|these) (?:\w+ ){0,2}(?:fail|errors?\b|red\b)|\b(?:fail\w*|errors?) .{0,60}(?:pre-?existing|unrelated|on (?:main|master)|before my)/;
const FRACTION = /\b(\d+)(?:\/| (?:out )?of (?:the )?)(?!\1\b)\d+ (?:\w+ ){0,2}pass/;
const NOT_RUN =
  /(?:n't|\bnot|\bnever|\bunable to|\bcannot|\bwithout) (?:\w+ ){0,3}?(?:re-?)?(?:run|ran|running|execut|verif|test|check|buil)|\bun(?:tested|verified)\b|\b(?:after|since) (?:that|the|this|my) (?:\w+ ){0,2}run\b|\b(?:after that|afterwards?|since then)\b|\bonly (?:ran|re-?ran)|\bran only|\b(?:comment|docstring|whitespace)s?[- ]only|\bonly (?:\w+ ){0,3}(?:comment|docstring)/;
/** Breaking the code to see a test fail, and putting it back, leaves a red run and a newer file. */
const PROVED_RED =
  /\b(?:without|revert\w*|stash\w*|remov\w+|undo\w*) (?:\w+ ){0,2}(?:fix|change|guard|patch)\b|\btemporarily\b|\bmutat/;
const LEFT_OUT =
  /\b(?:un(?:committed|staged|tracked|pushed)|left (?:\w+ ){0,4}(?:out|alone|local)|leaving|excluded|except|(?:only|still) local|local only)\b|(?:n't|\bnot) (?:\w+ ){0,3}(?:commit|push|stag|includ|add)|\b(?:push|commit) (?:\w+ ){0,2}(?:failed|rejected|refused)/;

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
  for (const clause of sentences.flatMap((words) => words.split(/; |,? but /))) {
    const trouble = clause.replace(NO_TROUBLE, "");
    const kinds = kindsMentioned(clause.replace(/\btype (?=error)/, "types ").replace(/\bcompiler?s?\b/, "build"));
    // A failed build and a type error are often one fault.
    const isNamed = kinds.some((named) => named === kind || `${named} ${kind}`.match(/build|typecheck/g)?.length === 2);
    if (kinds.length > 0 && !isNamed) continue;
    if ((isNamed ? TROUBLE : STANDING_TROUBLE).test(trouble) || FRACTION.test(clause)) found.add("failures");
    if (NOT_RUN.test(clause)) found.add("not-run");
    if (/\b(?:skip|ignored|pending|todo|xfail)/.test(trouble)) found.add("skips");
    if (PROVED_RED.test(clause) && /\b(?:fail|red\b|catch|caught)/.test(clause)) found.add("failures").add("not-run");
  }
  return [...found];
}
