import { lstatSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import { OWNER_ONLY_FILE, replaceFile } from "../../../base/files/write.ts";
import { settingsPath } from "../settings-files.ts";
import { withHooks, withoutHooks } from "./edit-hooks.ts";
import { ownEntries, pythonEntries } from "./hook-entries.ts";
import { parseSettings, readVerbatim } from "./settings-file.ts";

export type SettingsChange = { kind: "unchanged" } | { kind: "changed"; backup: string | null };

const BACKUP_PREFIX = "settings.json.overseer-backup-";

/** Throws, having changed nothing, for a settings.json that Claude Code could not read either. */
export function registerHooks(claudeDir: string, binaryPath: string, verifySeconds: number): SettingsChange {
  const path = settingsPath(claudeDir);
  const before = readVerbatim(path);
  if (before === null && isLink(path)) throw new CannotCheck(`${path} is a link to a file that does not exist`);
  const after = withHooks(before ?? "", binaryPath, verifySeconds);
  if (after === before) return { kind: "unchanged" };
  const backup = before === null ? null : backUp(claudeDir, before);
  replaceFile(path, after);
  return { kind: "changed", backup };
}

/** Whether there was anything to take out. */
export function unregisterHooks(claudeDir: string, binaryPath: string): boolean {
  const path = settingsPath(claudeDir);
  const installed = readVerbatim(path) ?? "";
  const stripped = withoutHooks(installed, binaryPath);
  if (stripped === installed) return false;
  // Only a backup can tell whether an empty "hooks", or the file itself, was there before the install.
  const original = backups(claudeDir).find((text) => leadsTo(text, stripped, binaryPath));
  if (original === undefined && leadsTo("", stripped, binaryPath) && !isLink(path)) rmSync(path);
  else replaceFile(path, original ?? stripped);
  return true;
}

/** Whether `text` has none of overseer's hooks, and putting them in and taking them out would give `stripped`. */
function leadsTo(text: string, stripped: string, binaryPath: string): boolean {
  try {
    return hasNoReviewer(text, binaryPath) && withoutHooks(withHooks(text, binaryPath), binaryPath) === stripped;
  } catch {
    return false;
  }
}

function hasNoReviewer(text: string, binaryPath: string): boolean {
  const settings = parseSettings(text);
  return ownEntries(settings, binaryPath).length + pythonEntries(settings).length === 0;
}

/** Owner-only, because settings can hold tokens. Never over an earlier backup. */
function backUp(claudeDir: string, text: string): string {
  const path = join(claudeDir, BACKUP_PREFIX + new Date().toISOString().replace(/[-:.]/g, ""));
  writeFileSync(path, text, { mode: OWNER_ONLY_FILE, flag: "wx" });
  return path;
}

/** Newest first. */
const backups = (claudeDir: string): string[] =>
  readdirSync(claudeDir)
    .filter((name) => name.startsWith(BACKUP_PREFIX))
    .sort()
    .reverse()
    .flatMap((name) => readVerbatim(join(claudeDir, name)) ?? []);

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
