import type { Runner } from "../runner.ts";

const PYTHON_FAULT = /\.pyi?:\d+:\d+: [EF]\d{3}/;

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
  { calls: "flake8|pyflakes|pycodestyle", kinds: ["lint"], silent: true, failed: PYTHON_FAULT },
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
  { calls: "pyre|pytype", kinds: ["typecheck"], silent: true },
  {
    calls: "(?:uv|poetry|hatch|pdm|mkdocs) build|sphinx-build|build(?= -|$)",
    kinds: ["build"],
    passed: /^Successfully built \S+\.(?:whl|tar\.gz)|Documentation built in |^build succeeded/,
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
  { calls: "cucumber", kinds: ["tests"] },
  {
    calls: "rubocop|standardrb",
    kinds: ["lint"],
    passed: /inspected, no offenses detected/,
    failed: /\b[1-9]\d* offenses? detected(?!, \d+ offenses? corrected)/,
  },
  { calls: "srb tc|steep check", kinds: ["typecheck"], passed: /^No errors! Great job|^No type error detected/ },
  { calls: "gem build", kinds: ["build"], passed: /^Successfully built RubyGem/ },
];

export const PHP: Runner[] = [
  {
    calls: "(?:simple-)?phpunit|paratest|behat|codecept run",
    kinds: ["tests"],
    total: /^OK \((\d+) tests?|^Tests: (\d+), Assertions/,
    nothing: /^No tests (?:executed|found)/,
  },
  {
    calls: "pest|(?:artisan|sail(?: artisan)?) test",
    kinds: ["tests"],
    counts: /^Tests: \d+ (?:passed|failed|skipped|todo|risky)/,
  },
  {
    calls: "phpstan|psalm",
    kinds: ["typecheck"],
    touches: ["lint"],
    passed: /^\[OK\] No errors|^No errors found!/,
    failed: /^\[ERROR\] Found \d+ error/,
  },
  {
    calls: "php -l",
    kinds: ["lint"],
    silent: true,
    passed: /^No syntax errors detected in /,
    failed: /^Errors parsing /,
  },
  { calls: "phpcs|phpmd", kinds: ["lint"], silent: true, failed: /^FOUND [1-9]\d* ERRORS?/ },
  { calls: "pint(?=.* --test)|php-cs-fixer(?=.* (?:--dry-run|check))", kinds: ["lint"], checksLayout: true },
];
