import { isSecretFile } from "../base/secrets/secret-files.ts";
import type { ShellCommand } from "../evidence/commands/shell-command.ts";
import type { ToolCall } from "../evidence/commands/tool-call.ts";
import type { Workspace } from "./workspace.ts";

const PRINTS_A_FILE =
  /\b(cat|head|tail|less|more|bat|type|grep|rg|sed|awk|cut|sort|strings|base64|xxd|jq|diff|Get-Content)\b/;

export function maskCommand({ redact }: Pick<Workspace, "redact">, shell: ShellCommand): ShellCommand {
  const printsSecretFile = shell.command
    .split(/[;&|\n]/)
    .some((part) => PRINTS_A_FILE.test(part) && part.split(/[\s"'<>()]+/).some((word) => word && isSecretFile(word)));
  let output = printsSecretFile ? "[withheld: the command reads a file of secrets]" : undefined;
  return {
    ...shell,
    command: redact(shell.command),
    // Masking is costly, and most output of earlier turns is never looked at.
    get output() {
      output ??= redact(shell.output);
      return output;
    },
    outputCut: shell.outputCut || printsSecretFile,
  };
}

export const maskCall = ({ redact }: Pick<Workspace, "redact">, call: ToolCall): ToolCall => ({
  ...call,
  get subject() {
    return redact(call.subject);
  },
});
