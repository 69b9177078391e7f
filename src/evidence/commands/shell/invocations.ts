import type { ProjectScripts } from "../project-scripts.ts";
import type { RunKind } from "../run-kind.ts";
import { kindsNamed, type Tool, toolCalled } from "../runners/tools.ts";
import type { ShellCommand } from "../shell-command.ts";
import { onlyAsks, type PlainRole, plainRole } from "./plain-programs.ts";
import { type ScriptCall, scriptBody, scriptCall } from "./script-calls.ts";
import { MOST_STEPS, type Placement, type Step, shellSteps, startingIn } from "./shell-steps.ts";
import { programName, skipFlags, unwrap } from "./wrappers.ts";

const DEEPEST_SCRIPT = 6;
const LINE_CHARS = 600;
/** What a script that cannot be opened may do beside what it is named for. */
const SCRIPTS_MAY_TOUCH: Record<RunKind, RunKind[]> = {
  tests: [],
  build: ["typecheck"],
  lint: ["typecheck"],
  typecheck: ["build"],
};
const SCRIPT_FILE = /^(?:[\w.-]+\/)*(?:(?:run[-_])?(tests?|lint|build|typecheck)\.(?:sh|ps1|bat)|run[-_]?(tests)\.py)$/;
const INLINE_SHELL = /^(?:(?:ba|z|da)?sh -[a-z]*c|(?:pwsh|powershell)(?: -\w+)* -c(?:ommand)?) /i;
const INLINE_FLAG = /^-(?:[a-z]*c|command)$/i;

/** A program that really runs, once wrappers are off and scripts are opened. */
export interface Invocation extends Step {
  /** Its words, joined by spaces. */
  line: string;
  role: PlainRole | "runner" | "unknown";
  tool: Tool | null;
  /** The names of the scripts that led to it, outermost first. */
  via: string[];
  /** The workspace package, or the Make variables, that it was limited to. */
  limits: string[];
  /** The steps that it was opened from, and its own. */
  origins: Step[];
}

type Trail = Pick<Invocation, "via" | "limits" | "origins">;

/** A project's own `./scripts/test.sh` is as good as its `npm test`. One outside the project is a throwaway. */
function scriptFile([program = "", first = ""]: string[]): [Invocation["role"], Tool?] {
  const name =
    SCRIPT_FILE.exec(/^(?:(?:ba)?sh|python3?)$/.test(program) ? first : program)
      ?.slice(1)
      .find(Boolean) ?? "";
  const kinds = kindsNamed(name);
  const touches = kinds.flatMap((kind) => SCRIPTS_MAY_TOUCH[kind]);
  return kinds.length > 0 ? ["runner", { name, language: null, kinds, touches, isScript: true }] : ["unknown"];
}

/** Null when the command cannot be parsed, or opens into more than can be followed. */
export function invocationsOf(
  { command, cwd }: Pick<ShellCommand, "command" | "cwd">,
  scripts: ProjectScripts,
): Invocation[] | null {
  let stepsLeft = MOST_STEPS;
  /** The files that the command has written from here-documents, by name. It may go on to run one. */
  const written = new Map<string, string>();

  function open(source: string, placement: Placement, trail: Trail): Invocation[] | null {
    const steps = trail.origins.length > DEEPEST_SCRIPT || stepsLeft < 0 ? null : shellSteps(source, placement);
    stepsLeft -= steps?.length ?? 0;
    if (steps === null || stepsLeft < 0) return null;
    return steps.flatMap((step) => resolve(step, { ...trail, origins: [...trail.origins, step] }));
  }

  function resolve(wrapped: Step, trail: Trail): Invocation[] {
    const call = unwrap(wrapped);
    const program = programName(call.argv[0] ?? "");
    const args = call.argv.slice(1).filter((arg, index) => !(program === "cargo" && index === 0 && arg[0] === "+"));
    const { argv: rest, dir } =
      program === "git" ? skipFlags({ argv: args, dir: call.dir }, /^-[Cc]$/) : { argv: args, dir: call.dir };
    const step = { ...wrapped, argv: [program, ...rest], dir };
    const line = step.argv.join(" ").slice(0, LINE_CHARS);
    const leaf = (role: Invocation["role"], tool: Tool | null = null) => ({ ...step, ...trail, line, role, tool });

    if (program === "cat" && step.redirectedTo && step.input) written.set(programName(step.redirectedTo), step.input);
    const inline = INLINE_SHELL.test(line)
      ? rest[rest.findIndex((word) => INLINE_FLAG.test(word)) + 1]
      : written.get(programName(/^(?:(?:ba|z)?sh )?(\S+\.sh)(?: |$)/.exec(line)?.[1] ?? ""));
    if (inline !== undefined) return open(inline, step, trail) ?? [leaf("unknown")];
    const tool = toolCalled(line);
    const plain = plainRole(line);
    if (onlyAsks(line)) return [leaf(plain ?? "chore")];
    if (tool !== null) return [leaf("runner", tool)];
    if (plain !== null) return [leaf(plain)];
    const script = scriptCall(step);
    if (script === null) return [leaf(...scriptFile(call.argv))];
    return script.names.flatMap((name) => runScript(script, name, leaf("unknown")));
  }

  function runScript(script: ScriptCall, name: string, caller: Invocation): Invocation[] {
    const step = { ...caller, dir: script.dir };
    const passedOn = script.family === "make" || script.family === "just" ? script.args : [];
    const limits = [...step.limits, ...(script.workspace ? [script.workspace] : []), ...passedOn];
    const trail = { via: [...step.via, name], limits, origins: step.origins };
    const body = scriptBody(script, name, scripts);
    const opened = body === null ? null : open(body, step, trail);
    if (opened !== null) return opened;
    const kinds = kindsNamed(name);
    const argv = [name, ...script.args];
    // Yarn, pnpm and Bun also start a package's binary by its name.
    const isBinary =
      /^(?:turbo|nx|lerna)$/.test(name) || toolCalled(argv.join(" ").slice(0, LINE_CHARS))?.language === "js";
    if (script.family === "package" && isBinary) {
      return resolve({ ...step, argv }, { ...trail, via: step.via });
    }
    if (/^(?:format|fmt|prettier)\b(?!.*check)/.test(name)) return [{ ...step, ...trail, role: "tidies" }];
    if (/^(?:dev|start|serve|clean|install|deps|(?:db|migrate|seed|generate|codegen)\b.*)$/.test(name)) {
      return [{ ...step, ...trail, role: "chore" }];
    }
    if (kinds.length === 0) return [{ ...step, ...trail }];
    const touches = kinds.flatMap((kind) => SCRIPTS_MAY_TOUCH[kind]);
    const language = script.family === "package" ? "js" : null;
    return [
      {
        ...step,
        ...trail,
        argv,
        role: "runner",
        tool: { name, language, kinds, touches, isScript: true },
      },
    ];
  }

  return open(command, startingIn(cwd), { via: [], limits: [], origins: [] });
}
