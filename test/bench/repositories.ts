/** Big repositories for the bench. The same options always give the same files. */
import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { LONG_SOURCES, longSource, TEST_FILES, testFile } from "./sources.ts";

const FILES_PER_FOLDER = 12;
const FOLDERS_PER_PACKAGE = 50;
const LINES_PER_FILE = 30;
const BALLAST_FILE_MB = 50;
/** Long before any lookback, so that the baseline is HEAD. */
const LONG_AGO = new Date("2020-01-01T00:00:00Z");

export interface Shape {
  files: number;
  /** Incompressible history in the same pack as the files. */
  packMegabytes?: number;
  /** Files below an ignored `node_modules`. */
  ignoredFiles?: number;
}

function sourcePath(index: number): string {
  const module = Math.floor(index / FILES_PER_FOLDER);
  return `packages/part-${Math.floor(module / FOLDERS_PER_PACKAGE)}/module-${module}/source-${index}.ts`;
}

const sourceText = (index: number) =>
  Array.from({ length: LINES_PER_FILE }, (_, line) => `export const value${line} = ${index} + ${line};\n`).join("");

const RULES = "# Rules\n\n- Never use `any` in TypeScript code.\n- Every exported function states its return type.\n";

let folder = "";

/** With no `kept` folder, the repositories go when the result is disposed of. */
export function keepRepositoriesIn(kept: string | undefined): Disposable {
  if (kept) mkdirSync(kept, { recursive: true });
  folder = realpathSync(kept ?? mkdtempSync(join(tmpdir(), "overseer-bench-")));
  return { [Symbol.dispose]: () => void (kept || rmSync(folder, { recursive: true, force: true })) };
}

/** The root of an armed repository of this shape, which is made only once. */
export function bigRepository({ files, packMegabytes = 0, ignoredFiles = 0 }: Shape): string {
  const root = join(folder, `files-${files}-pack-${packMegabytes}-ignored-${ignoredFiles}`);
  if (existsSync(join(root, ".overseer-on"))) return root;
  rmSync(root, { recursive: true, force: true });
  const longFiles = [
    ...Array.from({ length: LONG_SOURCES }, (_, nth) => longSource(nth)),
    ...Array.from({ length: TEST_FILES }, (_, nth) => testFile(nth)),
  ];
  const shape = { files: files - longFiles.length, packMegabytes, ignoredFiles };
  createBigRepository(root, shape, { "CLAUDE.md": RULES, ...Object.fromEntries(longFiles) });
  write(join(root, ".git/info/exclude"), ".overseer-on\n.planning/\n");
  write(join(root, ".overseer-on"), "");
  return root;
}

/** A clean checkout with all of its objects in one pack, as after a clone. Needs git on PATH. */
export function createBigRepository(
  root: string,
  { files, packMegabytes = 0, ignoredFiles = 0 }: Shape,
  extraFiles: Record<string, string>,
): void {
  mkdirSync(root, { recursive: true });
  git(root, "init", "-q", "-b", "main");
  const stream = join(root, ".git", "import");
  const pending: Uint8Array[] = [];
  const flush = () => appendFileSync(stream, Buffer.concat(pending.splice(0)));
  const append = (content: string | Uint8Array) => {
    if (pending.push(Buffer.from(content)) > 1000 || typeof content !== "string") flush();
  };
  const begin = `commit refs/heads/main\ncommitter Owner <owner@example.invalid> ${+LONG_AGO / 1000} +0000\ndata 4\nWork\n`;
  const header = (path: string, size: number) => `M 100644 inline ${path}\ndata ${size}\n`;
  const add = (path: string, text: string) => {
    append(header(path, text.length) + text);
    write(join(root, path), text);
  };

  append(begin);
  for (let done = 0; done < packMegabytes; done += BALLAST_FILE_MB) {
    const ballast = randomBytes(Math.min(BALLAST_FILE_MB, packMegabytes - done) * 1024 * 1024);
    append(header(`ballast-${done}`, ballast.length));
    append(ballast);
  }
  append(`\n${begin}deleteall\n`);
  add(".gitignore", "node_modules/\n*.log\n/dist\n");
  for (const [path, text] of Object.entries(extraFiles)) add(path, text);
  for (let index = 0; index < files; index++) add(sourcePath(index), sourceText(index));
  for (let index = 0; index < ignoredFiles; index++) write(join(root, "node_modules", sourcePath(index)), "");

  flush();
  const compression = `pack.compression=${packMegabytes > 0 ? 0 : 1}`;
  git(root, "-c", "core.bigFileThreshold=1m", "-c", compression, "fast-import", "--quiet");
  rmSync(stream);
  git(root, "reset", "-q");
}

/** `count` files, spread evenly over the tree, each with a function added. */
export function changedFiles({ files }: Shape, count: number, version: number): [path: string, text: string][] {
  const added = `export function double${version}(value: number): number {\n  return value * 2;\n}\n`;
  return Array.from({ length: count }, (_, nth) => {
    const index = Math.floor((nth * (files - LONG_SOURCES - TEST_FILES)) / count);
    return [sourcePath(index), sourceText(index) + added];
  });
}

/** Undoes every change, and leaves the index fresh. */
export function restoreFiles(root: string): void {
  const changed = git(root, "diff", "--name-only").split("\n").filter(Boolean);
  git(root, "reset", "-q", "--hard");
  for (const path of changed) utimesSync(join(root, path), LONG_AGO, LONG_AGO);
  git(root, "update-index", "-q", "--refresh");
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  // A file as new as the index would have to be read on every scan, by git and by overseer alike.
  utimesSync(path, LONG_AGO, LONG_AGO);
}

function git(root: string, ...args: string[]): string {
  const stdin = args.includes("fast-import") ? Bun.file(join(root, ".git", "import")) : "ignore";
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const { success, stdout, stderr } = Bun.spawnSync(["git", ...args], { cwd: root, env, stdin });
  if (!success) throw new Error(`git ${args.join(" ")}: ${stderr}`);
  return stdout.toString();
}
