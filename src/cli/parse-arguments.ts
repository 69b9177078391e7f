import yargs from "yargs";
import { description, version } from "../../package.json";
import { ACTIONS, type ActionName, type Modifiers } from "./actions.ts";

// yargs has this method, and its published types do not.
declare module "yargs" {
  interface Argv<T> {
    usageConfiguration(configuration: { "hide-types": boolean }): Argv<T>;
  }
}

export type Request =
  | { kind: "run"; action: ActionName; cwd: string | undefined; modifiers: Modifiers }
  | { kind: "show"; text: string }
  | { kind: "refuse"; reason: string };

const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];
const DEFAULT_INTERVAL_SECONDS = 2;
const LONGEST_INTERVAL_SECONDS = 3600;
const HOW_TO_START = `To try it, with nothing to set up: --demo, or --replay in a project.
To start: --install-hooks, then --enable in a repository. No key is needed.
To have a model read the work too: --set-key for Gemini, or --set-reviewer for another.`;

interface Option {
  describe: string;
  /** The commands that take it. */
  goesWith: string[];
  /** The type of its value. A plain switch has none. */
  type?: "string" | "number";
}

const OPTIONS: Record<string, Option> = {
  model: { describe: "the id of its model", goesWith: ["set-reviewer"], type: "string" },
  "base-url": { describe: "the address of its server", goesWith: ["set-reviewer"], type: "string" },
  json: { describe: "print JSON", goesWith: ["once", "report", "replay"] },
  base: { describe: "review all that the branch has done since it left this ref", goesWith: ["once"], type: "string" },
  "dry-run": { describe: "print each request, and send none", goesWith: ["once"] },
  all: { describe: "cover every project", goesWith: ["watch", "report", "replay"] },
  since: { describe: "go back to a date, or by 12h or 7d", goesWith: ["report", "replay"], type: "string" },
  session: { describe: "cover the session whose id starts so", goesWith: ["report"], type: "string" },
  interval: { describe: `seconds between polls (${DEFAULT_INTERVAL_SECONDS})`, goesWith: ["watch"], type: "number" },
};

const anyOf = (names: string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names.map((name) => `--${name}`));

const declared = (describe: string, group: string, type?: Option["type"]) =>
  type ? { describe, group, type, requiresArg: true } : { describe, group, nargs: 0 };

const command = (name: ActionName) =>
  declared(ACTIONS[name].describe, "Commands:", ACTIONS[name].takesValue ? "string" : undefined);

const option = ({ describe, goesWith, type }: Option) =>
  declared(`With ${anyOf(goesWith)}: ${describe}`, "Options:", type);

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
      "parse-positional-numbers": false,
      "duplicate-arguments-array": false,
    })
    .options(Object.fromEntries(ACTION_NAMES.map((name) => [name, command(name)])))
    .options({
      hook: declared("Answer one hook payload on stdin, as Claude Code does", "Commands:"),
      cwd: declared("Work on the project in this directory", "Options:", "string"),
    })
    .options(Object.fromEntries(Object.entries(OPTIONS).map(([name, each]) => [name, option(each)])))
    .version(version)
    .alias("help", "h")
    .epilogue(HOW_TO_START)
    .usageConfiguration({ "hide-types": true })
    .wrap(100)
    .strictOptions();

export function parseArguments(args: string[]): Request {
  let shown = "";
  let failure: string | undefined;
  const words = args.length > 0 ? args : ["--help"];
  const given: Record<string, unknown> = parser().parseSync(words, {}, (error, _, text) => {
    [failure, shown] = [error?.message, text];
  });
  const values = given._ as string[];
  const takesList = ACTION_NAMES.some((name) => name in given && ACTIONS[name].takesList);
  if (values.length > 0 && !takesList) failure ??= `Unknown argument: ${values[0]}`;
  const refuse = (reason: string): Request => ({ kind: "refuse", reason });
  // The usual message would repeat the argument, which is likely to be the key.
  if (failure && args.some((arg) => arg.startsWith("--set-key")))
    return refuse("--set-key takes no argument. It asks for the key, or reads it from a pipe.");
  if (failure) return refuse(failure);
  if (shown) return { kind: "show", text: shown };

  const [action, another] = ACTION_NAMES.filter((name) => name in given);
  if ("hook" in given) return refuse("--hook takes nothing beside it.");
  if (another) return refuse(`Give one command at a time, not --${action} with --${another}.`);
  const stray = Object.entries(OPTIONS).find(
    ([name, { goesWith }]) => name in given && !goesWith.includes(`${action}`),
  );
  if (stray) return refuse(`--${stray[0]} goes with ${anyOf(stray[1].goesWith)}.`);
  if (!action) return refuse("No command was given.");

  const intervalSeconds = Number(given.interval ?? DEFAULT_INTERVAL_SECONDS);
  if (!(intervalSeconds > 0 && intervalSeconds <= LONGEST_INTERVAL_SECONDS))
    return refuse(`--interval takes a number of seconds above 0, up to ${LONGEST_INTERVAL_SECONDS}.`);
  const choice = {
    reviewer: given["set-reviewer"],
    model: given.model,
    base_url: given["base-url"],
  } as Modifiers["choice"];
  const modifiers = {
    choice,
    values,
    value: ACTIONS[action].takesValue ? String(given[action]) : "",
    json: "json" in given,
    dryRun: "dry-run" in given,
    all: "all" in given,
    since: given.since as string | undefined,
    base: given.base as string | undefined,
    session: given.session as string | undefined,
    intervalSeconds,
  };
  return { kind: "run", action, cwd: given.cwd as string | undefined, modifiers };
}
