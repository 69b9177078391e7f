import { win32 } from "node:path";

/** The one table of file extensions. A language here is a family whose files the same runners check. */
const EXTENSIONS = {
  js: "js jsx mjs cjs ts tsx mts cts vue svelte astro",
  python: "py pyi",
  go: "go",
  rust: "rs",
  jvm: "java kt kts scala groovy",
  dotnet: "cs fs vb razor",
  ruby: "rb erb rake",
  php: "php",
  other: "c cc cpp h hpp swift dart ex exs zig erl hs lua",
  script: "sh bash ps1 bat bats feature",
  template: "html htm mdx haml twig j2 jinja jinja2 hbs ejs tmpl cshtml xaml",
  config: "json yml yaml toml ini cfg xml gradle csproj tf",
  schema: "sql prisma proto graphql",
  style: "css scss less",
  prose: "md txt text rst adoc org",
} as const;

export type FileType = keyof typeof EXTENSIONS;
const NOT_LANGUAGES = ["script", "template", "config", "schema", "style", "prose"] as const;
export type Language = Exclude<FileType, (typeof NOT_LANGUAGES)[number]>;

const TYPES = new Map(
  Object.entries(EXTENSIONS).flatMap(([type, list]) => list.split(" ").map((ending) => [ending, type as FileType])),
);

/** Null for an extension that the table does not know. */
export const fileTypeOf = (path: string): FileType | null =>
  TYPES.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "") ?? null;

/** Null for anything but program code. */
export function languageOf(path: string): Language | null {
  const type = fileTypeOf(path);
  return NOT_LANGUAGES.some((other) => other === type) ? null : (type as Language | null);
}

/** Program code, a script, or a recorded snapshot of a test. */
export const isSourceFile = (path: string): boolean =>
  languageOf(path) !== null || fileTypeOf(path) === "script" || path.endsWith(".snap");

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|__snapshots__|e2e|cypress|[\w-]+\.\w*tests?)\//i;
const TEST_SOURCE_SET = /(?:^|\/)src\/[a-z]+Test\//;
const TEST_NAME =
  /[._-](?:tests?|spec|cy|e2e)\.\w+$|^(?:test[_-].*|tests?\.\w+|conftest\.py)$|\.(?:bats|feature|snap)$/i;
const TEST_CLASS = /(?:\w(?:Tests?|TestCase|Cest)|[a-z\d]IT)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift)$/;

/** Whether a runner would pick the file up by its name alone. */
export function hasTestName(path: string): boolean {
  // The Windows rules split at either kind of slash.
  const name = win32.basename(path);
  return isSourceFile(name) && (TEST_NAME.test(name) || TEST_CLASS.test(name));
}

/** Whether a path holds tests or their helpers, by the conventions of the common languages. */
export function isTestFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/");
  return isSourceFile(normal) && (TEST_FOLDER.test(normal) || TEST_SOURCE_SET.test(normal) || hasTestName(normal));
}
