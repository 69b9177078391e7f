import { posix } from "node:path";
import { type ProjectScripts, type ScriptFamily, scriptKey } from "../project-scripts.ts";
import { type Call, skipFlags } from "./wrappers.ts";

export interface ScriptCall {
  /** Null for a task runner whose files are not read. */
  family: ScriptFamily | null;
  names: string[];
  args: string[];
  dir: string | null;
  /** The workspace packages that it is sent to: "" for all of them, null for none. */
  workspace: string | null;
}

const VALUED = /^(?:-[CFf]|--(?:prefix|cwd|dir|directory|filter|workspace|file))$/;
const WORKSPACE = / (?:-w|-F|--filter|--workspace|workspace)[ =](\S+)| (?:-r|-ws|--recursive|--workspaces)(?= |$)/;

/** Reads `npm run lint`, `make -C api test`, `pnpm --filter web build` and their like. */
export function scriptCall({ argv: [runner = "", ...rest], dir }: Call): ScriptCall | null {
  const dashes = rest.includes("--") ? rest.indexOf("--") : rest.length;
  const words: string[] = [];
  let call: Call = { argv: rest.slice(0, dashes), dir };
  const valued = runner === "npm" ? new RegExp(`^-w$|${VALUED.source}`) : VALUED;
  while (words.length < 20) {
    call = skipFlags(call, valued);
    const [word, ...later] = call.argv;
    if (word === undefined) break;
    words.push(word);
    call = { ...call, argv: later };
  }
  const sentTo = WORKSPACE.exec(` ${rest.slice(0, dashes).join(" ")}`);
  const base = { args: [], dir: call.dir, workspace: sentTo ? (sentTo[1] ?? "") : null };
  if (words[0] === "workspace") words.splice(0, 2);
  if (words[0] === "run" || words[0] === "run-script") words.shift();
  const [first = ""] = words;

  if (runner === "make") {
    const names = words.filter((word) => !/^\d+$/.test(word));
    const args = rest.filter((word) => /^\w+=/.test(word));
    const family = rest.includes("-f") ? null : "make";
    return { ...base, family, names: names.length > 0 ? names : [""], args, workspace: null };
  }
  if (runner === "just") return { ...base, family: "just", names: [first], args: words.slice(1) };
  if (first === "") return null;
  if (/^(?:run-[sp]|npm-run-all)$/.test(runner)) return { ...base, family: "package", names: words };
  if (/^(?:mise|deno|moon)$/.test(runner)) {
    const name = /^(?:r|task)$/.test(first) ? (words[1] ?? "") : first;
    const args = rest.slice(rest.indexOf(name) + 1).filter((word) => word !== "--");
    return { ...base, family: null, names: [name], args };
  }
  if (/^(?:turbo|nx|lerna|task|poe|mage|rake|invoke)$/.test(runner)) return { ...base, family: null, names: words };
  if (!/^(?:npm|pnpm|yarn|bun|composer)$/.test(runner)) return null;
  const after = rest.slice(rest.indexOf(first) + 1).filter((word) => word !== "--");
  const args = runner === "npm" ? [...words.slice(1), ...rest.slice(dashes + 1)] : after;
  const family = runner === "composer" ? "composer" : "package";
  return { ...base, family, names: [first === "t" ? "test" : first], args };
}

/** A directory relative to the root, or null for one that is outside it or unknown. */
export function withinRoot(root: string, dir: string | null): string | null {
  // Windows drive letters come in either case.
  if (dir === null || !`${dir}/`.toLowerCase().startsWith(posix.join(root, "/").toLowerCase())) return null;
  return dir.slice(root.length).replace(/^\//, "");
}

/** What a script runs, with the package manager's own `pre` and `post` scripts around it. */
export function scriptBody({ family, dir, workspace, args }: ScriptCall, name: string, scripts: ProjectScripts) {
  const relative = withinRoot(scripts.root, dir);
  if (family === null || relative === null || workspace !== null) return null;
  const named = (script: string) => scripts.bodies.get(scriptKey(relative, family, script));
  const body = named(name);
  if (!body) return null;
  if (family === "make" || family === "just") return body;
  const main = [body, ...args.map((arg) => `'${arg.replaceAll("'", "")}'`)].join(" ");
  return [named(`pre${name}`), main, named(`post${name}`)].flatMap((part) => (part ? `( ${part}\n)` : [])).join(" && ");
}
