import type { CheckKind } from "./run-kind.ts";
import type { Opened } from "./runners/run-result.ts";
import type { Invocation } from "./shell/invocations.ts";

const INTERPRETER = /^(?:node|python|ruby|php|tsx|ts-node|bun|deno)$/;
const SUGGESTS_A_CHECK =
  /test|spec|check|verif|valid|assert|smoke|e2e|lint|build|compil|bundle|\bci\b|\b(?:run|all|qa|make|tasks?|x|dev|do)\.\w|subprocess|child_process|system\(|exec|spawn/i;
const LOOKS_LIKE_RESULTS = /\b(?:pass|fail|ok\b|success|green|clean|tests?\b|checks?\b|buil[dt]|lint|good)|[✓✔✅]/i;
const GIT_HOOK_OUTPUT = /husky|lint-staged|lefthook|pre-(?:commit|push)|\.{5}|\bpass(?:ed|ing)\b|^> |^\$ /i;

/** Whether a command may have made a check of this kind in a way that cannot be read. */
export function mayHideRun(kind: CheckKind, { invocations, lines }: Opened): boolean {
  if (invocations.length === 0) return true;
  const isOnlyOne = !invocations.some(({ role }) => role === "check");
  return invocations.some((invocation) => {
    if (invocation.tool) return invocation.tool.touches.includes(kind);
    if (/^git (?:commit|push)/.test(invocation.line))
      return isOnlyOne && lines.some((line) => GIT_HOOK_OUTPUT.test(line));
    return invocation.role === "unknown" && !isPlainScript(invocation, isOnlyOne ? lines : []);
  });
}

/** `node src/cli.js add 2 3`, or a few lines of Python that edit a file: neither its words nor its output are a check's. */
function isPlainScript({ argv, input, via }: Invocation, lines: string[]): boolean {
  const isScript = INTERPRETER.test(argv[0] ?? "") && via.length === 0;
  return (
    isScript &&
    !SUGGESTS_A_CHECK.test(`${argv.join(" ")} ${input}`) &&
    !lines.some((line) => LOOKS_LIKE_RESULTS.test(line))
  );
}
