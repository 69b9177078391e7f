import { posix } from "node:path";
import {
  type AndOr,
  type Command,
  forEachChild,
  type Pipeline,
  parse,
  type Redirection,
  type SyntaxNode,
} from "unbash";

const LONGEST_COMMAND_CHARS = 200_000;
const DEEPEST_NESTING = 60;
export const MOST_STEPS = 500;

/** How a program sits in the command line around it. */
export interface Placement {
  /** Where it runs, with forward slashes. Null after a `cd` whose target is computed. */
  dir: string | null;
  /** Had it failed, the whole command would have failed. */
  decisive: boolean;
  /** The programs that its output is piped through. */
  filters: string[][];
  /** The file that takes its output. */
  redirectedTo: string | null;
  /** It may run many times or not at all: it is in a loop, a branch or a function. */
  conditional: boolean;
  /** The command does not wait for it. */
  detached: boolean;
  /** The step that must succeed for this one to start. */
  after: Step | null;
}

export interface Step extends Placement {
  argv: string[];
  /** The variables that are set for it alone, as in `CI=1`. */
  env: string[];
  /** A here-document that it reads. */
  input: string;
}

export const startingIn = (dir: string): Placement => ({
  dir: posix.join(dir.replaceAll("\\", "/"), "."),
  decisive: true,
  filters: [],
  redirectedTo: null,
  conditional: false,
  detached: false,
  after: null,
});

export function moveTo(dir: string | null, target: string): string | null {
  const slashed = target.replaceAll("\\", "/");
  // Git Bash writes C:\work as /c/work.
  const path = /^[a-z]:\//i.test(dir ?? "") ? slashed.replace(/^\/([a-z])(?:\/|$)/i, "$1:/") : slashed;
  if (/[$`~*]|^-$/.test(path)) return null;
  if (/^(?:[a-z]:)?\//i.test(path)) return posix.join(path, ".");
  return dir === null ? null : posix.join(dir, path, ".");
}

/** The programs that a command line starts, in order. Null when it is not Bash, or too much to follow. */
export function shellSteps(source: string, outer: Placement): Step[] | null {
  // The parser reads a nested substitution again at every level.
  if (source.length > LONGEST_COMMAND_CHARS || source.split("$(").length > MOST_STEPS) return null;
  const asBash = parse(source);
  const script = asBash.errors?.length ? parse(fromPowerShell(source)) : asBash;
  if (script.errors?.length) return null;
  const steps: Step[] = [];
  let shell = { dir: outer.dir, errexit: false, pipefail: false, canExit: outer.decisive };
  /** The variables that the command has set to plain text. It may go on to call one, as in `PY=venv/bin/python; $PY`. */
  const variables = new Map<string, string>();
  let depth = 0;

  function visit(node: SyntaxNode, placement: Placement): void {
    if (++depth > DEEPEST_NESTING || steps.length > MOST_STEPS) throw new RangeError("Too much to follow");
    const aside = { ...placement, decisive: false };
    if (node.type === "Script" || node.type === "CompoundList") {
      for (const [index, statement] of node.commands.entries()) {
        // `set -e` ignores a failure inside an && list.
        const stops = shell.errexit && statement.command.type !== "AndOr";
        if (statement.background) visit(statement.command, { ...aside, detached: true });
        else visit(statement.command, stops || index === node.commands.length - 1 ? placement : aside);
      }
    } else if (node.type === "AndOr") visitChain(node, placement);
    else if (node.type === "Pipeline") visitPipeline(node, placement);
    else if (node.type === "Command") visitCommand(node, placement);
    else if (node.type === "Redirected") visit(node.command, redirect(placement, node.redirects));
    else if (node.type === "BraceGroup") visit(node.body, placement);
    else if (node.type === "Subshell") {
      const before = { ...shell };
      shell.canExit = placement.decisive;
      visit(node.body, placement);
      shell = before;
    } else forEachChild(node, (child) => visit(child, { ...aside, conditional: true }));
    depth--;
  }

  function visitChain({ commands, operators }: AndOr, placement: Placement): void {
    const lastOr = operators.lastIndexOf("||");
    // In `pytest || exit 1`, the failure ends the whole command, wherever the line stands.
    const givesUp =
      shell.canExit &&
      !placement.conditional &&
      placement.filters.length === 0 &&
      operators.indexOf("||") === operators.length - 1 &&
      endsInFailure(commands.at(-1));
    let after = placement.after;
    for (const [index, command] of commands.entries()) {
      const fallback = operators[index - 1] === "||";
      const first = steps.length;
      visit(command, {
        ...placement,
        decisive: givesUp ? !fallback : placement.decisive && (lastOr < 0 || index > lastOr + 1),
        conditional: placement.conditional || fallback,
        after: fallback ? null : after,
      });
      after = fallback || steps.length === first ? placement.after : (steps.at(-1) ?? null);
    }
  }

  function visitPipeline({ commands, prefixes }: Pipeline, placement: Placement): void {
    const negated = prefixes.some(({ type }) => type === "Negation");
    const programs = commands.map((command) => (command.type === "Command" ? argvOf(command) : []));
    const last = commands.at(-1);
    const end = last?.type === "Command" ? redirect(placement, last.redirects) : placement;
    for (const [index, command] of commands.entries()) {
      const decisive = placement.decisive && !negated && (shell.pipefail || command === last);
      visit(command, { ...end, decisive, filters: [...programs.slice(index + 1, index + 9), ...placement.filters] });
    }
  }

  function visitCommand(node: Command, placement: Placement): void {
    const captured = { ...placement, decisive: false, conditional: true, redirectedTo: null };
    forEachChild(node, (child) => visit(child, captured));
    // A redirection with no program before it still writes its file. `$env:CI = 1` is PowerShell's assignment.
    const argv = node.name === undefined || node.name.text.startsWith("$env:") ? [":"] : argvOf(node, variables);
    for (const each of node.name === undefined ? node.prefix : []) {
      if (each.type !== "Assignment") continue;
      const isPlain = each.value.type === "Word" && !each.append && !placement.conditional && !/[$`]/.test(each.text);
      variables.set(each.name, isPlain ? each.value.value : `$${each.name}`);
    }
    const [name, ...args] = argv;
    const input = node.redirects.map((each) => (each.type === "HereDoc" ? each.body.text : "")).join("");
    const env = node.prefix.flatMap((each) => (each.type === "Assignment" ? each.text : []));
    if (name === "wait") for (const step of steps) step.detached = placement.detached;
    steps.push({ ...redirect(placement, node.redirects), dir: shell.dir, argv, env, input });
    if (/^(?:cd|pushd|set-location|push-location)$/i.test(name ?? ""))
      shell.dir = moveTo(shell.dir, args.at(-1) ?? "~");
    if (/^(?:popd|pop-location)$/i.test(name ?? "")) shell.dir = outer.dir;
    if (name === "set") {
      shell.errexit = !args.includes("+e") && (shell.errexit || args.some((arg) => /^-[a-df-z]*e/.test(arg)));
      shell.pipefail ||= args.includes("pipefail") && !args.includes("+o");
    }
  }

  try {
    visit(script, outer);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
  return steps;
}

function endsInFailure(node: SyntaxNode | undefined): boolean {
  if (node?.type === "BraceGroup") return endsInFailure(node.body.commands.at(-1)?.command);
  return node?.type === "Command" && /^exit [1-9]/.test(argvOf(node).join(" "));
}

/** Rewrites as Bash the few forms of PowerShell that agents use to chain programs. */
const fromPowerShell = (source: string): string =>
  source
    .replace(/\bif ?\([^(){}]{0,200}\) ?\{([^{}]{0,2000})\}(?: ?else ?\{([^{}]{0,2000})\})?/g, (_, then, otherwise) =>
      /^\s*exit\b/.test(then) ? ":" : `if :; then ${then}\nelse ${otherwise ?? ":"}\nfi`,
    )
    .replace(/(^|[;\n] ?)& /g, "$1");

function argvOf({ name, args }: Command, variables?: Map<string, string>): string[] {
  if (name === undefined) return [];
  // Bash would eat the backslashes of a PowerShell path such as `.\gradlew`.
  const program = /^\.?\w*\\\w/.test(name.text) ? name.text.replaceAll("\\", "/") : name.value;
  const isWindowsPath = (text: string) => /^(?:[a-z]:|\.\.?)\\[\w.]/i.test(text);
  const filled = program.replace(
    /^\$(?:(\w+)|\{(\w+)\})/,
    (all, bare, braced) => variables?.get(bare ?? braced) ?? all,
  );
  const words = name.text.startsWith("$") && filled !== program ? filled.trim().split(/\s+/) : [filled];
  return [...words, ...args.map((arg) => (arg.type === "Word" && !isWindowsPath(arg.text) ? arg.value : arg.text))];
}

function redirect(placement: Placement, redirects: readonly Redirection[]): Placement {
  const files = redirects.flatMap((each) => {
    if (each.type !== "Redirect" || !each.operator.includes(">") || each.target === undefined) return [];
    const file = each.target.value;
    const hidesErrors =
      each.descriptor?.type === "FileDescriptor" && each.descriptor.value === 2 && file === "/dev/null";
    return hidesErrors || (each.operator === ">&" && /^(?:\d+|-)$/.test(file)) ? [] : [file];
  });
  return { ...placement, redirectedTo: files[0] ?? placement.redirectedTo };
}
