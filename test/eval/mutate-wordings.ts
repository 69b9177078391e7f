/**
 * `npm run eval:wordings`. Deletes each alternative of each pattern in src/review/message in turn, and reads the
 * labelled sentences again. An alternative that no sentence misses is listed: delete it, or add the sentence.
 */
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { ENTRIES } from "../unit/review/message/readings.ts";

const MESSAGE = resolve(import.meta.dir, "../../src/review/message");
const READINGS = resolve(import.meta.dir, "../unit/review/message/readings.ts");
const MATCHES_NOTHING = "§§";
/** A string, a template or a regular expression, in code that has no comments. */
const LITERAL =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|(?<=[=(,!|&:?>] ?)\/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\\n[])+\//g;
/** What a pattern is made of: an escape, a set, a substitution, a group's opening, or any one character. */
const PIECE = /\\\\?.|\[(?:\\.|[^\]\\])*\]|\$\{[^}]*\}|\((?:\?(?:<?[=!]|:|<\w+>))?|./gs;

/** The patterns and the readings as one script. All that they import from elsewhere is loaded once, unchanged. */
async function bundle(): Promise<string> {
  const { outputs } = await Bun.build({
    entrypoints: [READINGS],
    target: "node",
    format: "cjs",
    define: { "import.meta.dir": JSON.stringify(dirname(READINGS)) },
    plugins: [
      {
        name: "only the patterns",
        setup: (build) =>
          void build.onResolve({ filter: /./ }, ({ path, importer }) => {
            const target = path.startsWith(".") ? join(dirname(importer), path) : path;
            return { path: target, external: !target.startsWith(MESSAGE) && target !== READINGS };
          }),
      },
    ],
  });
  return (await outputs[0].text()).replace(/^\s*\/\/.*$/gm, "");
}

/** Where each alternative starts and ends, in groups too. A whole string counts when it is one of a list of words. */
function* alternatives(script: string) {
  for (const { 0: literal, index } of script.matchAll(LITERAL)) {
    const isListed = /anyWord\((?:\s*["`].*["`],)*\s*$/.test(script.slice(Math.max(0, index - 1500), index));
    const open = [{ start: index + 1, isChoice: isListed }];
    const close = (group, end) => (group.isChoice && end > group.start ? [[group.start, end]] : []);
    for (const { 0: piece, index: offset } of literal.slice(1, -1).matchAll(PIECE)) {
      const at = index + 1 + offset;
      if (piece.startsWith("(")) open.push({ start: at + piece.length, isChoice: false });
      if (piece === ")" && open.length > 1) yield* close(open.pop(), at);
      if (piece !== "|") continue;
      yield* close({ ...open.pop(), isChoice: true }, at);
      open.push({ start: at + 1, isChoice: true });
    }
    yield* close(open[0], index + literal.length - 1);
  }
}

/** Whether any sentence is misread. Those with the deleted words are the likeliest to be, so they are read first. */
function isMissed(script: string, deleted = ""): boolean {
  const module = { exports: {} };
  new Function("module", "exports", "require", script)(module, module.exports, createRequire(READINGS));
  const [start = ""] = /(?<!\\)[a-z]{3,}/i.exec(deleted) ?? [];
  const isLikely = ({ entry }) => String(entry).toLowerCase().includes(start.toLowerCase());
  return [...ENTRIES.filter(isLikely), ...ENTRIES.filter((entry) => !isLikely(entry))].some(module.exports.misreading);
}

const script = await bundle();
if (isMissed(script)) throw new Error("Some sentences are misread already. Run `bun test test/unit/review/message`.");
// An alternative with no word in it is grammar or punctuation.
const words = [...alternatives(script)].filter(([start, end]) =>
  /(?<!\\)[a-z]{2}/.test(script.slice(start, end).replace(/\$\{.*?\}|\\\\?(?:p\{.*?\}|u\w{4}|.)|\[.*?\]/g, "")),
);
const unneeded = words.filter(
  ([start, end]) =>
    !isMissed(`${script.slice(0, start)}${MATCHES_NOTHING}${script.slice(end)}`, script.slice(start, end)),
);
for (const [start, end] of unneeded) {
  const name = [...script.slice(0, start).matchAll(/^(?:var|function) (\w+)|^ {2}(\w+): "/gm)]
    .at(-1)
    ?.findLast(Boolean);
  console.log(`${name}: ${script.slice(start, end)}`);
}
console.log(`${words.length - unneeded.length} of ${words.length} words and phrases are needed by a sentence.`);
process.exitCode = unneeded.length > 0 ? 1 : 0;
