import type { CheckKind } from "../run-kind.ts";

export type Language = "js" | "python" | "go" | "rust" | "jvm" | "dotnet" | "ruby" | "php";

export interface Tool {
  /** The words that call it, such as "cargo test". */
  name: string;
  language: Language | null;
  /** What a run of it is. */
  kinds: CheckKind[];
  /** What it may do on the way: a compiler checks types, and Gradle's `check` may lint. */
  touches: CheckKind[];
  /** It is a script that could not be opened, and is known only by its name. */
  isScript?: true;
}

type Row = [calls: string, kinds: CheckKind[], touches?: CheckKind[]];

const COMPILES: CheckKind[] = ["build", "typecheck"];
const ANYTHING: CheckKind[] = ["tests", "build", "lint", "typecheck"];

/** The first row that matches wins. A lookahead tests the arguments without making them part of the name. */
const TOOLS: [Language | null, Row[]][] = [
  [
    "js",
    [
      ["vitest(?=.* (?:--)?typecheck)", ["tests"], ["typecheck"]],
      ["jest|vitest|mocha|ava|jasmine|tap|uvu|karma|playwright test|cypress run|bun test", ["tests"]],
      ["(?:node|tsx)(?=.* --test(?: |$))|(?:react-scripts|craco|vue-cli-service) test", ["tests"]],
      ["(?:ng|deno) test", ["tests"], COMPILES],
      ["(?:vue-)?tsc(?=.* --noEmit)|svelte-check|(?:astro|deno|flow) check|nuxi typecheck", ["typecheck"], ["build"]],
      ["tsc|vue-tsc|tsgo", COMPILES],
      ["eslint|oxlint|stylelint|xo|standard|biome (?:check|lint|ci)|(?:next|ng|deno) lint", ["lint"]],
      ["prettier(?=.* (?:--check|-c|-l)(?: |$))", ["lint"]],
      ["(?:next|react-scripts) build", ["build"], ["typecheck", "lint"]],
      ["(?:ng|nest|nuxt|nuxi|astro|remix) build|webpack(?:-cli)?|rollup|tsup|tsdown", ["build"], ["typecheck"]],
      ["(?:vite|parcel|bun|gatsby|docusaurus|rspack) build|esbuild|swc|babel", ["build"]],
    ],
  ],
  [
    "python",
    [
      [
        "pytest|py\\.test|unittest|nose2|nosetests|behave|(?:python )?(?:\\S*manage\\.py|django-admin|django) test",
        ["tests"],
      ],
      ["hatch test", ["tests"]],
      ["ruff(?: check|(?! format)|(?=.* --(?:check|diff)))|flake8|pylint|pyflakes|pycodestyle", ["lint"]],
      ["(?:black|isort)(?=.* --(?:check|diff))", ["lint"]],
      ["d?mypy|(?:based)?pyright|pyre|pytype|(?:ty|pyrefly) check", ["typecheck"]],
      ["(?:uv|poetry|hatch|pdm|mkdocs) build|sphinx-build|build(?= -|$)", ["build"]],
      ["py_compile|compileall", [], ["build"]],
    ],
  ],
  [
    "go",
    [
      ["go test|gotestsum|ginkgo", ["tests"], COMPILES],
      ["go (?:build|install(?!.*@))", COMPILES],
      ["go vet|golangci-lint|staticcheck|revive|golint", ["lint"], COMPILES],
      ["gofmt(?=.* -[ld])", [], ["lint"]],
      ["go run", [], COMPILES],
    ],
  ],
  [
    "rust",
    [
      ["cargo (?:test(?=.* --no-run)|build|b|check|c)", COMPILES],
      ["cargo (?:test|t|nextest run|llvm-cov|tarpaulin)", ["tests"], COMPILES],
      ["cargo clippy", ["lint"], COMPILES],
      ["cargo fmt(?=.* --check)", ["lint"]],
      ["cargo (?:run|bench|doc)|rustc", [], COMPILES],
    ],
  ],
  [
    "jvm",
    [
      ["mvnw?(?=.* -D(?:skipTests|maven\\.test\\.skip)(?!=false))|gradlew?(?=.* -x \\S*test)", COMPILES, ["lint"]],
      ["(?:mvnw?|gradlew?|sbt)(?=.* (?:verify|package|install|build|check)(?: |$))", ["tests", ...COMPILES], ["lint"]],
      ["(?:mvnw?|gradlew?|sbt)(?=.*[ :](?:test|\\w*Test|testOnly)(?: |$))", ["tests"], COMPILES],
      [
        "(?:mvnw?|gradlew?)(?=.*[ :](?:checkstyle|spotless:?[cC]heck|spotbugs|pmd|ktlint|detekt|lint))",
        ["lint"],
        COMPILES,
      ],
      ["(?:mvnw?|gradlew?|sbt)(?=.*[ :](?:(?:test-)?compile|assemble|classes|jar|bootJar))|javac|kotlinc", COMPILES],
      ["ktlint|detekt|checkstyle", ["lint"]],
    ],
  ],
  [
    "dotnet",
    [
      ["dotnet (?:test|vstest)", ["tests"], [...COMPILES, "lint"]],
      ["dotnet (?:build|publish|pack|msbuild)|msbuild", COMPILES, ["lint"]],
      ["dotnet format(?=.* --verify-no-changes)", ["lint"]],
    ],
  ],
  [
    "ruby",
    [
      ["rspec|cucumber|(?:rails|rake) (?:test|spec)(?::\\w+)?|ruby(?=.*(?:_test|_spec|/test_\\w+)\\.rb)", ["tests"]],
      ["rubocop|standardrb", ["lint"]],
      ["srb tc|steep check", ["typecheck"]],
      ["gem build", ["build"]],
    ],
  ],
  [
    "php",
    [
      ["(?:simple-)?phpunit|pest|paratest|behat|codecept run|(?:artisan|sail(?: artisan)?) test", ["tests"]],
      ["phpstan|psalm", ["typecheck"], ["lint"]],
      ["phpcs|phpmd|php -l|pint(?=.* --test)|php-cs-fixer(?=.* (?:--dry-run|check))", ["lint"]],
    ],
  ],
  [
    null,
    [
      ["ctest|bats|(?:swift|mix|dart|flutter|zig|bazel) test", ["tests"], COMPILES],
      ["shellcheck|hadolint|yamllint|markdownlint(?:-cli2?)?|actionlint|swiftlint", [], ["lint"]],
      ["docker (?:compose )?build|docker-compose build", [], ANYTHING],
      ["pre-commit(?! install)|lint-staged|lefthook", [], ["lint", "typecheck"]],
    ],
  ],
];

const ROWS = TOOLS.flatMap(([language, rows]) =>
  rows.map(([calls, kinds, touches = []]) => ({
    pattern: new RegExp(`^(?:${calls})(?= |$)`),
    language,
    kinds,
    touches,
  })),
);

export function toolCalled(line: string): Tool | null {
  for (const { pattern, ...tool } of ROWS) {
    const name = pattern.exec(line)?.[0];
    if (name !== undefined) return { name, ...tool };
  }
  return null;
}

/** What a script or a target is for, going by its name alone. */
export function kindsNamed(name: string): CheckKind[] {
  const words = name.toLowerCase();
  if (/^(?:type-?checks?|tsc|mypy|pyright)\b|^(?:check|test|lint)[:_-]?types?$|^types[:_-]check$/.test(words)) {
    return ["typecheck"];
  }
  if (/^(?:es)?lint\b|^test[:_-]lint$/.test(words)) return ["lint"];
  if (/^(?:build|compile)\b/.test(words)) return ["build"];
  if (/[:_-](?:setup|up|down|db|clean|deps|install|seed|prepare)\b/.test(words)) return [];
  return /^(?:tests?|specs?|e2e)\b|^(?:unit|integration)[:_-]?tests?$/.test(words) ? ["tests"] : [];
}
