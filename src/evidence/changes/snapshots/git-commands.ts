import type { ShellCommand } from "../../commands/shell-command.ts";
import type { Commit } from "../../git/history/commits.ts";

/** All the shell commands that the agent and its subagents ran in the turn. Empty when they are not all known. */
export type TurnCommands = readonly Pick<ShellCommand, "command" | "output" | "startedAt" | "endedAt">[];

const MAY_COMMIT = /\b(?:commit|am|revert)\b/;
const MAY_TAKE_FILES = /\b(?:checkout|restore|squash|cherry-pick|show)\b/;
const MAKES_PATCH = /\b(?:diff|format-patch)\b/;
const APPLIES_PATCH = /\bgit\b[^\n|;&]* (?:apply|am)\b|\bpatch -/;
const COPIES_COMMIT = /\b(?:cherry-pick|rebase)\b/;
/** Commits bear whole seconds, and the transcript has a clock of its own. */
const SLACK_MS = 2000;

/** Whether the agent made a commit. Null when the commands leave it open. */
export function madeBy(commands: TurnCommands, { id, subject, authoredAt }: Commit): boolean | null {
  if (commands.length === 0) return null;
  // Git announces a commit in the same way when an alias or a script makes it.
  const announcement = new RegExp(`^\\[.+ ${id.slice(0, 7)}\\w*\\] `, "m");
  if (commands.some(({ command, output }) => !COPIES_COMMIT.test(command) && announcement.test(output))) return true;
  const committing = commands.filter(({ command }) => MAY_COMMIT.test(command));
  const givesSubject = ({ command, output }: TurnCommands[number]) =>
    command.split(/["'\r\n]/).includes(subject) || `${output}\n`.includes(`] ${subject}\n`);
  if (subject !== "" && committing.some(givesSubject)) return true;
  const wasRunning = ({ startedAt, endedAt }: TurnCommands[number]) =>
    authoredAt >= startedAt - SLACK_MS && authoredAt <= endedAt + SLACK_MS;
  return committing.some(wasRunning) ? null : false;
}

/** The words that may name a revision from which files were taken. Null when git ran out of sight, or a variable names it. */
export async function namedSources(commands: TurnCommands): Promise<string[] | null> {
  const withGit = commands.filter(({ command }) => /\bgit\b/.test(command));
  if (withGit.length === 0) return null;
  const appliesPatch = commands.some(({ command }) => APPLIES_PATCH.test(command));
  const taking = withGit.filter(
    ({ command }) => MAY_TAKE_FILES.test(command) || (appliesPatch && MAKES_PATCH.test(command)),
  );
  if (taking.length === 0) return [];
  // The snapshot at a prompt loads this file too, and should not wait for the shell parser.
  const { invocationsOf } = await import("../../commands/shell/invocations.ts");
  const { NO_SCRIPTS } = await import("../../commands/project-scripts.ts");
  const calls = taking.flatMap(({ command }) => invocationsOf({ command, cwd: "/" }, NO_SCRIPTS) ?? []);
  const names = calls.flatMap(({ argv: [program, verb = "", ...args], redirectedTo }) =>
    program === "git" ? sourcesOf(verb, args, Boolean(redirectedTo) || appliesPatch) : [],
  );
  if (names.length === 0) return [];
  if (names.some((name) => name.includes("$"))) return null;
  // A branch is often deleted once it is merged, and git then says where it was.
  const deleted = withGit
    .filter(({ command }) => /\bbranch\b/.test(command))
    .flatMap(({ output }) => [...output.matchAll(/^Deleted branch (\S+) \(was (\w+)\)/gm)])
    .flatMap(([, name = "", id = ""]) => (names.includes(name) ? id : []));
  return [...new Set([...names, ...deleted])];
}

/** `isUsed`: what the command printed may have been saved or applied. */
function sourcesOf(verb: string, args: string[], isUsed: boolean): string[] {
  const operands = args.filter((arg) => !arg.startsWith("-"));
  switch (verb) {
    case "merge":
      return args.includes("--squash") ? operands : [];
    case "pull":
      return args.includes("--squash") ? ["FETCH_HEAD"] : [];
    case "cherry-pick":
      return args.includes("-n") || args.includes("--no-commit") ? operands : [];
    case "checkout":
      return operands.length > 1 && !args.includes("-b") && !args.includes("-B") ? operands.slice(0, 1) : [];
    case "restore":
      return /(?:^| )(?:--source[= ]|-s ?)(\S+)/.exec(args.join(" "))?.slice(1) ?? [];
    case "show":
    case "diff":
    case "format-patch":
      return isUsed
        ? operands.flatMap((operand) =>
            operand
              .replace(/:.*/, "")
              .split(/\.{2,3}/)
              .filter(Boolean),
          )
        : [];
    default:
      return [];
  }
}
