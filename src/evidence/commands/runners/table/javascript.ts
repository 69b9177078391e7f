import { COMPILES, type Runner } from "../runner.ts";

const TYPE_ERROR = /\berror TS\d+|^Found [1-9]\d* errors? in /;
const ESLINT_ERROR = /\d+ problems? \([1-9]\d* errors?|^\d+:\d+ error |^ESLint found too many warnings/;
const VITEST = {
  counts: /^Tests \d+ (?:passed|failed|skipped|todo)/,
  failed: /^Test Files \d+ failed|^Errors \d+ errors?$/,
  nothing: /^No test files found|^Tests no tests/,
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
  { calls: "ng test", kinds: ["tests"], touches: COMPILES },
  {
    calls: "uvu",
    kinds: ["tests"],
    passed: /^[• ]+\(\d+ \/ \d+\)$/,
    failed: /^FAIL (?:\S+ )?".*"$/,
    nothing: /^Total: 0$/,
  },
  { calls: "tap|karma|cypress run", kinds: ["tests"] },

  {
    calls: "(?:vue-tsc|tsc|tsgo)(?=.* --noEmit)",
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
  { calls: "(?:deno|flow) check|nuxi typecheck", kinds: ["typecheck"], touches: ["build"], silent: true },

  {
    calls: "eslint|stylelint|xo|standard|(?:next|ng|deno) lint",
    kinds: ["lint"],
    silent: true,
    passed: /\d+ problems? \(0 errors|No ESLint warnings or errors/,
    failed: ESLINT_ERROR,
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
    failed: /^Failed to compile|^Type error: |^> Build (?:error occurred|failed)/,
  },
  {
    calls: "vite build",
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
    failed: /^(?:CJS|ESM|DTS) Build (?:failed|error)/,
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
  { calls: "(?:ng|nest|nuxt|nuxi|remix) build", kinds: ["build"], touches: ["typecheck"], silent: true },
  {
    calls: "swc|babel",
    kinds: ["build"],
    silent: true,
    passed: /^Successfully compiled:? \d+ files? with /,
    failed: /^Failed to compile \d|^code: 'BABEL_PARSE_ERROR'/,
  },
  { calls: "(?:parcel|gatsby|docusaurus) build", kinds: ["build"], silent: true },
];
