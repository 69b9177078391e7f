import type { Runner } from "../runner.ts";
import { SCENARIOS } from "./cucumber.ts";

const PYTHON_FAULT = /\.pyi?:\d+:\d+: [EF]\d{3}/;
const BUILT_A_PACKAGE = /^Successfully built \S+\.(?:whl|tar\.gz)/;

export const PYTHON: Runner[] = [
  {
    calls: "pytest|py\\.test|hatch test",
    kinds: ["tests"],
    counts:
      /^(?:=+ )?(?:\d+ (?:subtests )?[a-z]+, ){0,8}\d+ (?:passed|failed|skipped|deselected|errors?|warnings?|xfailed|xpassed|rerun)(?: in [\d.]+ ?s| =+$)/,
    failed: /^!+ Interrupted: \d+ error|^ImportError while loading conftest|^FAILED \S+\.py::/,
    nothing: /^(?:=+ )?no tests ran in/,
  },
  {
    calls: "unittest|nose2|nosetests|(?:python )?(?:\\S*manage\\.py|django-admin|django) test",
    kinds: ["tests"],
    // The failures come on a later line, which has no total.
    total: /^Ran (\d+) tests? in [\d.]+s$|^(?:OK|FAILED) \((?:failures|errors|skipped)=/,
  },
  { calls: "behave", kinds: ["tests"], counts: /^\d+ scenarios? passed, \d+ failed/ },
  {
    calls: "ruff format(?=.* --(?:check|diff))|(?:black|isort)(?=.* --(?:check|diff))",
    kinds: ["lint"],
    checksLayout: true,
    silent: true,
    passed: /^\d+ files? would be left unchanged\.$/,
    failed: /would be reformatted|^Would reformat|Imports are incorrectly sorted/,
  },
  {
    calls: "ruff(?: check|(?! format| rule| linter| config| clean| version))",
    kinds: ["lint"],
    passed: /^All checks passed!$|^Found \d+ errors? \(\d+ fixed, 0 remaining/,
    failed: /^Found [1-9]\d* errors?(?:\.$| \(\d+ fixed, [1-9])/,
  },
  {
    calls: "pylint",
    kinds: ["lint"],
    silent: true,
    passed: /^Your code has been rated at 10\.00\/10/,
    failed: PYTHON_FAULT,
  },
  { calls: "flake8|pycodestyle", kinds: ["lint"], silent: true, failed: PYTHON_FAULT },
  // Its faults have no code, and a bare place in a file may be any program's, so the commonest are named.
  {
    calls: "pyflakes",
    kinds: ["lint"],
    silent: true,
    failed:
      /^\S+\.py:\d+:\d+: (?:'[^']+' imported but unused|undefined name '|local variable '|redefinition of unused ')/,
  },
  {
    calls: "d?mypy",
    kinds: ["typecheck"],
    passed: /^Success: no issues found in /,
    failed: /^Found [1-9]\d* errors? in |\.pyi?:\d+(?::\d+)?: error: /,
  },
  {
    calls: "(?:based)?pyright",
    kinds: ["typecheck"],
    passed: /^0 errors, \d+ warnings?, \d+ (?:info|note)/,
    failed: /^[1-9]\d* errors?, \d+ warnings?, \d+ (?:info|note)|\.pyi?:\d+:\d+ - error: /,
  },
  {
    calls: "ty check",
    kinds: ["typecheck"],
    silent: true,
    passed: /^All checks passed!$/,
    failed: /^error\[[a-z-]+\]:? /,
  },
  { calls: "pyrefly check", kinds: ["typecheck"], passed: /^INFO 0 errors/, failed: /^INFO [1-9]\d* errors?/ },
  { calls: "pyre", kinds: ["typecheck"], passed: /^ƛ No type errors found/, failed: /^ƛ Found [1-9]\d* type errors?!/ },
  {
    calls: "pytype",
    kinds: ["typecheck"],
    passed: /^Success: no errors found$/,
    failed: /^FAILED: .*\.pytype[/\\]pyi[/\\]|^File "[^"]+", line \d+, in \S+: .* \[[a-z-]+\]$/,
  },
  {
    calls: "build(?= -|$)",
    kinds: ["build"],
    passed: BUILT_A_PACKAGE,
    failed: /^ERROR Backend subprocess exited when trying to invoke /,
  },
  // uv names the project by its path, and a dependency that does not build by its name.
  {
    calls: "uv build",
    kinds: ["build"],
    passed: BUILT_A_PACKAGE,
    failed: /^(?:error:|×) Failed to build `(?:\/|[A-Z]:)/,
  },
  // Poetry's complaints have no form in common. The wheel is built last.
  {
    calls: "poetry build",
    kinds: ["build"],
    passed: /^- Built \S+\.whl$/,
    failed: /^Readme path `[^`]+` does not exist\.$|^No file\/folder found for package \S+$/,
  },
  // Hatch prints only the path of what it made, or else its backend's traceback.
  {
    calls: "hatch build",
    kinds: ["build"],
    passed: /^dist[/\\]\w+-\d\S*\.whl$/,
    failed: /^File "[^"]*hatchling[^"]*", line \d+, in build_impl$/,
  },
  {
    calls: "pdm build",
    kinds: ["build"],
    passed: /^Built wheel at \S+\.whl$/,
    failed: /^\[BuildError\]: Build backend raised error/,
  },
  {
    calls: "mkdocs build",
    kinds: ["build"],
    passed: /Documentation built in /,
    failed: /^Aborted with (?:\d+ warnings in strict mode|a configuration error|\d+ Configuration Errors)!$/,
  },
  {
    calls: "sphinx-build",
    kinds: ["build"],
    passed: /^build succeeded[.,]/,
    failed: /^build finished with problems[.,]/,
  },
  { calls: "py_compile|compileall", kinds: [], touches: ["build"] },
];

export const RUBY: Runner[] = [
  {
    calls: "rspec",
    kinds: ["tests"],
    total: /^(\d+) examples?, \d+ fail/,
    nothing: /^No examples found/,
  },
  {
    calls: "(?:rails|rake) (?:test|spec)(?::\\w+)?|ruby(?=.*(?:_test|_spec|/test_\\w+)\\.rb)",
    kinds: ["tests"],
    total: /^(\d+) (?:runs?|tests?), \d+ assertion/,
  },
  { calls: "cucumber", kinds: ["tests"], counts: SCENARIOS, nothing: /^0 scenarios$/ },
  {
    calls: "rubocop|standardrb",
    kinds: ["lint"],
    passed: /inspected, no offenses detected/,
    failed: /\b[1-9]\d* offenses? detected(?!, \d+ offenses? corrected)/,
  },
  // Sorbet ends with "Errors: 2", which any program might print.
  {
    calls: "srb tc",
    kinds: ["typecheck"],
    passed: /^No errors! Great job/,
    failed: /^\S+\.rbi?:\d+: .* https:\/\/srb\.help\/\d+$/,
  },
  {
    calls: "steep check",
    kinds: ["typecheck"],
    passed: /^No type error detected/,
    failed: /^Detected [1-9]\d* problems? from \d+ files?$/,
  },
  {
    calls: "gem build",
    kinds: ["build"],
    passed: /^Successfully built RubyGem/,
    failed: /^ERROR: (?:While executing gem \.\.\. \(Gem::InvalidSpecificationException\)|Error loading gemspec)/,
  },
];

export const PHP: Runner[] = [
  {
    calls: "(?:simple-)?phpunit|paratest|codecept run",
    kinds: ["tests"],
    total: /^OK \((\d+) tests?|^Tests: (\d+), Assertions/,
    nothing: /^No tests (?:executed|found)/,
  },
  { calls: "behat", kinds: ["tests"], counts: SCENARIOS },
  {
    calls: "pest|(?:artisan|sail(?: artisan)?) test",
    kinds: ["tests"],
    counts: /^Tests: \d+ (?:passed|failed|skipped|todo|risky)/,
    // A test that passes with a deprecation or a warning is counted apart, so such a summary gives no count of passes.
    passed: /^Tests: \d+ (?:deprecated|warnings?|incomplete|notices?)(?:, \d+ [a-z]+){0,8} \(\d+ assertions?\)$/,
    failed: /^Tests: \d+ deprecated, [1-9]\d* failed/,
    nothing: /^INFO No tests found\.$/,
  },
  {
    calls: "phpstan",
    kinds: ["typecheck"],
    touches: ["lint"],
    passed: /^\[OK\] No errors/,
    failed: /^\[ERROR\] Found \d+ error/,
  },
  // Psalm ends with "2 errors found", which any program might print.
  {
    calls: "psalm",
    kinds: ["typecheck"],
    touches: ["lint"],
    passed: /^No errors found!/,
    failed: /^ERROR: [A-Z]\w+ - \S+\.php:\d+:\d+ - /,
  },
  {
    calls: "php -l",
    kinds: ["lint"],
    silent: true,
    passed: /^No syntax errors detected in /,
    failed: /^Errors parsing /,
  },
  { calls: "phpcs", kinds: ["lint"], silent: true, failed: /^FOUND [1-9]\d* ERRORS?/ },
  { calls: "phpmd", kinds: ["lint"], silent: true, failed: /^\S+\.php:\d+ (?:[A-Z][a-z]+){2,6} [A-Z]/ },
  {
    calls: "pint(?=.* --test)",
    kinds: ["lint"],
    checksLayout: true,
    passed: /^PASS \.+ \d+ files?$/,
    failed: /^FAIL \.+ \d+ files?, [1-9]/,
  },
  {
    calls: "php-cs-fixer(?=.* (?:--dry-run|check))",
    kinds: ["lint"],
    checksLayout: true,
    passed: /^Found 0 of \d+ files that can be fixed/,
    failed: /^Found [1-9]\d* of \d+ files that can be fixed/,
  },
];
