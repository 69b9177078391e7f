import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CHECKOUT } from "./helpers/workspace.ts";

const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");
const sources = [...new Bun.Glob("src/*/**/*.ts").scanSync(CHECKOUT)].map((path) => path.replaceAll("\\", "/"));
const folderOf = (path: string) => path.split("/")[1];
/** The first column of the table in the manual, top layer first. */
const layers = [...read("docs/architecture.md").matchAll(/^\| `(\w[\w-]*)\/` \|/gm)].map(([, folder]) => folder);

test("the manual lists every folder", () => {
  expect(layers.toSorted()).toEqual([...new Set(sources.map(folderOf))].sort());
});

test("a folder imports only from those below it", () => {
  const upward = sources.flatMap((path) =>
    [...read(path).matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)]
      .map(([, target]) => posix.join(posix.dirname(path), target))
      .filter((target) => layers.indexOf(folderOf(target)) < layers.indexOf(folderOf(path)))
      .map((target) => `${path} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("an event that ends in an unarmed repository loads no package", async () => {
  const { metafile } = await Bun.build({
    entrypoints: [join(CHECKOUT, "src/hooks/serve-hook.ts")],
    external: ["*/dispatch.ts"],
    target: "bun",
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith("src/"))).toEqual([]);
});
