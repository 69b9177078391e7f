import { blankQuotations } from "../../base/text/prose.ts";
import { flatten } from "../../base/text/quotes.ts";
import { NO_SCRIPTS } from "../../evidence/commands/project-scripts.ts";
import type { CheckKind } from "../../evidence/commands/run-kind.ts";
import { kindsNamed } from "../../evidence/commands/runners/tools.ts";
import { selectionOf } from "../../evidence/commands/selection.ts";
import { invocationsOf } from "../../evidence/commands/shell/invocations.ts";

const MOST_CHARS = 800;

export const oneOf = (...patterns: string[]): string => `(?:${patterns.join("|")})`;

export const NAMED_TOOLS =
  "pytest|jest|vitest|mocha|rspec|phpunit|playwright|cypress|eslint|ruff|clippy|biome|rubocop|flake8|pylint|golangci-lint|phpcs|oxlint|stylelint|checkstyle|ktlint|staticcheck|tsc|mypy|pyright|phpstan|psalm";

/** What a message calls each kind of check. */
export const NOUNS: Record<CheckKind, string> = {
  tests:
    "test (?:suites?|cases?|files?|projects?)|(?:doc)?tests?|minitest|specs?|suites?|e2e|pytest|jest|vitest|mocha|rspec|phpunit|playwright|cypress",
  build: "builds?|compilation|compile",
  lint: "lint(?:ers?|ing|s)?|eslint|ruff|clippy|biome|rubocop|flake8|pylint|golangci-lint|phpcs|oxlint|stylelint|checkstyle|ktlint|staticcheck|vet",
  typecheck: "type[- ]?check(?:s|ing|er)?|types|typescript|tsc|mypy|pyright|phpstan|psalm",
};

const TEST_NAME = /^(?:\S*[._](?:test|spec)\.\w+|(?:\S*\/)?test_\w+\S*|Test[A-Z]\w+|\w+Tests?(?:\.\w+)?)$/;
const TOTALS =
  /^(?:\d+(?:\/\d+)? (?:tests? )?(?:passed|passing|failed|skipped|errors?|warnings?|examples|failures?)(?:, | in [\d.]+s)?)+$/;
/** "The test that was failing now passes" neither admits a failure nor speaks of the past. */
const ONCE_FAILING =
  /\b(?:(?:previously|formerly)[- ])?failing (tests?|specs?)(?= now pass| pass\w* now| (?:is|are) (?:now )?(?:green|passing))|\b(tests?|specs?) that (?:failed|(?:was|were) failing)(?= now| pass)/g;
const WELL_KNOWN_REF = /^(?:main|master|develop|(?:origin|upstream)(?:\/\S+)?|[\da-f]{7,40})$/;

/**
 * A sentence as the patterns read it: lower case, no emphasis, one mark for every kind of tick, and each piece of
 * inline code put into words ("`npm test`" is "tests"). What is quoted, and other code, becomes "code".
 */
export function claimWords(sentence: string): string {
  const spoken = flatten(sentence.slice(0, MOST_CHARS)).replace(/`([^`]{1,200})`/g, (_, code) => inWords(code.trim()));
  return blankQuotations(spoken)
    .replace(/ {3,}/g, " code ")
    .replace(/[✅✔☑🟢]|:white_check_mark:|^\[[xX]\]/gu, " ✓ ")
    .replace(/[❌✗✘🔴]/gu, " failed ")
    .replace(/\*+|(?<!\w)_+|_+(?!\w)|\uFE0F|\p{Extended_Pictographic}/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(/ ?(?:[—–→]|[-=]>| --? ) ?/g, " — ")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/ +(?=[ .,:;?!)]|$)|^ +/g, "")
    .toLowerCase()
    .replace(ONCE_FAILING, (_, before, after) => `affected ${before ?? after}`);
}

function inWords(code: string): string {
  if (TOTALS.test(code) || WELL_KNOWN_REF.test(code)) return code;
  if (TEST_NAME.test(code)) return `${/\w+(?=[._](?:test|spec)\.)|(?<=test_)\w+/.exec(code)?.[0] ?? "selected"} tests`;
  if (/^(?:make|just|(?:npm|pnpm|yarn|bun)(?: run)?) (?:check|verify|validate|ci)$/.test(code)) {
    return code === "npm ci" ? "code" : "all checks";
  }
  if (/^(?:tests?|build|lint|type-?check)(?::\w+)?$/.test(code)) return scriptInWords(code);
  if (/^(?:[tn]ox|rake|\S*\/(?:run[-_])?tests?\.sh)$/.test(code)) return "tests";
  const checks = (invocationsOf({ command: code, cwd: "/" }, NO_SCRIPTS) ?? []).flatMap((invocation) => {
    const { tool, via } = invocation;
    if (!tool?.kinds[0]) return [];
    const named = new RegExp(`\\b(?:${NAMED_TOOLS})\\b`).exec(tool.name)?.[0];
    const noun = via[0] ? scriptInWords(via[0]) : (named ?? tool.kinds[0]);
    return [selectionOf(invocation).length > 0 ? `selected ${noun}` : noun];
  });
  return checks.join(" and ") || "code";
}

function scriptInWords(name: string): string {
  const [kind = "code"] = kindsNamed(name);
  const variant = /^(?:test|build|lint):(?!fix|ci|run|all|cov|types?)(\w+)/.exec(name)?.[1];
  return variant ? `${variant} ${kind}` : kind;
}
