import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod/mini";
import { orElse } from "../../base/errors/cannot-check.ts";
import { readText } from "../../base/files/read.ts";

export type ScriptFamily = "package" | "make" | "just" | "composer";

export interface ProjectScripts {
  /** With forward slashes. */
  root: string;
  /** Each script as one shell command, by `scriptKey`. */
  bodies: ReadonlyMap<string, string>;
}

export const NO_SCRIPTS: ProjectScripts = { root: "/", bodies: new Map() };

type Scripts = [name: string, body: string][];

const MOST_DIRECTORIES = 200;
const WORKSPACE_FOLDERS = /^(?:packages|apps|services|libs|modules)$/;
const FILES: [RegExp, ScriptFamily, (text: string) => Scripts][] = [
  [/^package\.json$/, "package", jsonScripts],
  [/^composer\.json$/, "composer", jsonScripts],
  [/^(?:gnu)?makefile$/i, "make", (text) => recipes(text, "make")],
  [/^\.?justfile$/i, "just", (text) => recipes(text, "just")],
];

/** `dir` is relative to the root, and empty for the root itself. The default recipe has an empty name. */
export const scriptKey = (dir: string, family: ScriptFamily, name: string): string => `${dir}\0${family}\0${name}`;

/** The scripts of the root, of its folders and of its workspace packages. What cannot be read is left out. */
export function readProjectScripts(root: string): ProjectScripts {
  const bodies = new Map<string, string>();
  const dirs = [""];
  for (const dir of dirs) {
    for (const entry of orElse(() => readdirSync(join(root, dir), { withFileTypes: true }), [])) {
      const descends = (dir === "" || WORKSPACE_FOLDERS.test(dir)) && !/^\.|^(?:node_modules|vendor)$/.test(entry.name);
      if (entry.isDirectory() && descends && dirs.length < MOST_DIRECTORIES) dirs.push(posix.join(dir, entry.name));
      const [, family, read] = FILES.find(([name]) => name.test(entry.name)) ?? [];
      if (!family || !read) continue;
      // A script that cannot be read is an unknown one, and an unknown script is never held against the agent.
      for (const [name, body] of orElse(() => read(readText(join(root, dir, entry.name)) ?? ""), [])) {
        bodies.set(scriptKey(dir, family, name), body);
      }
    }
  }
  return { root: posix.join(root.replaceAll("\\", "/"), "."), bodies };
}

const manifestSchema = z.object({ scripts: z.record(z.string(), z.unknown()) });

function jsonScripts(text: string): Scripts {
  return Object.entries(manifestSchema.parse(JSON.parse(text)).scripts).map(([name, body]) => [
    name,
    [body]
      .flat()
      .map((line) => String(line).replace(/^@(?:(php )|(?:composer )?)/, (_, php) => php ?? "composer "))
      .join(" && "),
  ]);
}

function recipes(text: string, runner: "make" | "just"): Scripts {
  const variables = new Map([["MAKE", "make"]]);
  const found = new Map<string, string[]>();
  let open: string[] = [];
  for (const line of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
    const [, variable, value = ""] = /^(?:export )?(\w+)[ \t]*[:?]?=(.*)/.exec(line) ?? [];
    const [, head, needs = ""] = /^@?(\w[^:#]*):(?!=)([^#]*)/.exec(line) ?? [];
    if (variable)
      variables.set(
        variable,
        value
          .trim()
          .replace(/^"(.*)"$/, "$1")
          .slice(0, 200),
      );
    else if (head) {
      const names = head.trim().split(/\s+/, runner === "just" ? 1 : 20);
      open = found.get(names[0] ?? "") ?? [];
      if (!needs.includes("=")) for (const name of needs.match(/[^\s|&:]+/g) ?? []) open.push(`${runner} ${name}`);
      for (const name of found.size === 0 ? ["", ...names] : names) found.set(name, open);
    } else if (/^\s+[^\s#]/.test(line)) {
      const command = line.trim().replace(/^[@+]+/, "");
      open.push(command.startsWith("-") ? `${command.replace(/^[-@]+/, "")} || true` : command);
    } else if (/^[^\s#]/.test(line) && !/^(?:if|else|endif)/.test(line)) open = [];
  }
  // An unknown variable stays one, so that a program behind it is an unknown program.
  const expand = (line: string) =>
    line.replace(/\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g, (_, a, b) => variables.get(a ?? b) ?? `$${a ?? b}`);
  return [...found].map(([name, lines]) => [name, lines.map((line) => `( ${expand(expand(line))}\n)`).join(" && ")]);
}
