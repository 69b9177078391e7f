import { realpathSync } from "node:fs";
import type { Env } from "../../../base/settings/places.ts";

/** A command that runs as pasted: in PowerShell on Windows, in a POSIX shell elsewhere. */
export function commandLine(words: string[], platform: NodeJS.Platform = process.platform): string {
  if (platform !== "win32")
    return words.map((word) => (/^[\w/.:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
  // PowerShell takes typographic quotes for plain ones, and runs a quoted path only after "&".
  const quote = (word: string) => `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
  const line = words.map((word) => (/^[\w\\/.:-]+$/.test(word) ? word : quote(word))).join(" ");
  return line.startsWith("'") ? `& ${line}` : line;
}

/** How the owner runs this very binary: by its name where PATH finds it, else by its path. */
export function ownCommand(env: Env, ...args: string[]): string {
  const onPath = env.PATH ? Bun.which("overseer", { PATH: env.PATH }) : null;
  return commandLine([onPath && realpathSync(onPath) === process.execPath ? "overseer" : process.execPath, ...args]);
}
