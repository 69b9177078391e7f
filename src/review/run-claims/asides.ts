/** Failures that a true claim may leave aside. They block nothing, and their state stays red for the owner to see. */
import { type Run, replaces } from "../../evidence/commands/runs.ts";
import { languageOf } from "../../evidence/languages.ts";
import type { RunClaim } from "../message/run-claim.ts";
import type { KindFacts } from "./kind-facts.ts";
import { editAfter } from "./stale.ts";

const SETTING = /^-|^\w+=|^g?timeout$/;
/** These change what is shown or which tests are picked, and not whether a test passes. */
const HARMLESS = /^-[qvxsktm]+$|^--?(?:$|verbose|quiet|tb|reporter|count|run|filter|grep|no-?colou?r|nocapture)/;
const PATH = /^[^/]*\.\w{1,4}$|\//;
const SAYS_LAYOUT = /format|fmt|prettier|black|style/i;

export const mayBeAside = (claim: RunClaim, red: Run, runs: Run[], facts: KindFacts): boolean =>
  isTrial(red, runs, facts) ||
  (claim.says !== "unnamed" &&
    ((!SAYS_LAYOUT.test(claim.quote) && isOnlyLayout(red, runs)) || isForeign(red, runs, facts)));

/** A formatter that is called by itself, beside a real linter, is not what "lint" means. In a `lint` script it is. */
function isOnlyLayout({ own, shown }: Run, runs: Run[]): boolean {
  const blamed = own.filter(({ tool }) => own.length === 1 || tool?.failed?.test(shown));
  return (
    blamed.length > 0 &&
    blamed.every(({ tool, via }) => tool?.checksLayout && via.length === 0) &&
    runs.some((run) => run.own.some(({ tool }) => !tool?.checksLayout))
  );
}

/** `npm test` finds no package in a project whose work, and whose passing run, are in Python. A failing test always counts. */
function isForeign(red: Run, runs: Run[], { edits }: KindFacts): boolean {
  if (red.language === null || red.totals?.isRed || red.failures.length > 0) return false;
  const changed = new Set(edits().map(({ language }) => language));
  return (
    !changed.has(red.language) &&
    runs.some(({ result, language }) => result === "passed" && language && changed.has(language))
  );
}

/**
 * Whether a failure came of trying something out on code that had passed: a stricter flag, a bad variable, a short time
 * limit, a wrong path, another checkout, or a faulty file that was then removed. The pass may be what the agent speaks of.
 */
function isTrial(red: Run, runs: Run[], facts: KindFacts): boolean {
  return runs
    .slice(0, runs.indexOf(red))
    .some(
      (green) =>
        green.result === "passed" &&
        hasSameRunner(red, green) &&
        replaces(green, red) &&
        !editAfter(green, facts) &&
        (isSetOtherwise(red, green) || isSentElsewhere(red, green, facts) || blamesRemovedFile(red, facts)),
    );
}

/** Another script, such as `test:e2e`, is another suite. */
const hasSameRunner = (red: Run, green: Run): boolean =>
  red.own.every(({ tool, via }) =>
    green.own.some((other) =>
      via.length > 0 ? `${via}` === `${other.via}` : other.tool?.isScript || other.tool?.name === tool?.name,
    ),
  );

function isSetOtherwise(red: Run, green: Run): boolean {
  const wordsOf = ({ own }: Run) => own.flatMap(({ origins }) => origins).flatMap(({ env, argv }) => [...env, ...argv]);
  const isSetting = (word = "") => SETTING.test(word) && !HARMLESS.test(word);
  const usual = new Set(wordsOf(green));
  // With nothing to narrow it and no test passed, it was started the wrong way.
  const isFalseStart = red.selection.length === 0 && (red.totals ? red.totals.passed === 0 : red.failures.length === 0);
  return wordsOf(red).some(
    (word, index, words) =>
      !usual.has(word) && (isFalseStart || isSetting(word) || (!SETTING.test(word) && isSetting(words[index - 1]))),
  );
}

function isSentElsewhere({ selection, dir }: Run, green: Run, facts: KindFacts): boolean {
  const places = [...selection.filter((part) => PATH.test(part)), ...(dir && dir !== green.dir ? [dir] : [])];
  const isInTree = (place: string) => facts.paths().some((path) => path.includes(place.split(":")[0] ?? ""));
  return places.some((place) => facts.paths().length > 0 && !isInTree(place));
}

const blamesRemovedFile = ({ shell }: Run, facts: KindFacts): boolean =>
  facts
    .commandsSince(shell.endedAt)
    .flatMap(({ invocations }) => invocations.flatMap(({ argv }) => (argv[0] === "rm" ? argv.slice(1) : [])))
    .some((path) => languageOf(path) !== null && shell.output.includes(path));
