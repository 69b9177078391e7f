import { expect, test } from "bun:test";
import { join } from "node:path";
import { CHECKOUT } from "../helpers/workspace.ts";

const sources = [...new Bun.Glob("src/*/**/*.ts").scanSync(CHECKOUT)].map((path) => path.replaceAll("\\", "/"));
const areaOf = (path: string) => path.split("/")[1];

test("the source lies in nine areas", () => {
  const areas = ["base", "cli", "evidence", "hooks", "hosts", "models", "obligations", "review", "session"];
  expect([...new Set(sources.map(areaOf))].sort()).toEqual(areas);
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
