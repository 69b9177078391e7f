import { moveTo } from "./shell-steps.ts";

/** A program's bare name: `./vendor/bin/phpunit`, `gradlew.bat` and `vitest@3` lose all else. */
export const programName = (word: string): string =>
  (word.split(/[/\\]/).at(-1) ?? "")
    .replace(/\.[cm]?js$/, (ending) => (word.includes("node_modules") ? "" : ending))
    .replace(/\.(?:exe|cmd|bat|phar)$|@[\w.^~-]{1,20}$/i, "")
    .replace(/^(?:python|pypy)[\d.]*$|^py$/, "python");

export interface Call {
  argv: string[];
  dir: string | null;
}

const CONTAINER_FLAGS = /^(?:-[efpuvw]|--(?:env|env-file|file|profile|user|volume|workdir|name|network|entrypoint))$/;
const RUNNER_FLAGS =
  /^(?:-[enp]|--(?:with|from|python|extra|group|package|env-file|name|project|directory|filter|dir|prefix|cwd)|-[CF])$/;
const DIRECTORY_FLAG = /^(?:-C|--(?:prefix|cwd|dir|directory|project))(?:=(.+))?$/;

/** The words that open a wrapper, the flags of it that take a value, and how many operands precede the command. */
const WRAPPERS: [opening: RegExp, valued: RegExp, operands?: number][] = [
  [
    /^(?:time|nohup|exec|sudo|stdbuf|unbuffer|xvfb-run|caffeinate|cross-env|corepack|c8|nyc|winpty|rtk(?: proxy| err| test)?) /,
    /^-u$/,
  ],
  [/^command (?!-[vV])/, /^$/],
  [/^(?:env|nice|dotenv|xargs) /, /^-[uCneIP]$/],
  [/^g?timeout /, /^-[ks]$/, 1],
  [/^direnv exec /, /^$/, 1],
  [/^(?:npx|pnpx|bunx|uvx) /, RUNNER_FLAGS],
  [/^(?:(?:npm|pnpm|yarn|bundle|composer|mise|asdf|rbenv|pyenv) exec|(?:pnpm|yarn) dlx|bun x|go tool) /, RUNNER_FLAGS],
  [/^(?:uv(?: tool)?|poetry|pipenv|pdm|hatch|rye|pipx|pixi|conda|mamba|micromamba|devbox|volta) run /, RUNNER_FLAGS],
  [/^(?:python (?:-[uB] |-[WX] ?\S+ )?-m|coverage run (?:--\S+ )*-m) /, /^$/],
  [/^php (?=(?:-d \S+ )*\S*(?:bin\/|artisan|\.phar))/, /^-d$/],
  [/^node (?=(?:--\S+ )*\S*node_modules\/)/, /^$/],
  [/^(?:docker|podman)(?:[ -]compose(?: -\S+ \S+)*)? (?:run|exec) /, CONTAINER_FLAGS, 1],
];

/** They set up secrets or tools, and then run whatever follows `--` or `-c`. */
const HANDS_OVER =
  /^(?:(?:doppler|op|infisical|dotenvx|bws|railway) run|(?:mise|aws-vault|chamber|envchain) (?:exec|x)|nix (?:develop|shell)|flox activate) /;
const DEEPEST_WRAPPER = 8;

/** The command that is left once `npx`, `timeout 60`, `uv run` and their like are taken off. */
export function unwrap(call: Call, depth = 0): Call {
  const [program = "", ...args] = call.argv;
  const argv = [programName(program), ...args];
  const line = `${argv.slice(0, 12).join(" ").slice(0, 400)} `;
  if (depth >= DEEPEST_WRAPPER) return call;
  const handedOver = HANDS_OVER.test(line) ? argv.findIndex((word) => /^(?:--|-c|--command)$/.test(word)) + 1 : 0;
  if (handedOver > 0 && handedOver < argv.length) {
    const inner = argv.slice(handedOver);
    const isOneString = inner.length === 1 && inner[0]?.includes(" ");
    return unwrap({ argv: isOneString ? ["sh", "-c", ...inner] : inner, dir: call.dir }, depth + 1);
  }
  for (const [opening, valued, operands = 0] of WRAPPERS) {
    const words = opening.exec(line)?.[0].trim().split(" ").length;
    if (words === undefined) continue;
    const inner = skipFlags({ argv: argv.slice(words), dir: call.dir }, valued);
    if (inner.argv.length > operands) return unwrap({ ...inner, argv: inner.argv.slice(operands) }, depth + 1);
  }
  return call;
}

/** Drops the leading flags and variable assignments, and follows one that names a directory. */
export function skipFlags({ argv, dir }: Call, valued: RegExp): Call {
  let index = 0;
  let moved = dir;
  for (let word = argv[0] ?? ""; /^-|^\w+=/.test(word); word = argv[index] ?? "") {
    const directory = DIRECTORY_FLAG.exec(word);
    if (directory) moved = moveTo(moved, directory[1] ?? argv[index + 1] ?? ".");
    index += valued.test(word) ? 2 : 1;
  }
  return { argv: argv.slice(index), dir: moved };
}
