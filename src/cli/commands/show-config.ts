import { reasonOf } from "../../base/errors/cannot-check.ts";
import { createRedactor } from "../../base/secrets/redact.ts";
import { asWritten } from "../../base/settings/example.ts";
import type { Configuration } from "../../base/settings/load.ts";
import type { Env } from "../../base/settings/places.ts";
import { SETTING_NAMES, type SettingName } from "../../base/settings/table.ts";
import { lastHookRuns } from "../../base/storage/hook-activity.ts";
import { openStore } from "../../base/storage/store.ts";
import { printable } from "../../base/text/printable.ts";
import { plural } from "../../base/text/wording.ts";
import { EVENT_NAMES } from "../../hosts/claude-code/events.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { discoverRules } from "../../hosts/claude-code/rule-files/discover-rules.ts";
import { describeRulebook } from "../../obligations/rulebook/describe-rulebook.ts";
import type { Project } from "../../session/arming/project.ts";
import { attempt } from "../../session/attempt.ts";
import { readVerifyCommands } from "../../session/verify/stored-commands.ts";
import { launchDirectory, openWorkspace, scanCheckout } from "../../session/workspace.ts";
import { checkSetup, type HookSetup, mayHaveHiddenKey, part, type SetupPart, setupForHooks } from "./check-setup.ts";
import type { Invocation } from "./invocation.ts";
import { shortEntryWarning } from "./set-verify.ts";

const WORST_FIRST = ["broken", "advice", "ready"];

export async function showConfig(invocation: Invocation): Promise<void> {
  const { env, terminal } = invocation;
  const setup = setupForHooks(invocation);
  const { configuration, project, hookEnv } = setup;
  const { places, keys } = configuration;
  const parts = [
    ...checkSetup(setup, env),
    armingPart(project, env),
    ...(await readingParts(setup)),
    ...verifyParts(setup),
  ];
  const sections = [
    [headline(parts, setup, env)],
    parts.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state)).map(({ text }) => text),
    [`binary: ${process.execPath}`, `data directory: ${places.dataDir}`, `cache directory: ${places.cacheDir}`],
    settingLines(setup),
    await rulebookLines({ ...invocation, env: hookEnv }, project, configuration),
    activityLines(lastHookRuns(openStore(places.cacheDir), project.root), Date.now()),
  ];
  const report = sections.map((lines) => lines.join("\n")).join("\n\n");
  // A key may have been pasted into the wrong setting as well.
  const secrets = Object.values(keys).flatMap(({ value }) => (value.length >= 8 ? value : []));
  terminal.print(secrets.reduce((text, secret) => text.replaceAll(secret, "[the key]"), report));
}

function headline(parts: SetupPart[], setup: HookSetup, env: Env): string {
  const broken = parts.filter(({ state }) => state === "broken").length;
  if (broken > 0)
    return `overseer is NOT WORKING here. Mend ${broken === 1 ? "the first point" : `the first ${broken} points`} below.`;
  const limits = [
    setup.lack !== null && !mayHaveHiddenKey(setup, env) && " It has no model, so only the checks that need none run.",
    setup.configuration.settings.advisory && " It only advises, and never sends the agent back.",
  ];
  return `overseer is working here.${limits.filter(Boolean).join("")}`;
}

function settingLines({ configuration: { settings, sources, problems }, setBy }: HookSetup): string[] {
  const shown = { ...settings, model_stop: settings.model_stop ?? "same as model" };
  const sourceOf = (name: SettingName) => {
    const file = sources[name].startsWith("environment") && setBy.get(`OVERSEER_${name.toUpperCase()}`);
    return file ? `${sources[name]}, set in ${file}` : sources[name];
  };
  const rows = SETTING_NAMES.map((name) => [name, String(asWritten(shown[name]) ?? "unset"), sourceOf(name)]);
  return ["settings:", ...columns(rows), ...problems.map((problem) => `warning: ${problem}`)];
}

function verifyParts({ project, configuration: { places, settings }, hookEnv: env }: HookSetup): SetupPart[] {
  try {
    const commands = readVerifyCommands(places.dataDir, project.root);
    if (commands.length === 0) return [];
    const listed = `verify commands: ${commands.map((command) => JSON.stringify(command)).join(", ")}`;
    const warning = shortEntryWarning({ env }, places.claudeDir, settings.verify_timeout);
    return [warning ? part("advice", listed, warning) : part("ready", listed)];
  } catch (error) {
    return [part("broken", "verify commands: CANNOT BE READ", reasonOf(error))];
  }
}

function armingPart({ root, isGit, marker }: Project, env: Env): SetupPart {
  if (marker) return part("ready", `repository: ARMED, by ${marker}`);
  if (!isGit) return part("broken", `repository: NOT ARMED (${root} is not in a git repository)`, "Run: git init");
  const remedy = `Type /overseer:arm, or run there: ${ownCommand(env, "--enable")}`;
  return part("broken", `repository: NOT ARMED (${root})`, remedy);
}

/** Reads the repository as a Stop would, so that what would fail there fails here. */
async function readingParts({
  project: { root, isGit },
  hookEnv: env,
  configuration,
}: HookSetup): Promise<SetupPart[]> {
  if (!isGit) return [];
  const workspace = openWorkspace({ root, cwd: root, env, configuration, store: openStore(null) });
  const read = await attempt(scanCheckout(workspace, null).then((checkout) => checkout.baseline(Date.now())));
  const remedy = "Until git status works there and this cause is gone, each review is FAILED.";
  return read.kind === "known" ? [] : [part("broken", "repository: CANNOT BE READ", read.why, remedy)];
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
