import { stripVTControlCharacters } from "node:util";
import { anyOf } from "../../../base/text/any-of.ts";

const OUTPUT_CHARS = 100_000;
const LINE_CHARS = 300;
/** What a launcher puts before each line of a task. The group is the task's name. */
const TASK_LABEL = anyOf(
  /^[@\w/.-]+[:#]([a-z][\w:-]*):(?: |$)/, // Turborepo
  /^(?!Error )[@\w./-]+ ((?:test|build|lint|type-?check|check|verify)[\w:-]*)(?::(?: |$)|(?=\$ ))/, // pnpm, Bun; not Deno's "Error linting: "
  /^\[([a-z\d][\w:.-]*)\] /, // mise, concurrently
  /^[\w-]+[-_]\d \| /, // Docker Compose
);

/** An output as lines without colours, task labels or runs of white space. */
export interface Output {
  lines: string[];
  /** For each line, the task that a launcher labelled it with, or "". */
  tasks: string[];
}

export function readOutput(printed: string): Output {
  const output: Output = { lines: [], tasks: [] };
  for (const raw of printed.slice(-OUTPUT_CHARS).split(/[\r\n]+/)) {
    const start = raw.slice(0, 2 * LINE_CHARS);
    const plain = start.includes("\u001b") ? stripVTControlCharacters(start) : start;
    const text = plain
      .replace(/\s{2,}|\t/g, " ")
      .trim()
      .slice(0, LINE_CHARS);
    const label = TASK_LABEL.exec(text);
    const line = label ? text.slice(label[0].length) : text;
    if (line === "") continue;
    output.lines.push(line);
    output.tasks.push(label?.slice(1).find(Boolean) ?? "");
  }
  return output;
}

export const outputLines = (printed: string): string[] => readOutput(printed).lines;

const NEVER_STARTED = anyOf(
  /command not found|: \d+: \S+ not found$|is not recognized as|Could not locate executable/,
  /cd:(?: .*No|\d+: no) such file|^\(eval\):\d+: no such file/,
  /Missing script|Script not found|Command "\S+" not found|No rule to make target|no task \S+ found|error TS505[78]: |no such command|None of the selected packages has/,
  /No module named '?(?:pytest|mypy|ruff)|(?:[Uu]nrecognized|[Uu]nknown|unexpected|[Ii]nvalid|bad) (?:option|argument)|^ERROR: usage: /,
);
const MOST_LINES_OF_A_FALSE_START = 12;

export const neverStartedLine = (lines: string[]): string | null =>
  lines.length > MOST_LINES_OF_A_FALSE_START ? null : (lines.find((line) => NEVER_STARTED.test(line)) ?? null);

const TROUBLE =
  /^(?:\S+ ){0,2}?\W{0,3}(?:\w*error|err!|fatal|panic|fail(?:ed|ure)?|traceback|killed|cannot|could not|unable|usage)\b|\.\w+[:(]\d+[:,]\d+|\b[1-9]\d* (?:errors?|problems?|issues?|failed)\b|^[✖✗✘×]|^at \S|^go: (?!downloading)|ENOENT|not found|no such file/i;

/** Whether anything looks like a complaint. That is too little to call a run failed, and enough not to call it passed. */
export const hintsAtTrouble = (lines: string[]): boolean => lines.some((line) => TROUBLE.test(line));
