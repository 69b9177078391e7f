import { createInterface } from "node:readline";
import { makePrivateDirectory, OWNER_ONLY_FILE, replaceFile } from "../../base/files/write.ts";
import { couldBeKey, keyPath, loadConfiguration } from "../../base/settings/load.ts";
import { findPlaces } from "../../base/settings/places.ts";
import type { Invocation } from "./invocation.ts";

export const KEY_PAGE = "https://aistudio.google.com/apikey";
const MOST_BYTES = 4096;

export async function setKey({ env, terminal }: Invocation): Promise<void> {
  const key = (await (process.stdin.isTTY ? askUnseen() : readPiped())).trim();
  if (key === "") throw new Error("No key was given, so nothing was changed.");
  if (key.length > MOST_BYTES || !couldBeKey(key))
    throw new Error("Nothing was changed: give the key alone, on one line, with no name, quotes or spaces.");

  const { dataDir } = findPlaces(env);
  makePrivateDirectory(dataDir);
  replaceFile(keyPath(dataDir), `${key}\n`, OWNER_ONLY_FILE);
  terminal.print(`Key saved in ${keyPath(dataDir)}. To try it, run --list-models.`);
  const used = loadConfiguration(env).key;
  if (used && used.value !== key) terminal.warn(`Another key, from ${used.source}, comes first and is the one in use.`);
}

function askUnseen(): Promise<string> {
  // As a terminal with no output, readline turns the echo off and still edits the line.
  const reader = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(`Gemini API key (from ${KEY_PAGE}; it will not show): `);
  return new Promise((resolve) => {
    reader.once("line", (line) => {
      resolve(line);
      reader.close();
    });
    reader.once("close", () => {
      process.stderr.write("\n");
      resolve("");
    });
  });
}

async function readPiped(): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of Bun.stdin.stream()) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MOST_BYTES) break;
  }
  return bytes.toString();
}
