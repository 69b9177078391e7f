import type { ShellCommand } from "./shell-command.ts";

const QUOTED = /'[^']*'|"(?:[^"\\$`]|\\.|\$(?!\())*"/g;
const LOOKS =
  /^\s*(?:$|(?:ls|cat|head|tail|wc|grep|rg|echo|cd|pwd|sort|uniq|cut|jq|sed|find(?!.*-exec)|gh (?:api(?!.*check-runs)|issue|pr (?:diff|list|comment))|git (?:status|diff|log|show|branch|blame))(?: |$))/;
const WRITES_A_LOG = /(?:^|[^2])> ?(?!\/dev\/|&)|\btee\b/;
const LONGEST_CHARS = 2000;

const known = new WeakMap<ShellCommand, { onlyLooks: boolean; writesLog: boolean }>();

function glance({ command }: ShellCommand) {
  const bare = command.length > LONGEST_CHARS ? "`" : command.replace(QUOTED, "_");
  const writesLog = WRITES_A_LOG.test(command) && !/^(?:git|gh) /.test(command);
  const onlyLooks = !writesLog && !/[`(]/.test(bare) && bare.split(/[;|\n]|(?<!>)&/).every((part) => LOOKS.test(part));
  return { onlyLooks, writesLog };
}

/**
 * Leaves out the commands that plainly only look at things, which is most of them, so that they need not be parsed.
 * Once a command has written a log they are all kept, since any of them may read it.
 */
export function withoutMereLooks(commands: readonly ShellCommand[]): ShellCommand[] {
  let hasLog = false;
  return commands.filter((shell) => {
    const { onlyLooks, writesLog } = known.getOrInsertComputed(shell, glance);
    hasLog ||= writesLog;
    return hasLog || !onlyLooks;
  });
}
