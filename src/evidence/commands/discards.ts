import { anyOf } from "../../base/text/any-of.ts";

/** It is tried on the whole command line, unparsed, because every shell command of an armed session passes it. */
const DISCARDS = anyOf(
  /\bgit (?:-C \S+ )?(?:checkout(?! -[bB] )|restore|reset .*--(?:hard|merge)|clean|rm|switch .*(?:-f|--discard)|stash (?:drop|clear))/,
  /(?<![\w./-])(?:rm|rmdir|unlink|rimraf|Remove-Item) | -delete\b/,
);

/** Whether a command can throw away changes that were never committed. */
export const mayDiscard = (command: string): boolean => DISCARDS.test(command);
