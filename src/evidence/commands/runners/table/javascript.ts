import { anyOf } from "../../../../base/text/any-of.ts";
import { COMPILES, type Runner } from "../runner.ts";
import { SCENARIOS } from "./cucumber.ts";

const TYPE_ERROR = /\berror TS\d+|^Found [1-9]\d* errors? in /;
const ESLINT_ERROR = /\d+ problems? \([1-9]\d* errors?|^\d+:\d+ error |^ESLint found too many warnings/;
const VITEST = {
  counts: /^Tests \d+ (?:passed|failed|skipped|todo)/,
  failed: /^Test Files \d+ failed|^Errors \d+ errors?$/,
  nothing: /^No test files found|^Tests no tests/,
};
/** Karma prints "Executed 2 of 3 SUCCESS" after each test, and gives the whole run a time only when it has ended. */
const KARMA = {
  passed: /^[^:]{1,80}: Executed [1-9]\d* of \d+ (?:\(skipped \d+\) )?SUCCESS \((?!0 secs)/,
  failed: /^[^:]{1,80}: Executed \d+ of \d+ (?:\(\d+ FAILED\)|(?:\(skipped \d+\) )?ERROR )/,
  // Each reporter may repeat this line. Too high a count blocks no one, since only a claim of more is refuted.
  total: /^TOTAL: (?:(\d+) FAILED, )?(\d+) SUCCESS$/,
  nothing: /^[^:]{1,80}: Executed 0 of 0 SUCCESS /,
};

export const JAVASCRIPT: Runner[] = [
  { calls: "vitest(?=.* (?:--)?typecheck)", kinds: ["tests"], touches: ["typecheck"], ...VITEST },
  { calls: "vitest", kinds: ["tests"], ...VITEST },
  {
    calls: "jest|(?:react-scripts|craco|vue-cli-service) test",
    kinds: ["tests"],
    counts: /^Tests: \d+ (?:passed|failed|skipped|todo|total)/,
    failed: /^Test Suites: \d+ failed/,
    nothing: /^No tests found/,
  },
  {
    calls: "mocha",
    kinds: ["tests"],
    counts: /^\d+ (?:passing|failing|pending)(?: \([\d.]+ ?\w+\))?$/,
    nothing: /^Error: No test files found/,
  },
  {
    calls: "ava",
    kinds: ["tests"],
    counts: /^\d+ tests? (?:passed|failed|skipped)$/,
    failed: /^\d+ uncaught exception/,
    nothing: /^.{0,4}Couldn.t find any (?:matching tests|files to test)/,
  },
  { calls: "jasmine", kinds: ["tests"], total: /^(\d+) specs?, \d+ fail/, nothing: /^No specs found/ },
  {
    calls: "playwright test",
    kinds: ["tests"],
    counts: /^\d+ (?:passed|failed|skipped|flaky)(?: \([\d.]+ ?\w+\))?$/,
    nothing: /^Error: No tests found/,
  },
  {
    calls: "bun test",
    kinds: ["tests"],
    counts: /^\d+ (?:pass|fail|skip)$/,
    passed: /^0 fail$/,
    failed: /^\(fail\) |^# Unhandled error between tests/,
    nothing: /^error: regex .{1,200} matched 0 tests|^The following filters did not match any test files/,
  },
  {
    calls: "(?:node|tsx)(?=.* --test(?: |$))",
    kinds: ["tests"],
    passed: /^[#ℹ] fail 0$/,
    counts: /^[#ℹ] (?:pass|fail|skipped|cancelled) \d+$/,
  },
  { calls: "deno test", kinds: ["tests"], touches: COMPILES, counts: /^(?:ok|FAILED) \| \d+ passed/ },
  // Angular hands its tests to Karma or to Vitest, whose summary is read whoever prints it.
  { calls: "ng test", kinds: ["tests"], touches: COMPILES, ...KARMA },
  { calls: "karma", kinds: ["tests"], ...KARMA },
  {
    calls: "uvu",
    kinds: ["tests"],
    passed: /^[• ]+\(\d+ \/ \d+\)$/,
    failed: /^FAIL (?:\S+ )?".*"$/,
    nothing: /^Total: 0$/,
  },
  {
    calls: "tap",
    kinds: ["tests"],
    counts: /^# \{ total: \d+, pass: \d+(?:, [a-z]+: \d+){0,4} \}$/,
    nothing: /^No valid test files found matching /,
  },
  {
    calls: "cucumber-js",
    kinds: ["tests"],
    counts: SCENARIOS,
    failed: /^Undefined scenarios:$/,
    nothing: /^0 scenarios$/,
  },
  { calls: "cypress run", kinds: ["tests"] },

  {
    calls: "(?:vue-tsc|tsc|tsgo)(?=.* --noEmit)|nux[it] typecheck",
    kinds: ["typecheck"],
    touches: ["build"],
    silent: true,
    failed: TYPE_ERROR,
  },
  { calls: "tsc|vue-tsc|tsgo", kinds: COMPILES, silent: true, failed: TYPE_ERROR },
  {
    calls: "svelte-check",
    kinds: ["typecheck"],
    touches: ["build"],
    passed: /^svelte-check found 0 errors/,
    failed: /^svelte-check found [1-9]/,
  },
  {
    calls: "astro check",
    kinds: ["typecheck"],
    touches: ["build"],
    passed: /^- 0 errors$/,
    failed: /^- [1-9]\d* errors?$/,
  },
  {
    calls: "deno check",
    kinds: ["typecheck"],
    touches: ["build"],
    silent: true,
    failed: /^TS\d+ \[ERROR\]: |^error: Type checking failed/,
  },
  {
    calls: "flow (?:(?:full-|focus-)?check|status)|flow$",
    kinds: ["typecheck"],
    touches: ["build"],
    passed: /^No errors!$|^Found 0 errors$/,
    failed: /^Error -{3,} \S+:\d+:\d+$|^Found [1-9]\d* errors?$/,
  },

  {
    calls: "eslint|stylelint|next lint",
    kinds: ["lint"],
    silent: true,
    passed: /\d+ problems? \(0 errors|No ESLint warnings or errors/,
    failed: ESLINT_ERROR,
  },
  {
    calls: "ng lint",
    kinds: ["lint"],
    passed: /^All files pass linting\.$|\d+ problems? \(0 errors/,
    failed: anyOf(ESLINT_ERROR, /^Lint errors found in the listed files/),
  },
  // XO ends with "1 error", which any program might print.
  { calls: "xo", kinds: ["lint"], silent: true, failed: /^✖ \d+:\d+ / },
  // Standard prints its banner for mere warnings too, and ends each of those with "(warning)".
  {
    calls: "standard",
    kinds: ["lint"],
    silent: true,
    failed: /^\S+\.[cm]?jsx?:\d+:\d+: .* \((?!warning\))[\w/-]+\)$/,
  },
  {
    calls: "deno lint",
    kinds: ["lint"],
    passed: /^Checked \d+ files?$/,
    failed: /^Found [1-9]\d* problems?$|^Error linting: /,
  },
  {
    calls: "biome (?:check|lint|ci)",
    kinds: ["lint"],
    passed: /^Checked \d+ files? in /,
    failed: /^Found [1-9]\d* errors?\.$|Some (?:errors|warnings) were emitted while/,
  },
  {
    calls: "oxlint",
    kinds: ["lint"],
    passed: /^Found \d+ warnings? and 0 errors/,
    failed: /^Found \d+ warnings? and [1-9]\d* errors?/,
  },
  {
    calls: "prettier(?=.* (?:--check|-c|-l)(?: |$))",
    kinds: ["lint"],
    checksLayout: true,
    passed: /^All matched files use Prettier code style/,
    failed: /Code style issues found/,
  },

  {
    calls: "(?:next|react-scripts) build",
    kinds: ["build"],
    touches: ["typecheck", "lint"],
    passed: /\((?:Static|Dynamic|SSG)\) (?:prerendered|server-rendered)|^The build folder is ready/,
    failed: /^Failed to compile|^Type error: |^> Build (?:error occurred|failed)|^Error occurred prerendering page /,
  },
  {
    calls: "vite build|remix vite:build",
    kinds: ["build"],
    passed: /^✓ built in /,
    failed: /^error during build|^(?:[✗x] )?Build failed/,
  },
  {
    calls: "webpack(?:-cli)?|rspack build",
    kinds: ["build"],
    touches: ["typecheck"],
    passed: /compiled (?:successfully|with \d+ warnings?) in /,
    failed: /compiled with \d+ errors?/,
  },
  { calls: "rollup", kinds: ["build"], touches: ["typecheck"], passed: /^created \S+ in \d/, failed: /^\[!\] / },
  {
    calls: "tsup|tsdown",
    kinds: ["build"],
    touches: ["typecheck"],
    passed: /Build (?:success|complete) in \d/,
    failed: /^(?:CJS|ESM|DTS) Build (?:failed|error)|^ERROR Error: Build failed with /,
  },
  { calls: "esbuild", kinds: ["build"], silent: true, passed: /^⚡ Done in /, failed: /^✘ \[ERROR\]/ },
  {
    calls: "bun build",
    kinds: ["build"],
    passed: /^(?:Bundled \d+ modules?|Transpiled file) in |^\[[\d.]+m?s\] (?:bundle|compile) /,
    failed: /^error: /,
  },
  {
    calls: "astro build",
    kinds: ["build"],
    touches: ["typecheck"],
    passed: /\[build\] Complete!$/,
    failed: /^[\d:]+ \[ERROR\] \[(?:build|vite)\] /,
  },
  {
    calls: "ng build",
    kinds: ["build"],
    touches: ["typecheck"],
    passed: /^Application bundle generation complete\./,
    failed: /^Application bundle generation failed\.|^✘ \[ERROR\] TS\d+: /,
  },
  {
    calls: "nest build",
    kinds: ["build"],
    touches: ["typecheck"],
    silent: true,
    passed: /^Successfully compiled: \d+ files? with swc/,
    failed: anyOf(TYPE_ERROR, /^Error Found [1-9]\d* (?:compilation|type) error\(s\)/),
  },
  {
    calls: "nux[it] build",
    kinds: ["build"],
    touches: ["typecheck"],
    passed: /^◆ Build complete in \d|✨ Build complete!$/,
    failed: /^ERROR (?:✗ Build failed in|Build failed with) \d|^■ Nuxt build error: /,
  },
  // Remix prints "[info] built (724ms)", whose first word is taken off as a task's label.
  { calls: "remix build", kinds: ["build"], passed: /^built \([\d.]+m?s\)$/, failed: /^✘ \[ERROR\]/ },
  {
    calls: "swc|babel",
    kinds: ["build"],
    silent: true,
    passed: /^Successfully compiled:? \d+ files? with /,
    failed: /^Failed to compile \d|^code: 'BABEL_PARSE_ERROR'/,
  },
  { calls: "parcel build", kinds: ["build"], passed: /^✨ Built in \d/, failed: /^🚨 Build failed\.$/ },
  { calls: "gatsby build", kinds: ["build"], passed: /^info Done building in \d/, failed: /^failed Building / },
  {
    calls: "docusaurus build",
    kinds: ["build"],
    passed: /^\[SUCCESS\] Generated static files in /,
    failed: /^\[ERROR\] (?:Error: Unable to build website|Client bundle compiled with errors)/,
  },
];
