import { readText } from "../../base/files/read.ts";
import { makePrivateDirectory, OWNER_ONLY_FILE, replaceFile } from "../../base/files/write.ts";
import { configPath, parseConfig } from "../../base/settings/config-file.ts";
import { withSettings } from "../../base/settings/edit-config.ts";
import { loadConfiguration, reviewerOfFile } from "../../base/settings/load.ts";
import { findPlaces } from "../../base/settings/places.ts";
import { PER_REVIEWER_SETTINGS } from "../../base/settings/reviewers.ts";
import { SETTINGS } from "../../base/settings/table.ts";
import { openStore } from "../../base/storage/store.ts";
import { printable } from "../../base/text/printable.ts";
import { titleOf } from "../../models/backend.ts";
import { REVIEWERS } from "../../models/reviewers.ts";
import { tryReviewer } from "../../models/try-reviewer.ts";
import type { Invocation } from "./invocation.ts";

/** The settings that `--set-reviewer` and the options beside it give, as they were typed. */
export type ReviewerChoice = Partial<Record<"reviewer" | "model" | "base_url", string | undefined>>;

export async function setReviewer(invocation: Invocation, choice: ReviewerChoice): Promise<void> {
  const { env, terminal } = invocation;
  const given = checked(choice);
  store(invocation, given);

  const { settings, sources, key, places } = loadConfiguration(env);
  const overruled = (["reviewer", "model", "base_url"] as const).find(
    (name) => given[name] !== undefined && given[name] !== settings[name] && sources[name] !== "default",
  );
  if (overruled || settings.reviewer !== given.reviewer)
    throw new Error(
      `The choice is stored but not in effect, because OVERSEER_${(overruled ?? "reviewer").toUpperCase()} outranks config.json. Unset it.`,
    );
  const { privacy } = REVIEWERS[settings.reviewer];
  if (settings.reviewer === "none") return terminal.print(privacy(settings));

  const failure = await tryReviewer({ key: key?.value ?? null, settings }, openStore(places.cacheDir));
  if (failure?.cause === "no-key") throw new Error("The choice is stored. Now run `overseer --set-key`.");
  if (failure) throw new Error(`The choice is stored, but it does not work yet. ${printable(failure.message)}`);
  terminal.print(`${titleOf({ settings })} answered a test question, with the model ${settings.model}.`);
  terminal.print(`A review holds your code, plans, rules and prompts. ${privacy(settings)}`);
}

function checked(choice: ReviewerChoice): Record<string, string> {
  const entries = Object.entries(choice).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const { schema, expects } = SETTINGS[name as keyof ReviewerChoice];
    const parsed = schema().safeParse(value.trim());
    if (!parsed.success) throw new Error(`Nothing was changed: ${name} must be ${expects}.`);
    return [[name, parsed.data]];
  });
  return Object.fromEntries(entries);
}

function store({ env, terminal }: Invocation, given: Record<string, string>): void {
  const { dataDir } = findPlaces(env);
  const path = configPath(dataDir);
  const text = readText(path);
  const file = parseConfig(text ?? "");
  if (file.values.size === 0 && file.problems.length > 0) throw new Error(`Nothing was changed: ${file.problems[0]}.`);

  // A file that names no reviewer yet may have been filled in for this one. Only `openai` needs that beforehand.
  const isPrepared = given.reviewer === "openai" && /\/v1\/?$/.test(String(file.values.get("base_url")));
  const stale =
    reviewerOfFile(file) === given.reviewer || isPrepared
      ? []
      : PER_REVIEWER_SETTINGS.filter((name) => file.values.has(name) && !(name in given));
  const edited = withSettings(text ?? "", { ...given, ...Object.fromEntries(stale.map((name) => [name, null])) });
  makePrivateDirectory(dataDir);
  replaceFile(path, edited, text === null ? OWNER_ONLY_FILE : undefined);
  terminal.print(`The reviewer is now ${given.reviewer}, in ${path}`);
  for (const name of stale.filter((each) => file.values.get(each) !== SETTINGS[each].fallback))
    terminal.print(
      printable(`  ${name} was ${JSON.stringify(file.values.get(name))} for the last reviewer, and is now unset.`),
    );
}
