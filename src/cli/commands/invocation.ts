import type { Env } from "../../base/settings/places.ts";
import type { Terminal } from "./terminal.ts";

/** What every command is given. One that cannot do its job throws an Error with a message for the owner. */
export interface Invocation {
  cwd: string;
  env: Env;
  terminal: Terminal;
}
