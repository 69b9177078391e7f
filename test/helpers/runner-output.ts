import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fixture } from "./workspace.ts";

/** Each folder of captured runs, as its group and its name. */
export const RUNNERS = readdirSync(fixture("runner-output"))
  .filter((name) => name !== "README.md")
  .flatMap((group) => readdirSync(fixture("runner-output", group)).map((runner) => [group, runner]));

export function sample(group, runner, name) {
  const path = fixture("runner-output", group, runner, `${name}.txt`);
  if (!existsSync(path)) return null;
  const [, command, output, exit] = /^\$ (.*)\n([\s\S]*)\[exit (\d+)\]\n$/.exec(readFileSync(path, "utf8"));
  return { command, output, exit: Number(exit) };
}
