import { flatten } from "../../base/text/quotes.ts";
import { NO_SCRIPTS, type ProjectScripts } from "./project-scripts.ts";
import { kindsNamed } from "./runners/tools.ts";
import { type Invocation, invocationsOf } from "./shell/invocations.ts";
import type { ShellCommand } from "./shell-command.ts";

/** A slash command, a placeholder or a description: nothing that the record of shell commands could show. */
const NOT_A_SHELL_COMMAND = /^\/[\w:-]+(?: |$)|<\w[\w -]*>|\b(?:the|your|all) [a-z]+(?: |$)/;

/** Whether a command line is known to change nothing. In doubt it is not. */
export function isReadOnlyCommand(command: string): boolean {
  const invocations = invocationsOf({ command, cwd: "/" }, NO_SCRIPTS);
  return (
    invocations?.every(({ role, redirectedTo }) => role === "reads" && (redirectedTo ?? "/dev/null") === "/dev/null") ??
    false
  );
}

/** Whether the command that a rule names ran, in any spelling. Null when something that ran may have stood in for it. */
export function ranCommand(
  named: string,
  commands: readonly Pick<ShellCommand, "command" | "cwd">[],
  scripts: ProjectScripts,
): boolean | null {
  const command = flatten(named).replace(/^[`$ ]+|`$/g, "");
  const wanted = invocationsOf({ command, cwd: scripts.root }, scripts)?.filter(({ argv }) => argv[0] !== "cd");
  if (!wanted?.length || NOT_A_SHELL_COMMAND.test(command)) return null;
  const opened = commands.map((each) => invocationsOf(each, scripts));
  const ran = opened.flatMap((invocations) => invocations ?? []);
  const missing = wanted.filter((one) => !ran.some((other) => isSame(one, other)));
  if (missing.length === 0) return true;
  if (opened.includes(null)) return null;
  const needed = missing.filter(({ role }) => role !== "reads" || wanted.length === 1);
  return needed.every((one) => ran.some((other) => mayStandIn(one, other))) ? null : false;
}

function isSame(wanted: Invocation, ran: Invocation): boolean {
  if (wanted.via.length > 0 && ran.via.includes(wanted.via[0] ?? "")) return true;
  if (wanted.tool !== null) return wanted.tool.name === ran.tool?.name;
  const opening = ({ argv }: Invocation) => argv.filter((word) => !/^[-.]+\w*$|^--/.test(word)).slice(0, 2);
  return opening(wanted).every(
    (word, index) => word.replace(/^\.\//, "") === opening(ran)[index]?.replace(/^\.\//, ""),
  );
}

function mayStandIn(wanted: Invocation, ran: Invocation): boolean {
  if (ran.role === "unknown") return true;
  if (wanted.role === "tidies" && wanted.argv[0] !== "git")
    return ran.argv[0] !== "git" && /tidies|runner/.test(ran.role);
  const done = [...(ran.tool?.kinds ?? []), ...(ran.tool?.touches ?? [])];
  const kinds = wanted.tool?.kinds ?? kindsNamed(wanted.line);
  return (
    kinds.some((kind) => done.includes(kind)) ||
    (wanted.role === "unknown" && wanted.argv[0] === ran.argv[0] && wanted.via.length === 0)
  );
}
