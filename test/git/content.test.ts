import { expect, test } from "bun:test";
import { chmodSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { posixTest } from "../helpers/platforms.ts";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import { agreed, lines, open } from "./oracle.ts";

async function changesOf(space: Workspace) {
  const checkout = await open(space);
  const changes = await checkout.changesFrom({ commit: checkout.head, time: null });
  return Object.fromEntries(changes.map((change) => [change.path, change]));
}

test.each([
  ["", "false", true],
  ["", "true", false],
  ["", "input", false],
  ["* text", "false", false],
  ["* text=auto", "false", false],
  ["* eol=crlf", "false", false],
  ["* text=auto eol=lf", "false", false],
  ["* -text", "true", true],
  ["* -crlf", "true", true],
  ["[attr]plain text\n*.txt plain", "false", false],
  ["* text\n*.txt !text", "false", true],
])("line ends with attributes %j and autocrlf %s", async (attributes, autocrlf, isChange) => {
  using space = createWorkspace();
  space.commit({ "same.txt": "a\nb\n", "edited.txt": "a\nb\n", "was-crlf.txt": "a\r\nb\r\n", "odd.txt": "a\n" });
  space.write(".git/info/attributes", attributes);
  space.git("config", "core.autocrlf", autocrlf);
  space.write("same.txt", "a\r\nb\r\n");
  for (const path of ["edited.txt", "was-crlf.txt", "new.txt"]) space.write(path, "a\r\nb\r\nc\r\n");
  space.write("odd.txt", "a\r\nlone\rreturn\r\n");
  // Git's status goes by the size alone until the file is added, though its diff is empty.
  space.git("add", "same.txt");
  space.write("same.txt", "a\r\nb\r\n");
  expect((await agreed(space)).includes("modified same.txt")).toBe(isChange);
});

test("nested attributes, ident and a working-tree encoding", async () => {
  using space = createWorkspace();
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  space.write("wide.ps1", utf16("one\n"));
  space.commit({
    ".gitattributes": "*.c ident\n*.ps1 working-tree-encoding=UTF-16\n",
    "sub/.gitattributes": "*.c -ident\n",
    "a.c": "$Id$\n",
    "sub/b.c": "$Id$\n",
  });
  for (const path of ["a.c", "sub/b.c"]) space.write(path, "$Id: 1234 $\nmore\n");
  space.write("wide.ps1", utf16("one\nzwölf\n"));
  expect(await agreed(space)).toHaveLength(3);
  expect(Object.values(await changesOf(space)).map(({ added }) => added)).toEqual([1, 2, 1]);
});

test("a file in LFS is compared by its pointer", async () => {
  using space = createWorkspace();
  const hello = "5891b5b522d5df086d0ff0b110fbd9d21bb4fc7163af34d08286a2e846f6be03";
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${hello}\nsize 6\n`;
  space.commit({
    ".gitattributes": "*.bin filter=lfs diff=lfs -text\n",
    "same.bin": pointer,
    "unfetched.bin": pointer,
    "edited.bin": pointer,
  });
  space.git("config", "filter.lfs.clean", "git-lfs clean -- %f");
  space.write("same.bin", "hello\n");
  space.write("unfetched.bin", pointer);
  space.write("edited.bin", "hello again\n");
  const changes = await changesOf(space);
  expect(Object.keys(changes)).toEqual(["edited.bin"]);
  expect(changes["edited.bin"]?.hunks[0]?.lines).toContain("+size 12");
});

test("a file behind another filter is listed but not shown, and the filter is not run", async () => {
  using space = createWorkspace();
  space.commit({ ".gitattributes": "vault filter=crypt\n", vault: "sealed\n" });
  space.git("config", "filter.crypt.clean", "touch ran");
  space.write("vault", "in the clear\n");
  expect(await changesOf(space)).toMatchObject({
    vault: { withheld: "unreadable", note: "git passes it through the filter crypt", hunks: [] },
  });
  expect(space.exists("ran")).toBe(false);
});

posixTest("file modes, and core.fileMode", async () => {
  using space = createWorkspace();
  space.commit({ "run.sh": "run\n" });
  chmodSync(join(space.root, "run.sh"), 0o755);
  space.write("new.sh", "new\n", 0o755);
  expect(await agreed(space)).toEqual(["added new.sh", "modified run.sh"]);
  expect((await changesOf(space))["run.sh"]?.note).toBe("mode 100644 to 100755");
  space.git("config", "core.fileMode", "false");
  expect(await agreed(space)).toEqual(["added new.sh"]);
});

posixTest("links are reported and never followed", async () => {
  using space = createWorkspace();
  const link = (target: string, path: string) => symlinkSync(target, join(space.root, path));
  space.write("../outside/inner.txt", "outside\n");
  link("one", "moved");
  link("one", "kept");
  space.commit({ file: "file\n", "folder/inner.txt": "inner\n" });
  for (const path of ["moved", "file", "folder"]) space.remove(path);
  link("two", "moved");
  link("../outside/inner.txt", "file");
  link("../outside", "folder");
  expect(await agreed(space)).toEqual(["added folder", "deleted folder/inner.txt", "modified file", "modified moved"]);
  expect((await changesOf(space)).folder).toMatchObject({ withheld: "link", note: "link to ../outside", hunks: [] });
  space.git("config", "core.symlinks", "false");
  space.remove("kept");
  space.write("kept", "one");
  expect(await changesOf(space)).not.toHaveProperty("kept");
});

posixTest("a file that became a folder, a folder that became a file, and a named pipe", async () => {
  using space = createWorkspace();
  space.commit({ one: "1\n", "two/inner": "2\n" });
  for (const path of ["one", "two"]) space.remove(path);
  space.write("one/inner", "3\n");
  space.write("two", "4\n");
  Bun.spawnSync(["mkfifo", join(space.root, "pipe")]);
  expect(await agreed(space)).toEqual(["added one/inner", "added two", "deleted one", "deleted two/inner"]);
});

test("renames: exact, edited, staged, and too different", async () => {
  using space = createWorkspace();
  space.commit({
    exact: lines("exact"),
    edited: lines("edited"),
    staged: lines("staged"),
    gone: lines("gone"),
    "a/x": "twin\n",
    "a/y": "twin\n",
  });
  renameSync(join(space.root, "a"), join(space.root, "b"));
  for (const path of ["exact", "edited", "gone"]) space.remove(path);
  space.write("to/exact", lines("exact"));
  space.write("edited2", `${lines("edited")}more\n`);
  space.write("other", lines("gone", 3) + lines("other"));
  space.git("mv", "staged", "staged2");
  expect(await agreed(space)).toEqual([
    "added other",
    "deleted gone",
    ...["a/x > b/x", "a/y > b/y", "edited > edited2", "exact > to/exact", "staged > staged2"].map(
      (pair) => `renamed ${pair}`,
    ),
  ]);
});

test("binary and large files are listed without content; empty ones and a missing final newline are diffed", async () => {
  using space = createWorkspace();
  const large = lines("large", 250_000);
  space.commit({
    ".gitattributes": "*.lock -diff\n",
    image: "\0a",
    "a.lock": "1\n",
    large,
    touched: large,
    unended: "a\nb",
    emptied: "a\n",
  });
  const edits = {
    image: "\0b",
    "a.lock": "2\n",
    large: `${large}.`,
    touched: large,
    fresh: `.${large}`,
    unended: "a\nb\n",
    emptied: "",
    empty: "",
  };
  for (const [path, text] of Object.entries(edits)) space.write(path, text);
  expect(await agreed(space)).toHaveLength(7);
  const withheld = Object.values(await changesOf(space)).flatMap(({ path, withheld }) =>
    withheld ? `${path} ${withheld}` : [],
  );
  expect(withheld).toEqual(["a.lock binary", "fresh too-large", "image binary", "large too-large"]);
});

test("text in an older encoding is still compared", async () => {
  using space = createWorkspace();
  space.write("old.txt", Buffer.from("café\n", "latin1"));
  space.commit();
  space.write("old.txt", Buffer.from("cafè\n", "latin1"));
  expect((await changesOf(space))["old.txt"]?.hunks[0]?.lines).toEqual(["-café", "+cafè"]);
});

test.skipIf(process.platform !== "linux")(
  "names with spaces, quotes, control characters, other scripts and no encoding",
  async () => {
    using space = createWorkspace();
    const names = [
      "two words",
      'say "hi"',
      "it's",
      "back\\slash",
      "tab\there",
      "new\nline",
      "ends ",
      "-dash",
      "日本語/文書",
      "é",
      "😀",
      "__proto__",
    ];
    const raw = (ending: string) =>
      Buffer.concat([Buffer.from(`${space.root}/`), Buffer.from(`caf\xe9${ending}`, "latin1")]);
    writeFileSync(raw(""), "one\n");
    space.commit(Object.fromEntries(names.map((name) => [name, `${name}\n`])));
    for (const name of names) for (const path of [name, `${name}2`]) space.write(path, `${path}\nmore\n`);
    for (const ending of ["", "2"]) writeFileSync(raw(ending), "two\n");
    expect(await agreed(space)).toHaveLength(2 * names.length + 2);
    space.git("add", "-A");
    expect(await agreed(space)).toHaveLength(2 * names.length + 2);
  },
);
