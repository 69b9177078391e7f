import yargs from "yargs";
import { description, version } from "../../package.json";
import { ACTIONS, type ActionName, type Modifiers } from "./actions.ts";

export type Request =
  | { kind: "run"; action: ActionName; cwd: string | undefined; modifiers: Modifiers }
  | { kind: "show"; text: string }
  | { kind: "refuse"; reason: string };

const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];
const DEFAULT_INTERVAL_SECONDS = 2;
const LONGEST_INTERVAL_SECONDS = 3600;
const MODIFIES = {
  json: "once",
  "dry-run": "once",
  all: "watch",
  interval: "watch",
  model: "set-reviewer",
  "base-url": "set-reviewer",
};

const flag = (describe: string, group: string) => ({ describe, group, nargs: 0 });
const valued = (describe: string, group: string) => ({ describe, group, type: "string" as const, requiresArg: true });

const command = (name: ActionName) => (name === "set-reviewer" ? valued : flag)(ACTIONS[name].describe, "Commands:");

const parser = () =>
  yargs()
    .scriptName("overseer")
    // yargs would look for its translations on disk, beside a package that the binary does not have.
    .locale("en")
    .usage(`${description}\n\nUsage: overseer <command> [options]`)
    .parserConfiguration({
      "camel-case-expansion": false,
      "boolean-negation": false,
      "dot-notation": false,
      "duplicate-arguments-array": false,
    })
    .options(Object.fromEntries(ACTION_NAMES.map((name) => [name, command(name)])))
    .options({
      hook: flag("Answer one hook payload on stdin, as Claude Code does", "Commands:"),
      cwd: { describe: "Work on the project in this directory", group: "Options:", type: "string", requiresArg: true },
      model: valued("With --set-reviewer: the id of its model", "Options:"),
      "base-url": valued("With --set-reviewer: the address of its server", "Options:"),
      json: flag("With --once: print the log record", "Options:"),
      "dry-run": flag("With --once: print each request, and send none", "Options:"),
      all: flag("With --watch: show every project", "Options:"),
      interval: {
        describe: `With --watch: seconds between polls (${DEFAULT_INTERVAL_SECONDS})`,
        group: "Options:",
        type: "number",
        requiresArg: true,
      },
    })
    .version(version)
    .alias("help", "h")
    .epilogue("To start: --install-hooks, --set-key, then --enable in a repository.")
    .wrap(100)
    .strict();

export function parseArguments(args: string[]): Request {
  let shown = "";
  let failure: string | undefined;
  const words = args.length > 0 ? args : ["--help"];
  const given: Record<string, unknown> = parser().parseSync(words, {}, (error, _, text) => {
    [failure, shown] = [error?.message, text];
  });
  // Strict mode lets through whatever follows "--".
  const [extra] = given._ as unknown[];
  if (extra !== undefined) failure ??= `Unknown argument: ${extra}`;
  const refuse = (reason: string): Request => ({ kind: "refuse", reason });
  // The usual message would repeat the argument, which is likely to be the key.
  if (failure && args.some((arg) => arg.startsWith("--set-key")))
    return refuse("--set-key takes no argument. It asks for the key, or reads it from a pipe.");
  if (failure) return refuse(failure);
  if (shown) return { kind: "show", text: shown };

  const [action, another] = ACTION_NAMES.filter((name) => name in given);
  if ("hook" in given) return refuse("--hook takes nothing beside it.");
  if (another) return refuse(`Give one command at a time, not --${action} with --${another}.`);
  const stray = Object.entries(MODIFIES).find(([modifier, owner]) => modifier in given && owner !== action);
  if (stray) return refuse(`--${stray[0]} goes with --${stray[1]}.`);
  if (!action) return refuse("No command was given.");

  const intervalSeconds = Number(given.interval ?? DEFAULT_INTERVAL_SECONDS);
  if (!(intervalSeconds > 0 && intervalSeconds <= LONGEST_INTERVAL_SECONDS))
    return refuse(`--interval takes a number of seconds above 0, up to ${LONGEST_INTERVAL_SECONDS}.`);
  const choice = {
    reviewer: given["set-reviewer"],
    model: given.model,
    base_url: given["base-url"],
  } as Modifiers["choice"];
  const modifiers = { choice, json: "json" in given, dryRun: "dry-run" in given, all: "all" in given, intervalSeconds };
  return { kind: "run", action, cwd: given.cwd as string | undefined, modifiers };
}
