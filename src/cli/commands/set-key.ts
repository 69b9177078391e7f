import { createInterface } from "node:readline";
import { makePrivateDirectory, OWNER_ONLY_FILE, replaceFile } from "../../base/files/write.ts";
import { couldBeKey, GEMINI_KEY_PAGE, type KeyedReviewer, keyPath, takesKey } from "../../base/settings/keys.ts";
import { loadConfiguration } from "../../base/settings/load.ts";
import type { Invocation } from "./invocation.ts";

export const KEY_PAGE = GEMINI_KEY_PAGE;
const MOST_BYTES = 4096;

const PROMPTS: Record<KeyedReviewer, string> = {
  gemini: `Gemini API key (from ${KEY_PAGE}; it will not show): `,
  vertex: "Vertex AI express key (it will not show): ",
  openai: "API key of the server at base_url (it will not show): ",
};

/** Stores the key of the reviewer that is chosen now. */
export async function setKey({ env, terminal }: Invocation): Promise<void> {
  const { settings, places } = loadConfiguration(env);
  const { reviewer } = settings;
  if (!takesKey(reviewer))
    throw new Error(`Nothing was changed: the reviewer is ${reviewer}, which takes no key. See --set-reviewer.`);
  // The openai reviewer stands for many vendors, so its key is tied to the server that it was given for.
  const origin = reviewer === "openai" ? URL.parse(settings.base_url)?.origin : undefined;
  if (reviewer === "openai" && !origin)
    throw new Error("Nothing was changed: name the key's server first, with --set-reviewer openai --base-url URL.");
  const key = (await (process.stdin.isTTY ? askUnseen(PROMPTS[reviewer]) : readPiped())).trim();
  if (key === "") throw new Error("No key was given, so nothing was changed.");
  if (key.length > MOST_BYTES || !couldBeKey(key))
    throw new Error("Nothing was changed: give the key alone, on one line, with no name, quotes or spaces.");

  const path = keyPath(places.dataDir, reviewer);
  makePrivateDirectory(places.dataDir);
  replaceFile(path, origin ? `${key}\n${origin}\n` : `${key}\n`, OWNER_ONLY_FILE);
  terminal.print(`Key saved in ${path}. To try it, run --set-reviewer ${reviewer}.`);
  const used = loadConfiguration(env).key;
  if (used && used.value !== key) terminal.warn(`Another key, from ${used.source}, comes first and is the one in use.`);
}

function askUnseen(prompt: string): Promise<string> {
  // As a terminal with no output, readline turns the echo off and still edits the line.
  const reader = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(prompt);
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
