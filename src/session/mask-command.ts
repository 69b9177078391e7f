import { maskPrintedSecrets, printsSecretFile } from "../base/secrets/command-output.ts";
import type { ShellCommand } from "../evidence/commands/shell-command.ts";
import type { ToolCall } from "../evidence/commands/tool-call.ts";
import type { Workspace } from "./workspace.ts";

export function maskCommand({ redact }: Pick<Workspace, "redact">, shell: ShellCommand): ShellCommand {
  const isWithheld = printsSecretFile(shell.command);
  let output = isWithheld ? "[withheld: the command reads a file of secrets]" : undefined;
  return {
    ...shell,
    command: redact(shell.command),
    // Masking is costly, and most output of earlier turns is never looked at.
    get output() {
      output ??= redact(maskPrintedSecrets(shell.command, shell.output));
      return output;
    },
    outputCut: shell.outputCut || isWithheld,
  };
}

export const maskCall = ({ redact }: Pick<Workspace, "redact">, call: ToolCall): ToolCall => ({
  ...call,
  get subject() {
    return redact(call.subject);
  },
});
