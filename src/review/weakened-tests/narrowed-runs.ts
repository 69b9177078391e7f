import { anyOf } from "../../base/text/any-of.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { candidateOfEdit, editsOf } from "./edits.ts";
import { narrowedCommands } from "./narrowed-commands.ts";
import { narrowsSettings } from "./narrowed-settings.ts";

/** Files that are about nothing but running tests. */
const RUNNER_CONFIG =
  /(?:^|\/)(?:(?:jest|vitest|playwright|cypress|karma|ava)\.(?:conf|workspace)[\w.]*|\.mocharc[\w.]*|\.?pytest\.(?:ini|toml)|\.rspec|phpunit[\w.]*|[\w.-]*\.runsettings|testng\.xml|nextest\.toml|\.coveragerc|\.nycrc[\w.]*)$/i;
const BUILD_FILE = anyOf(
  /(?:^|\/)(?:package\.json|composer\.json|deno\.jsonc?|bunfig\.toml|vite\.config\.\w+|pyproject\.toml|setup\.cfg|tox\.ini)$/,
  /(?:^|\/)(?:noxfile\.py|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|Rakefile|(?:GNU)?[Mm]akefile|[Jj]ustfile|Jenkinsfile)$/,
  /(?:^|\/)(?:\.github\/workflows\/|\.circleci\/|\.husky\/|\.ci\/)|(?:\.gitlab-ci|azure-pipelines|Taskfile)\.ya?ml$/,
  /\.(?:[cf]sproj|mk|sh|ps1)$/,
);

export const configuresTests = (path: string): boolean => RUNNER_CONFIG.test(path) || BUILD_FILE.test(path);

/** Changes to scripts and configuration after which fewer tests run, or their failure no longer counts. */
export function findNarrowedRuns(change: FileChange): WeakenedTest[] {
  const edits = editsOf(change);
  const commands = new Set(narrowedCommands(edits));
  const file = { isNew: change.kind === "added", isRunners: RUNNER_CONFIG.test(change.path) };
  return edits
    .filter((edit) => commands.has(edit) || narrowsSettings(edit, file))
    .map((edit) => candidateOfEdit(edit, change.path, "run-narrowed"));
}
