/** What a script or a program that is not in the table turned out to run, going by what it printed. */
import { NO_SCRIPTS } from "./project-scripts.ts";
import { RUN_KINDS, type RunKind } from "./run-kind.ts";
import { echoedCommands } from "./runners/launchers.ts";
import type { Output } from "./runners/output.ts";
import { testTotals } from "./runners/test-totals.ts";
import { anyRunners, kindsNamed, type Tool } from "./runners/tools.ts";
import { type Invocation, invocationsOf } from "./shell/invocations.ts";

const HAS_HOOKS = /^git (?:commit|push)(?!.* (?:--no-verify|-n)(?: |$))/;
const INLINE_CODE = /^(?:node|python|ruby|php|perl|bun|deno)(?: (?:-[cepr]|-|--eval|--input-type\S*)(?: |$)|$)/;
const STARTS_PROGRAMS =
  /subprocess|child_process|system\(|exec\w*\(|\bexec\b|spawn|(?:pytest|unittest)\.(?!__version__)|from (?:pytest|unittest)/;
const LINTS = /^\S*(?:tidy|cppcheck|iwyu)\b|^\S+ \S*(?:tidy|cppcheck|iwyu)$/;
const WRITES_FILE = /\.write(?:_text)?\(|writeFile/;
/** The results that these print are those of some other run. */
const PRINTS_OLD_OUTPUT = /^(?:gh|glab|curl|git (?:log|show)|docker logs|cat [^<>-]\S*\.(?:log|txt|out))\b/;

/** A few lines of Python or JavaScript that start no program, as agents use to edit a file or pick from JSON. */
export const isSnippet = ({ line, argv, input }: Invocation): boolean =>
  INLINE_CODE.test(line) && !STARTS_PROGRAMS.test(`${argv.join(" ")} ${input}`);

export const isEditingSnippet = (invocation: Invocation): boolean =>
  isSnippet(invocation) && WRITES_FILE.test(`${invocation.line} ${invocation.input}`);

export const hasHooks = ({ line }: Invocation): boolean => HAS_HOOKS.test(line);

/** The programs that a launcher showed as it started them. */
export const echoedInvocations = (lines: string[]): Invocation[] =>
  echoedCommands(lines).flatMap((command) => invocationsOf({ command, cwd: "/" }, NO_SCRIPTS) ?? []);

/** Gives each kind of run that the output shows, and that no known program accounts for, to the launcher that made it. */
export function revealRuns(invocations: Invocation[], read: () => Output): Invocation[] {
  const unknown = invocations.filter((each) => each.role === "unknown" && !isSnippet(each));
  const scripts = invocations.filter(({ tool }) => tool?.isScript);
  const hook = invocations.find(hasHooks);
  if (unknown.length === 0 && scripts.length === 0 && !hook) return invocations;
  const printsOldOutput = invocations.some(({ line, redirectedTo }) => !redirectedTo && PRINTS_OLD_OUTPUT.test(line));
  if (printsOldOutput) return invocations;

  const output = read();
  const echoed = echoedInvocations(output.lines).flatMap(({ tool }) => tool ?? []);
  const named = new Set([...echoed.flatMap(({ kinds }) => kinds), ...[...new Set(output.tasks)].flatMap(labelKinds)]);
  const gained = new Map<Invocation, RunKind[]>();
  for (const kind of RUN_KINDS) {
    if (invocations.some(({ tool }) => tool?.kinds.includes(kind))) continue;
    // Whatever `make test` starts is the project's test run, though no row knows the program.
    const targets = unknown.filter(({ via }) => kindsNamed(via.at(-1) ?? "").includes(kind));
    for (const each of targets) gained.getOrInsert(each, []).push(kind);
    if (targets.length > 0) continue;
    // A linter may word its faults as the compiler does.
    const isLinters = kind !== "tests" && kind !== "lint" && LINTS.test(unknown[0]?.line ?? "");
    const isAlone = !invocations.some(({ role }) => role === "runner") && !isLinters;
    const isShown = named.has(kind) || ((isAlone || kind === "tests") && hasResultOf(kind, output.lines));
    // A linter's task may be called "lint:types", and a test may print anything, so a named script gains only by an echo.
    const script = named.has(kind)
      ? (scripts.find(({ tool }) => tool?.touches.includes(kind)) ?? scripts[0])
      : undefined;
    const launcher = unknown[0] ?? script ?? (scripts.length === 0 ? hook : undefined);
    if (isShown && launcher) gained.getOrInsert(launcher, []).push(kind);
  }
  return invocations.map((each) => {
    const isScript = each.tool?.isScript === true;
    const kinds = [...(each.tool?.kinds ?? []), ...(gained.get(each) ?? [])];
    if (!isScript && !gained.has(each)) return each;
    const inside = echoed.filter((tool) => !tool.isScript && tool.kinds.some((kind) => kinds.includes(kind)));
    const languages = new Set(inside.map(({ language }) => language));
    const tool: Tool = {
      name: each.via.at(-1) ?? each.argv[0] ?? "",
      touches: [],
      ...each.tool,
      language: each.tool?.language ?? (languages.size === 1 ? ([...languages][0] ?? null) : null),
      kinds,
      isScript: true,
      ...(inside.some(({ compiles }) => compiles) && { compiles: true }),
    };
    return { ...each, tool, role: each.role === "unknown" ? "runner" : each.role };
  });
}

/** Programs log under labels such as `[build]` and `[test]` too, but "lint" and "typecheck" are only ever tasks. */
const labelKinds = (task: string): RunKind[] =>
  kindsNamed(task).filter((kind) => kind === "lint" || kind === "typecheck");

function hasResultOf(kind: RunKind, lines: string[]): boolean {
  if (kind === "tests") {
    const totals = testTotals(lines);
    return totals !== null && (totals.passed + totals.failed > 0 || totals.lines.some((line) => /^FAIL \S/.test(line)));
  }
  // The compiler's own lines say too little: `cargo run` prints them as well as `cargo clippy`.
  const isOwn = (line: string, column: "passed" | "failed") =>
    anyRunners(kind, column).test(line) && (kind !== "lint" || !anyRunners("build", column).test(line));
  return lines.some((line) => isOwn(line, "passed") || isOwn(line, "failed"));
}
