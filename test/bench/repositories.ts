/** Big repositories for the bench. The same options always give the same files. */
import { randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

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
  const folder = Math.floor(index / FILES_PER_FOLDER);
  return `packages/part-${Math.floor(folder / FOLDERS_PER_PACKAGE)}/module-${folder}/source-${index}.ts`;
}

const sourceText = (index: number) =>
  Array.from({ length: LINES_PER_FILE }, (_, line) => `export const value${line} = ${index} + ${line};\n`).join("");

/** A clean checkout with all of its objects in one pack, as after a clone. Needs git on PATH. */
export function createBigRepository(
  root: string,
  { files, packMegabytes = 0, ignoredFiles = 0 }: Shape,
  extraFiles: Record<string, string>,
): void {
  mkdirSync(root, { recursive: true });
  git(root, "init", "-q", "-b", "main");
  const stream = join(root, ".git", "import");
  const append = (content: string | Uint8Array) => appendFileSync(stream, content);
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

  git(root, "-c", "core.bigFileThreshold=1m", "-c", "pack.compression=1", "fast-import", "--quiet");
  rmSync(stream);
  git(root, "reset", "-q");
}

/** Adds a function to each of `count` files, spread evenly over the tree. */
export function changeFiles(root: string, { files }: Shape, count: number, version: number): void {
  for (let nth = 0; nth < count; nth++) {
    const index = Math.floor((nth * files) / count);
    const added = `export function double${version}(value: number): number {\n  return value * 2;\n}\n`;
    writeFileSync(join(root, sourcePath(index)), sourceText(index) + added);
  }
}

/** Undoes `changeFiles`, and leaves the index fresh. */
export function restoreFiles(root: string): void {
  git(root, "reset", "-q", "--hard");
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  // A file as new as the index would have to be read on every scan, by git and by overseer alike.
  utimesSync(path, LONG_AGO, LONG_AGO);
}

function git(root: string, ...args: string[]): void {
  const stdin = args.includes("fast-import") ? Bun.file(join(root, ".git", "import")) : "ignore";
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };
  const { success, stderr } = Bun.spawnSync(["git", ...args], { cwd: root, env, stdin });
  if (!success) throw new Error(`git ${args.join(" ")}: ${stderr}`);
}
