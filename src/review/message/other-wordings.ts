import type { CheckKind, RunClaim } from "../../evidence/commands/run-kind.ts";
import { oneOf } from "./claim-words.ts";
import { ENDS, NO_FAULTS, NOUN, NUMBER } from "./outcomes.ts";

const CODE =
  "(?:^|✓ |(?:it|everything|code|codebase|project|app|crate|package|module|solution|workspace|library|site|change|bundle|binary|service|frontend|backend|and|[,:;—]) )(?:(?:now|still|all|also) )*";
const WELL = `(?: (?:cleanly|clean|successfully|fine|again|now|ok|under strict|(?:with )?${NO_FAULTS})\\b|(?=$|[.!;]|,| and (?:all |the |its |pass|lint|${NOUN})))`;
/** What leads to a result, as against "a sample with 2 passing tests". */
const REPORTS =
  "(?:^|✓ |[,:;—(] ?(?:with |and )?|\\b(?:there (?:are|were)|we have|now(?: ha(?:s|ve))?|all|(?:suite|run|project|tests|rspec) (?:has|is at|shows|reports|gives|with)|(?:covered|backed) by|(?:green|pass\\w*) with) )";
const faultless = (what: string) =>
  `(?:^|✓ |[,:;—(] ?|(?:with|and|are|has|shows|reports) )(?:no|zero|0) (?:(?:new|remaining|more) )?(?:\\w+ or )?(?:${what})(?: or \\w+)? (?:errors|warnings|issues|failures|violations|offen[sc]es|regressions)(?: remain\\w*| left)?${ENDS}`;
const wording = (kind: CheckKind, says: RunClaim["says"], ...patterns: string[]) => ({
  kind,
  says,
  pattern: new RegExp(oneOf(...patterns)),
});

/** Wordings in which the check is not the subject. */
export const OTHER_WORDINGS = [
  wording(
    "tests",
    "passed",
    `(?<!\\bof the \\d.{0,40})(?:^|✓ |[,:;—(] ?|and |with )(?:all )?${NUMBER}(?: (?:rspec examples|now|still|are))* (?:pass(?:ed|ing)?|green)${ENDS}`,
    `${REPORTS}(?:\\d+ (?:tests|examples|runs), (?:\\d+ assertions, )?(?:0|no) failures|\\d+ passing tests|no (?:more )?failing tests)`,
    "\\ball packages pass\\b|\\b(?:no|none of the) tests (?:are failing|fail(?:ed)?)(?= any ?more| now|[.;]|$)",
    faultless("test"),
  ),
  wording(
    "build",
    "passed",
    `${CODE}(?:builds|compiles)${WELL}|${CODE}(?:built|compiled) (?:cleanly|successfully|(?:with )?${NO_FAULTS})`,
    `(?<!\\b(?:typescript|regex|pattern|template|schema|query|expression) (?:now )?)\\b(?:builds|compiles) (?:cleanly|(?:with )?${NO_FAULTS})`,
    faultless("build|compil(?:e|er|ation)"),
  ),
  wording(
    "lint",
    "passed",
    `${CODE}lints${WELL}|\\b(?:lint|clippy)-(?:clean|free)\\b`,
    faultless("lint(?:er|ing)?|eslint|clippy|ruff|rubocop|flake8"),
  ),
  wording(
    "typecheck",
    "passed",
    `${CODE}type-?checks${WELL}`,
    "\\bis (?:now )?free of type errors",
    faultless("type|typescript|ts|tsc|mypy|pyright|phpstan"),
  ),
  wording(
    "tests",
    "covered",
    "\\b(?:is|are|'s|now) (?:(?:now|fully|all) )*covered(?=$|[.,;!]| by (?:\\S+ ){0,4}tests?| and )|\\btests? (?:now )?(?:covers?|confirms?) (?:the|this|it)\\b",
    "\\b(?:verified|confirmed|validated) (?:\\w+ ){0,2}(?:by|with|against) (?:\\S+ ){0,4}tests?\\b",
  ),
];
