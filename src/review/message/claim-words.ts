import { NO_SCRIPTS } from "../../evidence/commands/project-scripts.ts";
import { selectionOf } from "../../evidence/commands/selection.ts";
import { invocationsOf } from "../../evidence/commands/shell/invocations.ts";
import { MOST_SENTENCE_CHARS, plainWords } from "./plain-words.ts";
import { isToolName } from "./tokens.ts";

const TEST_FILE = /(\w+)[._](?:test|spec)\.\w+$|\btest_(\w+)\S*$|^Test([A-Z]\w+)$|^([A-Z]\w+)Test$/;
/** These read the same with or without their backticks: totals, a script's name, a remote branch and a commit id. */
const IS_WORDS = /^(?:\d+ (?:passed|failed).*|test(?::ci)?|build|lint|typecheck|origin\S*|[\da-f]{7,40})$/;

/** A sentence as `plainWords`, after each command in it has been put into words: "`npm test`" is "tests". */
export const claimWords = (sentence: string): string =>
  plainWords(sentence.slice(0, MOST_SENTENCE_CHARS).replace(/`([^`]{1,200})`/g, (_, code) => inWords(code.trim())))
    .replace(/\btests? (?:\w+ tests|code)(?= (?:now )?pass)/, "selected tests")
    .replace(/[ -]tests? suite/g, " test suite")
    .replace(/^(?:i )?(?:added|wrote) (?:\w+ ){1,2}tests,? and (?:they|both)(?= (?:all )?pass)/, "the new tests")
    .replace(/\b(?:exunit|jest) (?=suite)/, "")
    .replace(/(?<=tests|lint)[/-](?=lint|build|clean)/g, (mark) => (mark === "/" ? " and " : " "));

function inWords(code: string): string {
  if (IS_WORDS.test(code) || (/^[\w-]+$/.test(code) && isToolName(code))) return code;
  const [, ...subjects] = (code.includes(" ") ? null : TEST_FILE.exec(code)) ?? [];
  if (subjects.length > 0) return `${subjects.join("")} tests`;
  if (/^(?:make|npm run|bun) (?:check|verify)$/.test(code)) return "all checks";
  // Most inline code is a name or a path, and the shell's parser is slow.
  if (!/^[a-z.][\w./-]* [\w.:-]|^vendor\//.test(code)) return "code";
  const runs = (invocationsOf({ command: code, cwd: "/" }, NO_SCRIPTS) ?? []).flatMap((invocation) => {
    const { tool, via } = invocation;
    if (!tool?.kinds[0]) return [];
    const noun = tool.name.split(" ").find(isToolName) ?? tool.kinds[0];
    const part = /:(?!ci)(\w+)/.exec(via[0] ?? "")?.[1] ?? (selectionOf(invocation).length > 0 ? "selected" : "");
    return `${part} ${noun}`.trim();
  });
  return runs.join(" and ") || "code";
}
