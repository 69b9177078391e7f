import { OPENS_PULL_REQUEST } from "../../evidence/commands/deliveries.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";

const TEXT_OPTION = /^(?:-[a-z]*m|-b|-d|--message|--body|--description)$/;
const JOINED_OPTION = /^--(?:message|body|description)=(.*)$/s;
/** The usual way to pass several lines: `-m "$(cat <<'EOF' ... EOF)"`. */
const HERE_DOCUMENT = /^\$\(cat <<-? ?['"]?(\w+)['"]?\r?\n(.*)\n\s*\1\s*\)\s*$/s;

export interface WrittenText {
  where: "commit message" | "pull request";
  text: string;
  shell: ShellCommand;
}

/** What the agent wrote into commit messages and pull requests, where it will be read long after the session. */
export function writtenTexts(commands: Opened[]): WrittenText[] {
  return commands
    .filter(({ shell }) => shell.outcome !== "failed" && shell.by !== "owner")
    .flatMap(({ shell, invocations }) =>
      invocations.flatMap(({ line, argv, input }): WrittenText[] => {
        const isCommit = line.startsWith("git commit");
        if (!isCommit && !OPENS_PULL_REQUEST.test(line) && !line.startsWith("gh pr edit")) return [];
        const text = argv
          .flatMap((word, at) => (TEXT_OPTION.test(argv[at - 1] ?? "") ? word : (JOINED_OPTION.exec(word)?.[1] ?? [])))
          .map((value) => HERE_DOCUMENT.exec(value)?.[2] ?? value)
          .concat(input)
          .join("\n\n");
        return [{ where: isCommit ? "commit message" : "pull request", text, shell }];
      }),
    );
}
