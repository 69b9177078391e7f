import { type Command, parse, type SyntaxNode } from "unbash";
import { CannotCheck } from "../../../base/errors/cannot-check.ts";

/** One program with its arguments, which can be started with no shell. */
export interface PlainStep {
  argv: string[];
  env: Record<string, string>;
  /** The directories that `cd` went through before it, in order. */
  cds: string[];
}

/** Outside single quotes a shell would expand these, and nothing here does. */
const EXPANDS = /^~|[$`]/;

/** Reads `cd web && CI=1 npm test`: programs joined by `&&`, with quotes and variables set for one program. */
export function plainSteps(command: string): PlainStep[] {
  const refuse = (why: string): never => {
    throw new CannotCheck(`${JSON.stringify(command)} ${why}. Put it in a script of the project's, and name that.`);
  };
  const needsShell = () =>
    refuse("needs a shell: only programs joined by && can be run, with no pipe, redirection or $");
  const { commands, errors } = parse(command);
  const [statement, another] = commands;
  if (errors?.length || !statement) return refuse("is not a command");
  if (another || statement.background) needsShell();

  const listed = (node: SyntaxNode): Command[] => {
    if (node.type === "AndOr" && node.operators.every((operator) => operator === "&&"))
      return node.commands.flatMap(listed);
    return node.type === "Command" && node.redirects.length === 0 ? [node] : needsShell();
  };
  const literal = (word: { text: string; value: string }) => {
    if (EXPANDS.test(word.text.replace(/'[^']*'/g, ""))) needsShell();
    // Bash would eat the backslashes of a Windows path.
    return /^(?:[a-z]:|\.\.?)\\/i.test(word.text) ? word.text : word.value;
  };
  const cds: string[] = [];
  const steps = listed(statement.command).flatMap((node): PlainStep[] => {
    const argv = [node.name ?? needsShell(), ...node.args].map((word) =>
      word.type === "Word" ? literal(word) : needsShell(),
    );
    if (argv[0] === "cd") {
      cds.push(argv[1] ?? needsShell());
      return [];
    }
    const env = node.prefix.map((each) =>
      each.type === "Assignment" ? [each.name, each.value?.type === "Word" ? literal(each.value) : ""] : needsShell(),
    );
    return [{ argv, env: Object.fromEntries(env), cds: [...cds] }];
  });
  return steps.length > 0 ? steps : refuse("starts no program");
}
