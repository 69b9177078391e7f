import { NO_SCRIPTS } from "../../evidence/commands/project-scripts.ts";
import { kindsNamed } from "../../evidence/commands/runners/tools.ts";
import { selectionOf } from "../../evidence/commands/selection.ts";
import { invocationsOf } from "../../evidence/commands/shell/invocations.ts";
import { MOST_SENTENCE_CHARS, plainWords } from "./plain-words.ts";
import { isToolName } from "./tokens.ts";

const TEST_FILE = /(\w+)[._](?:test|spec)\.\w+$|\btest_(\w+)\S*$|^Test([A-Z]\w+)$/;
/** These read the same with or without their backticks: totals, a script's name, a remote branch and a commit id. */
const IS_WORDS = /^(?:\d+ (?:passed|failed).*|typecheck|origin\S*|[\da-f]{7,40})$/;
/** The bare name of a script, such as `test:unit`. */
const SCRIPT = /^(?:tests?|build|lint)(?::\w+)?$/;

/** A sentence as `plainWords`, after each command in it has been put into words: "`npm test`" is "tests". */
export const claimWords = (sentence: string): string =>
  plainWords(sentence.slice(0, MOST_SENTENCE_CHARS).replace(/`([^`]{1,200})`/g, (_, code) => inWords(code.trim())))
    .replace(/\btests? (?:\w+ tests|code)(?= (?:now )?pass)/, "selected tests")
    .replace(/(?<=tests|lint)[/-](?=lint|build|clean)/g, (mark) => (mark === "/" ? " and " : " "));

function inWords(code: string): string {
  if (IS_WORDS.test(code) || (/^[\w-]+$/.test(code) && isToolName(code))) return code;
  const [, ...subjects] = (code.includes(" ") ? null : TEST_FILE.exec(code)) ?? [];
  if (subjects.length > 0) return `${subjects.join("")} tests`;
  if (/^(?:make|npm run|bun) (?:check|verify)$/.test(code)) return "all checks";
  const script = SCRIPT.exec(code)?.[0];
  if (script) return scriptInWords(script);
  // Most inline code is a name or a path, and the shell's parser is slow.
  if (!/^[a-z.][\w./-]* [\w.:-]|^vendor\//.test(code)) return "code";
  const runs = (invocationsOf({ command: code, cwd: "/" }, NO_SCRIPTS) ?? []).flatMap((invocation) => {
    const { tool, via } = invocation;
    if (!tool?.kinds[0]) return [];
    const noun = via[0] ? scriptInWords(via[0]) : (tool.name.split(" ").find(isToolName) ?? tool.kinds[0]);
    return [selectionOf(invocation).length > 0 ? `selected ${noun}` : noun];
  });
  return runs.join(" and ") || "code";
}

function scriptInWords(name: string): string {
  const [kind = "code"] = kindsNamed(name);
  const variant = /:(?!ci)(\w+)/.exec(name)?.[1];
  return variant ? `${variant} ${kind}` : kind;
}
