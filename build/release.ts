/** Writes an archive for each target named in the arguments, or for all, and their checksums, to dist/release. */
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { $ } from "bun";
import { compile, PROJECT_ROOT } from "./compile.ts";
import { LICENCES_FILE, thirdPartyLicences } from "./licences.ts";
import { fetchRuntime } from "./runtime.ts";
import { archiveName, executableName, TARGETS, type Target } from "./targets.ts";

const RELEASE_DIR = join(PROJECT_ROOT, "dist", "release");

function chosenTargets(names: string[]): Target[] {
  const known = TARGETS.map(({ name }) => name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no target "${unknown}". Choose from ${known.join(", ")}.`);
  return TARGETS.filter(({ name }) => names.length === 0 || names.includes(name));
}

async function buildArchive(target: Target, stage: string): Promise<void> {
  const executable = executableName("overseer", target.platform);
  const runtime = await fetchRuntime(target, stage);
  const extraFlags = [`--target=${target.runtime}`, `--compile-executable-path=${runtime}`];
  const sources = compile(join(stage, executable), { system: target, extraFlags });
  if (target.platform === "darwin" && process.platform !== "darwin")
    console.warn("The next file still needs signing, which only a Mac can do.");
  copyFileSync(join(PROJECT_ROOT, "LICENSE"), join(stage, "LICENSE"));
  writeFileSync(join(stage, LICENCES_FILE), thirdPartyLicences(sources));

  const archive = join(RELEASE_DIR, archiveName(target));
  const files = [executable, "LICENSE", LICENCES_FILE];
  // Without the variable, the tar of macOS adds a "._" file for each extended attribute.
  const pack =
    target.platform === "win32" ? $`zip -qX ${archive} ${files}` : $`COPYFILE_DISABLE=1 tar -czf ${archive} ${files}`;
  await pack.cwd(stage);
  console.log(`${archiveName(target)}  ${Math.round(statSync(archive).size / 1e6)} MB`);
}

const checksumLine = (name: string) => `${Bun.SHA256.hash(readFileSync(join(RELEASE_DIR, name)), "hex")}  ${name}\n`;

const targets = chosenTargets(process.argv.slice(2));
rmSync(RELEASE_DIR, { recursive: true, force: true });
mkdirSync(RELEASE_DIR, { recursive: true });
for (const target of targets) {
  const stage = mkdtempSync(join(tmpdir(), "overseer-release-"));
  await buildArchive(target, stage).finally(() => rmSync(stage, { recursive: true }));
}
writeFileSync(join(RELEASE_DIR, "SHA256SUMS"), targets.map(archiveName).map(checksumLine).join(""));
console.log(`They are in ${RELEASE_DIR}, with SHA256SUMS.`);
