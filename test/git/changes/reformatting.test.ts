import { expect, test } from "bun:test";
import { createWorkspace } from "../../helpers/workspace.ts";
import { open } from "../oracle.ts";

const source = (nth: number) => `export function f${nth}() {\n  return "${nth}";\n}\n`;

async function afterReformatting(count: number) {
  using space = createWorkspace();
  const paths = Array.from({ length: count }, (_, nth) => `src/${100 + nth}.ts`);
  const commit = space.commit(Object.fromEntries(paths.map((path, nth) => [path, source(nth)])));
  const snapshot = await (await open(space)).snapshot();
  for (const [nth, path] of paths.entries()) space.write(path, source(nth).replace("  ", "\t").replaceAll('"', "'"));
  space.write(paths.at(-1), source(count - 1).replace('  return "', '\treturn "not '));
  const checkout = await open(space);
  const changes = await checkout.changesSince(snapshot);
  expect(await checkout.changesFrom({ commit, time: null })).toEqual(changes);
  return changes;
}

test("of many reformatted files the first twenty are shown, the rest are listed, and a real change among them is shown", async () => {
  const changes = await afterReformatting(60);
  expect(changes.map(({ withheld }) => withheld)).toEqual([
    ...Array(20).fill(null),
    ...Array(39).fill("reformatted"),
    null,
  ]);
  expect(changes.at(-1).hunks[0].lines).toContain('+\treturn "not 59";');
});

test("a few reformatted files are all shown", async () => {
  expect((await afterReformatting(40)).map(({ added }) => added)).toEqual(Array(40).fill(1));
});
