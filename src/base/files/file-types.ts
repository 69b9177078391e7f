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

/** The extensions of some types of file, as alternatives for a pattern. */
export const extensionsOf = (...types: FileType[]): string =>
  types.flatMap((type) => EXTENSIONS[type].split(" ")).join("|");

export const LANGUAGES = (Object.keys(EXTENSIONS) as FileType[]).filter(
  (type): type is Language => !NOT_LANGUAGES.some((other) => other === type),
);

/** Null for an extension that the table does not know. */
export const fileTypeOf = (path: string): FileType | null =>
  TYPES.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "") ?? null;
