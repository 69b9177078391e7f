import { expect, setSystemTime, test } from "bun:test";
import { statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { openStore } from "../../../../src/base/storage/store.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";

const counters = (dir) => openStore(dir).table("counters", z.number());

test("what one store writes the next one reads, and only the owner can", () => {
  using workspace = createWorkspace({ git: false });
  const dir = join(workspace.home, "cache");
  counters(dir).set("a/1", 1);
  counters(dir).update("a/1", (count = 0) => count + 1);
  counters(dir).set("b/1", 5);
  expect(counters(dir).entries("a/")).toEqual([["a/1", 2]]);
  if (process.platform !== "win32") expect(statSync(join(dir, "state.db")).mode & 0o077).toBe(0);
});

test("the file shrinks when old rows are dropped, and keeps the recent ones", () => {
  using workspace = createWorkspace({ git: false });
  const store = openStore(workspace.home);
  const [texts, size] = [store.table("texts", z.string()), () => statSync(join(workspace.home, "state.db")).size];
  setSystemTime(Date.now() - 31 * 24 * 3600_000);
  texts.set("old", "x".repeat(4e6));
  setSystemTime();
  texts.set("recent", "kept");
  expect(size()).toBeGreaterThan(4e6);
  store.prune();
  expect(size()).toBeLessThan(1e5);
  expect([texts.entries(), store.fault()]).toEqual([[["recent", "kept"]], null]);
});

test("a value of another shape reads as absent", () => {
  const store = openStore(null);
  store.table("counters", z.string()).set("a", "one");
  expect(store.table("counters", z.number()).get("a")).toBeUndefined();
});

test("a corrupt file is started again", () => {
  using workspace = createWorkspace({ git: false });
  workspace.write("state.db", "not a database ".repeat(500));
  counters(workspace.root).set("a", 1);
  expect(counters(workspace.root).get("a")).toBe(1);
});

test("a directory that cannot be made leaves a store that works in memory and says so", () => {
  using workspace = createWorkspace({ git: false });
  const store = openStore(join(workspace.write("file", ""), "cache"));
  store.table("counters", z.number()).set("a", 1);
  expect(store.table("counters", z.number()).get("a")).toBe(1);
  expect(store.isDurable()).toBe(false);
});
