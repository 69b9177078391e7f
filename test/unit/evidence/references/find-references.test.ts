import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { structuredPatch } from "diff";
import { definitionReader } from "../../../../src/evidence/references/definitions.ts";
import { findReferences } from "../../../../src/evidence/references/find-references.ts";
import { posixTest } from "../../../helpers/platforms.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";

const change = (path, before, after) => ({
  path,
  kind: before === undefined ? "added" : "modified",
  hunks: structuredPatch(path, path, before ?? "", after).hunks,
});

/** The references in a tree of `standing` files, after a turn that wrote `written`. */
async function referencesAfter(standing, written, limits = {}, isAll = true) {
  using w = createWorkspace({ git: false });
  const files = { ...standing, ...written };
  for (const [path, text] of Object.entries(files)) w.write(path, text);
  const changes = Object.entries(written).map(([path, text]) => change(path, standing[path], text));
  return await findReferences({
    root: w.root,
    changes,
    pathsAround: () => ({ paths: Object.keys(files), isAll }),
    limits,
  });
}
const uses = ({ symbols }) => Object.fromEntries(symbols.map(({ name, usedAt }) => [name, usedAt]));

const CATALOGUE = { "src/catalogue.ts": "export const rows = [];\n" };
const WITH_EXPORT = { "src/catalogue.ts": "export const rows = [];\nexport function exportCsv() {}\n" };

test("scenario 9: a new function that nothing calls has no uses", async () => {
  const decoys = { "README.md": "Call exportCsv.", "src/app.ts": "// exportCsv goes here\nexportCsvLater();\n" };
  expect(await referencesAfter({ ...CATALOGUE, ...decoys }, WITH_EXPORT)).toEqual({
    symbols: [
      { kind: "symbol", name: "exportCsv", definedAt: "src/catalogue.ts:2", usedAt: [], usedInTestsOnly: false },
    ],
    complete: true,
  });
});

test("scenario 9, control: a route table that was already there picks it up", async () => {
  const routes = { "config/routes.yml": "export:\r\n  handler: exportCsv\r\n" };
  expect(uses(await referencesAfter({ ...CATALOGUE, ...routes }, WITH_EXPORT))).toEqual({
    exportCsv: ["config/routes.yml:2"],
  });
});

test("a function that only tests call is marked so, inline Rust tests included", async () => {
  const { symbols } = await referencesAfter(
    { ...CATALOGUE, "src/lib.rs": "" },
    {
      ...WITH_EXPORT,
      "test/csv.test.ts": "function helper() {}\nexportCsv();\n",
      "src/lib.rs": "pub fn tide() {}\n#[cfg(test)]\nmod tests {\n  fn works() { tide() }\n}\n",
    },
  );
  expect(symbols).toMatchObject([
    { name: "exportCsv", usedAt: ["test/csv.test.ts:2"], usedInTestsOnly: true },
    { name: "tide", usedAt: ["src/lib.rs:4"], usedInTestsOnly: true },
  ]);
});

test("a call in the same file is a use, and the file's own export list is not", async () => {
  const source = "function quote() {}\nfunction toCsv() {\n  quote();\n}\nmodule.exports = { toCsv };\n";
  expect(uses(await referencesAfter({ "a.js": "" }, { "a.js": source }))).toEqual({ quote: ["a.js:3"], toCsv: [] });
});

test("a function that only calls itself is unused", async () => {
  const source = "def walk(node):\n    for child in node:\n\n        walk(child)\n";
  expect(uses(await referencesAfter({ "a.py": "" }, { "a.py": source }))).toEqual({ walk: [] });
});

test("a decorated function counts its decorator, which may register it", async () => {
  const source = '@app.get("/export")\ndef export_csv():\n    pass\n@staticmethod\ndef spare():\n    pass\n';
  expect(uses(await referencesAfter({ "a.py": "" }, { "a.py": source }))).toEqual({
    export_csv: ["a.py:1"],
    spare: [],
  });
});

test("a new module is used where it is imported, not wherever its name is a word", async () => {
  const standing = { "src/app.ts": 'const report = 1;\nimport "./mail";\n', "cli.py": "from shop import tax\n" };
  const written = { "src/report.ts": "1;\n", "src/mail/index.ts": "1;\n", "shop/tax.py": "RATE = 1\n" };
  expect(uses(await referencesAfter(standing, written))).toEqual({
    report: [],
    mail: ["src/app.ts:2"],
    tax: ["cli.py:1"],
  });
});

test("a function that was edited or moved is not new", async () => {
  const standing = { "a.py": "def one(x):\n  pass\ndef two():\n  pass\n", "b.py": "" };
  const written = { "a.py": "def one(x, y):\n  pass\n", "b.py": "def two():\n  pass\n" };
  expect(await referencesAfter(standing, written)).toEqual({ symbols: [], complete: true });
});

test("a search that is cut says so, and has read the neighbours first", async () => {
  const far = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`far/away/${n}.ts`, "1;"]));
  const near = await referencesAfter({ ...far, ...CATALOGUE, "src/z.ts": "exportCsv()" }, WITH_EXPORT, { files: 2 });
  expect(near).toMatchObject({ symbols: [{ usedAt: ["src/z.ts:1"] }], complete: true });
  for (const limits of [{ files: 5 }, { bytes: 10 }, { milliseconds: -1 }, { symbols: 0 }]) {
    expect((await referencesAfter({ ...far, ...CATALOGUE }, WITH_EXPORT, limits)).complete).toBe(false);
  }
});

test("where the whole tree cannot be searched, only the neighbours are, and finding no use proves nothing", async () => {
  const standing = { ...CATALOGUE, "src/a.ts": "1;", "src/b.ts": "1;", "src/z.ts": "exportCsv()" };
  const search = (nearby) => referencesAfter(standing, WITH_EXPORT, { nearby }, false);
  expect(await search(1)).toMatchObject({ symbols: [{ usedAt: [] }], complete: false });
  expect(await search(10)).toMatchObject({ symbols: [{ usedAt: ["src/z.ts:1"] }], complete: true });
  expect((await referencesAfter(CATALOGUE, WITH_EXPORT, {}, false)).complete).toBe(false);
});

posixTest("a link is never followed, and a file that has gone is passed over", async () => {
  using w = createWorkspace({ git: false });
  const source = "export function exportCsv() {}\n";
  w.write("a.ts", source);
  symlinkSync(w.write("../outside.ts", "exportCsv();\n"), join(w.root, "link.ts"));
  const found = await findReferences({
    root: w.root,
    changes: [change("a.ts", "", source)],
    pathsAround: () => ({ paths: ["a.ts", "link.ts", "gone.ts"], isAll: true }),
  });
  expect(found).toMatchObject({ symbols: [{ usedAt: [] }], complete: true });
});

test.each([
  ["a.ts", "export default async function load() {", "load"],
  ["a.ts", "export const größe: number = 1;\r", "größe"],
  ["a.tsx", "const Row = ({ id }: Props) => {", "Row"],
  ["a.ts", "  private async save(row: Row): Promise<void> {", "save"],
  ["a.js", "exports.send = function () {", "send"],
  ["a.py", "    async def fetch(self):", "fetch"],
  ["a.go", "func (s *Server) Export(w io.Writer) error {", "Export"],
  ["a.rs", "pub(crate) async fn drain() {", "drain"],
  ["A.java", "\tpublic static List<Row> rows(int n) {", "rows"],
  ["A.cs", "    public sealed class Exporter : IExporter", "Exporter"],
  ["A.kt", "suspend fun String.slug(): String {", "slug"],
  ["a.rb", "  def self.export", "export"],
  ["a.php", "    public function export(): void", "export"],
  ["a.c", "static char *quote(const char *cell) {", "quote"],
  ["a.ts", "  if (ready) {", null],
  ["a.ts", "  describe(name, function () {", null],
  ["a.ts", "export default class extends Base {", null],
  ["a.ts", "const total = sum(rows);", null],
  ["A.cs", "    public override string Describe() {", null],
  ["a.c", "int quote(char *cell);", null],
  ["a.md", "def export():", null],
])("in %s, %j defines %p", (path, line, name) => {
  expect(definitionReader(path)(line)).toBe(name);
});
