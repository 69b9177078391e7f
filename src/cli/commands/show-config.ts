import { createRedactor } from "../../base/secrets/redact.ts";
import { asWritten } from "../../base/settings/example.ts";
import { type Configuration, loadConfiguration, type ResolvedSettings } from "../../base/settings/load.ts";
import type { Env } from "../../base/settings/places.ts";
import { SETTING_NAMES } from "../../base/settings/table.ts";
import { lastHookRuns } from "../../base/storage/hook-activity.ts";
import { openStore } from "../../base/storage/store.ts";
import { printable } from "../../base/text/printable.ts";
import { plural } from "../../base/text/wording.ts";
import { EVENT_NAMES } from "../../hosts/claude-code/events.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { discoverRules } from "../../hosts/claude-code/rule-files/discover-rules.ts";
import { describeRulebook } from "../../obligations/rulebook/describe-rulebook.ts";
import { findProject, type Project } from "../../session/arming/project.ts";
import { launchDirectory } from "../../session/workspace.ts";
import { checkSetup } from "./check-setup.ts";
import type { Invocation } from "./invocation.ts";

export async function showConfig(invocation: Invocation): Promise<void> {
  const { cwd, env, terminal } = invocation;
  const configuration = loadConfiguration(env);
  const { places, key } = configuration;
  const project = findProject(cwd);
  const sections = [
    [`binary: ${process.execPath}`, `data directory: ${places.dataDir}`, `cache directory: ${places.cacheDir}`],
    settingLines(configuration),
    [...checkSetup(invocation).map((part) => part.text), armingLine(project, env)],
    await rulebookLines(invocation, project, configuration),
    activityLines(lastHookRuns(openStore(places.cacheDir), project.root), Date.now()),
  ];
  const report = sections.map((lines) => lines.join("\n")).join("\n\n");
  // The key may have been pasted into the wrong setting as well.
  terminal.print(key && key.value.length >= 8 ? report.replaceAll(key.value, "[the key]") : report);
}

function settingLines({ settings, sources, problems }: ResolvedSettings): string[] {
  const shown = { ...settings, model_stop: settings.model_stop ?? "same as model" };
  const rows = SETTING_NAMES.map((name) => [name, String(asWritten(shown[name]) ?? "unset"), sources[name]]);
  return ["settings:", ...columns(rows), ...problems.map((problem) => `warning: ${problem}`)];
}

function armingLine({ root, isGit, marker }: Project, env: Env): string {
  if (marker) return `repository: ARMED, by ${marker}`;
  if (!isGit) return `repository: NOT ARMED (${root} is not in a git repository)`;
  return `repository: NOT ARMED (${root})\n  Type /overseer:arm, or run there: ${ownCommand(env, "--enable")}`;
}

async function rulebookLines({ cwd, env }: Invocation, { root }: Project, { places, settings }: Configuration) {
  const launchDir = launchDirectory(root, cwd, env);
  const search = { launchDir, root, claudeDir: places.claudeDir, env, paths: [], redact: createRedactor([]) };
  const { files, chars, callsPerAudit, problems } = describeRulebook(await discoverRules(search), settings);
  const size = [plural(files.length, "file"), plural(chars, "character"), `${plural(callsPerAudit, "call")} per audit`];
  return [
    `rulebook: ${files.length > 0 ? size.join(", ") : "none found"}`,
    ...columns(
      files.map((file) => [file.path, plural(file.chars, "character"), file.scope, file.clipped ? "CLIPPED" : ""]),
    ),
    "  A rule file in a subdirectory joins in when the agent changes something below it.",
    ...problems.map((problem) => `warning: ${problem}`),
  ].map(printable);
}

function activityLines(runs: Record<string, number>, now: number): string[] {
  const when = (time: number | undefined) =>
    time === undefined ? ["never"] : [ago(now - time), `${new Date(time).toISOString().slice(0, 19)}Z`];
  return ["when each hook last ran here:", ...columns(EVENT_NAMES.map((event) => [event, ...when(runs[event])]))];
}

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

function ago(elapsedMs: number): string {
  const [unit, ms] = UNITS.find(([, size]) => elapsedMs >= size) ?? [];
  return unit && ms ? `${plural(Math.floor(elapsedMs / ms), unit)} ago` : "just now";
}

function columns(rows: string[][]): string[] {
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join("  ")}`.trimEnd());
}
