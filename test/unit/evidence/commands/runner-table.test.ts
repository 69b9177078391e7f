import { expect, test } from "bun:test";
import { NO_SCRIPTS } from "../../../../src/evidence/commands/project-scripts.ts";
import { ROWS } from "../../../../src/evidence/commands/runners/tools.ts";
import { invocationsOf } from "../../../../src/evidence/commands/shell/invocations.ts";
import { ROOT } from "../../../helpers/run-facts.ts";
import { RUNNERS, sample } from "../../../helpers/runner-output.ts";

/** One command for each row whose program cannot be had from npm, Debian or conda-forge alone. */
const UNCAPTURED = [
  "cypress run", // The package downloads the program from its maker.
  "xcodebuild test", // macOS
  "flutter build",
  "dart test", // pub.dev
  "sbt test", // Maven Central
  "sbt compile",
  "detekt",
  "pyre", // PyPI
  "srb tc", // RubyGems
  "steep check",
  "behat", // Packagist
  "pest",
  "phpstan",
  "psalm",
  "pint --test",
  "php-cs-fixer check",
];

/** As in the table itself, the first row that matches wins. */
const rowsCalledBy = (command: string) =>
  (invocationsOf({ command, cwd: ROOT }, NO_SCRIPTS) ?? []).flatMap(
    ({ line }) => ROWS.find(({ pattern }) => pattern.test(line)) ?? [],
  );

const captured = new Set(RUNNERS.flatMap(([group, runner]) => rowsCalledBy(sample(group, runner, "passed").command)));

test("every row that bears on a claim has a captured run, or is listed as having none", () => {
  const excused = new Set(UNCAPTURED.flatMap(rowsCalledBy));
  const bare = ROWS.filter((row) => row.tool.kinds.length > 0 && !captured.has(row) && !excused.has(row));
  expect(bare.map(({ pattern }) => pattern.source)).toEqual([]);
});

test.each(UNCAPTURED)("%j calls a row that still has no captured run", (command) => {
  expect(rowsCalledBy(command).map((row) => captured.has(row))).toEqual([false]);
});
