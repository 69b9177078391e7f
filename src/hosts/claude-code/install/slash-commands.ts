import { lstatSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { readText } from "../../../base/files/read.ts";
import { replaceFile } from "../../../base/files/write.ts";
import { PLUGIN_NAME } from "./plugin-id.ts";

const SLASH_COMMANDS = {
  status: "Show overseer's settings, its key and hooks, and whether this repository is armed",
  arm: "Have overseer review the work in this repository",
  disarm: "Stop overseer's reviews in this repository",
  review: "Run one review of the work so far",
  report: "Show what is proven, what is still false and what needs you",
  dismiss: "Dismiss the finding with this id, so that it is not raised again",
  watch: "Show the command that opens overseer's live viewer",
};
export type SlashCommand = keyof typeof SLASH_COMMANDS;
export const SLASH_COMMAND_NAMES = Object.keys(SLASH_COMMANDS) as SlashCommand[];

const SIGNATURE = "overseer's hook answers this command itself";

/** The file only makes the name known. Its text reaches the model when the hook is not running, and at no other time. */
export const commandFile = (name: SlashCommand): string => `---
description: ${SLASH_COMMANDS[name]}
disable-model-invocation: true
---

${SIGNATURE}, so this text means that the hook did not run.

Run nothing and change nothing. Tell the user that /${PLUGIN_NAME}:${name} had no effect because overseer's hooks are not
running, and that \`overseer --config\` in a terminal shows why.
`;

/** Claude Code puts a folder's name before the commands in it, which gives the same names as the plugin's. */
const folderIn = (claudeDir: string) => join(claudeDir, "commands", PLUGIN_NAME);
const pathOf = (claudeDir: string, name: SlashCommand) => join(folderIn(claudeDir), `${name}.md`);

/** A file of the owner's under one of these names is left alone. */
export function installSlashCommands(claudeDir: string): void {
  for (const name of SLASH_COMMAND_NAMES) {
    const existing = readText(pathOf(claudeDir, name));
    const isDue = existing === null || (existing.includes(SIGNATURE) && existing !== commandFile(name));
    if (isDue) replaceFile(pathOf(claudeDir, name), commandFile(name));
  }
}

export function removeSlashCommands(claudeDir: string): void {
  const ours = SLASH_COMMAND_NAMES.map((name) => pathOf(claudeDir, name)).filter((path) =>
    readText(path)?.includes(SIGNATURE),
  );
  if (ours.length === 0) return;
  for (const path of ours) rmSync(path);
  for (const folder of [folderIn(claudeDir), dirname(folderIn(claudeDir))]) {
    if (lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
