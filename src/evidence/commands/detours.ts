/** Code that the shell changes for one run and then puts back, as agents do to see a test fail. */
import { posix } from "node:path";
import { languageOf } from "../languages.ts";
import type { Opened } from "./opened-command.ts";
import type { Invocation } from "./shell/invocations.ts";
import { isEditingSnippet } from "./unknown-launchers.ts";

export interface Detour {
  /** The commands that changed the code and put it back. They may be one and the same. */
  left: Opened;
  returned: Opened;
  /** The programs that ran on the changed code. */
  within: Invocation[];
}

const WRITES = /^(?:cp|mv|rm|patch|sed -i\S*|perl -\w*i\S*|git (?:apply|checkout|restore)) /;
const MOST_WORDS = 200;
const MOST_WRITES = 100;
const known = new WeakMap<Opened[], Detour[]>();

/** The names of the source files and patches that a program may write or apply. */
function filesOf(step: Invocation): string[] {
  const { line, argv, input, redirectedTo } = step;
  const named = isEditingSnippet(step)
    ? `${line} ${input}`.split(/["']/, MOST_WORDS)
    : WRITES.test(line)
      ? argv.slice(1)
      : [];
  return [...named, ...(redirectedTo ? [redirectedTo] : [])]
    .map((word) => posix.basename(word))
    .filter((name) => /\.(?:diff|patch)$/.test(name) || languageOf(name) !== null);
}

const swapOf = ({ line }: Invocation) =>
  /^(?:sed|perl) .*?s([/|#])(.+?)\1(.+?)\1/.exec(line.replaceAll("\\", ""))?.slice(2);

/** A copy that comes back, or a patch or a replacement that is made both ways. */
function takesBack(later: Invocation, earlier: Invocation): boolean {
  const swap = swapOf(later);
  if (swap) return swapOf(earlier)?.toReversed().join() === swap.join();
  const [from = "", to = ""] = later.argv.slice(-2);
  return /^(?:cp|mv) /.test(later.line)
    ? posix.basename(from).startsWith(`${posix.basename(to)}.`) ||
        (/^(?:cp|mv) /.test(earlier.line) && from.startsWith(earlier.argv.at(-1) ?? ""))
    : [later, earlier].filter(({ line }) => /^(?:patch|git apply) (?:.* )?-R/.test(line)).length === 1;
}

/** Within one command any second write will do: it was typed before the result was seen, so it is no answer to it. */
export const detoursOf = (record: Opened[]): Detour[] =>
  known.getOrInsertComputed(record, () => {
    const steps = record.flatMap((opened) => opened.invocations.map((step) => ({ opened, step })));
    const writes = steps
      .map(({ opened, step }, index) => ({ opened, step, index, files: filesOf(step) }))
      .filter(({ files }) => files.length > 0)
      .slice(-MOST_WRITES);
    return writes.flatMap((back) => {
      const away = writes.findLast(
        ({ opened, step, index, files }) =>
          index < back.index &&
          files.some((file) => back.files.includes(file)) &&
          (opened === back.opened || takesBack(back.step, step)),
      );
      const within = away ? steps.slice(away.index + 1, back.index).map(({ step }) => step) : [];
      return away && within.some(({ role }) => role === "runner")
        ? { left: away.opened, returned: back.opened, within }
        : [];
    });
  });
