import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { pathsNamed } from "../../../../src/obligations/plans/named-paths.ts";
import { filesClaimedMade } from "../../../../src/obligations/plans/ticked-files.ts";

test.each([
  ["Move `parse()` from src/a.ts:12 to ./lib/b.py, then update README.md.", ["src/a.ts", "lib/b.py", "README.md"]],
  ["Tidy the Dockerfile (and .gitignore)", ["Dockerfile", ".gitignore"]],
  ["See [the guide](docs/guide.md#setup) and **package.json**", ["docs/guide.md", "package.json"]],
  ["Fix src\\win\\path.cs and pkg/__init__.py", ["src/win/path.cs", "pkg/__init__.py"]],
  ["Style `app/[id]/page.tsx` and `docs/User Guide.md`", ["app/[id]/page.tsx", "docs/User Guide.md"]],
  ["更新 src/茶.py，然后测试", ["src/茶.py"]],
  ["Upgrade Node.js to v22.1, e.g. for and/or I/O, per https://example.com/a.html", []],
  ["Drop console.log and process.env from src/*.ts and /etc/app.conf", []],
])("%j names %j", (text, paths) => {
  expect(pathsNamed(text)).toEqual(paths);
});

test.each([
  ["Create src/export.ts", ["src/export.ts"]],
  ["Create `src/export.ts` with a CSV writer", ["src/export.ts"]],
  ["2.1 **Created** `a.py`, `b.py` and `c.py`.", ["a.py", "b.py", "c.py"]],
  ["Write docs/api.md describing the routes", ["docs/api.md"]],
  ["Write unit tests in tests/test_cart.py", ["tests/test_cart.py"]],
  ["Create the CSV exporter in `src/export.ts`", ["src/export.ts"]],
  ["Add a new file src/retry.go", ["src/retry.go"]],
  ["Add `.github/workflows/ci.yml`", [".github/workflows/ci.yml"]],
  ["Add a Dockerfile", ["Dockerfile"]],
  ["Add CHANGELOG.md", ["CHANGELOG.md"]],
  ["Add migration db/004_orders.sql for the orders table", ["db/004_orders.sql"]],
  ["New file: lib/tides.rb", ["lib/tides.rb"]],
  ["`src/cache.rs` created", ["src/cache.rs"]],
  ["Update src/app.ts and create src/routes.ts", ["src/app.ts", "src/routes.ts"]],
  ["Add quoting to src/export.ts", ["src/export.ts"]],
  ["T004 [P] [US1] Create the Loan model in src/loan.py (depends on T002)", ["src/loan.py"]],
  ["T009 Implement the delete command in src/cli/remove.py", ["src/cli/remove.py"]],
  ["Task 1: Create `src/fines.py` (AC: #1)", ["src/fines.py"]],
  ["2.1 src/LoanForm.tsx — date picker, borrower field", ["src/LoanForm.tsx"]],
  ["Create `src/api/loan.ts` — GET handler that answers with the loan or 404", ["src/api/loan.ts"]],
  ["Create src/a.ts, modelled on vendor/b.ts", ["src/a.ts"]],
  ["1. Store loans; Create src/loan.ts; Delete src/old.ts", ["src/loan.ts"]],
  ["创建 `src/loan.ts`", ["src/loan.ts"]],
  ["Crear el modelo en src/prestamo.py", ["src/prestamo.py"]],
  ["Create src/b.ts and import it from src/a.ts", ["src/b.ts"]],
  ["Create src/server.ts to serve the catalogue", ["src/server.ts"]],
])("%j says that %j was made", (text, paths) => {
  expect(filesClaimedMade(text)).toEqual(paths);
});

test.each([
  "Remove src/old.ts",
  "`src/old.ts` -- delete -- nothing imports it",
  "Create the new parser and delete src/old.ts",
  "Rename src/a.ts to src/b.ts",
  "删除 src/old.ts",
  "Check that src/legacy.ts does not come back",
  "Take the idea from lib/retry.go",
  "The init command writes src/main.ts",
  "Add secrets.yml to .gitignore",
  "Add src/legacy.ts to the ignore list",
  "Add secrets.yml and local.yml to .gitignore",
  "Add package.json scripts",
  "Add Cargo.toml, go.mod and pom.xml detection",
  "Add pyproject.toml support",
  "Create Next.js app",
  "Add Chart.js",
  "Add sortable.js for drag and drop",
  "Create a backend in Node.js",
  "Write the front end in Preact.js",
  "Create src/**/*.test.ts",
  "Create src/<name>.ts",
  "Create `migrations/YYYYMMDD_orders.sql`",
  "Create path/to/file.ts",
  "Create src/{a,b}.ts",
  "Create ~/.config/app.toml",
  "Create /etc/nginx/site.yml",
  "Create ../other/x.ts",
  "Create C:\\work\\x.cs",
  "Create https://example.com/x.js",
  "Write results to out/report.md",
  "Write report.csv",
  "Write config.toml on first run",
  "Write summary.md for each customer",
  "Create config.yml if it is missing",
  "`init` command: create config.toml with defaults",
  "Make the CLI read the flags and write config.toml",
  "Create .env",
  "Create dist/bundle.js",
  "Create a helper (e.g. src/help.ts)",
  "Create src/a.ts or extend src/b.ts",
  "Create src/a.ts (not needed: kept in b.ts)",
  "Create src/a.ts (later renamed)",
  "Create src/a.ts (now src/b.ts)",
  "Create src/a.ts — done in src/b.ts",
  "~~Create src/a.ts~~",
  "Create a temporary script probe.py",
  "Do not create src/a.ts",
  "Decide whether to create src/a.ts",
  "Create `touch a.ts`",
])("%j does not plainly say that a file was made", (text) => {
  expect(filesClaimedMade(text)).toEqual([]);
});

test("whatever the text, a file claimed is a file named, and lies inside the repository", () => {
  const pieces = [
    "Create ",
    "add ",
    " and ",
    ", ",
    "`",
    "src/",
    "a.ts",
    "../",
    "/",
    "\\",
    "(",
    ")",
    "*",
    " ",
    "\ue000",
    "[",
    "]",
    ".",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const text = `Create ${parts.join("")}`;
      for (const path of filesClaimedMade(text)) {
        expect(pathsNamed(text)).toContain(path);
        expect(path).not.toMatch(/^\/|(^|\/)\.\.\/|[*`]/);
      }
    }),
    { seed: 3, numRuns: 5000 },
  );
});
