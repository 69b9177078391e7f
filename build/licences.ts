import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "./compile.ts";

export const LICENCES_FILE = "THIRD-PARTY-LICENSES.txt";

/** Bun's own account of its licence and of the libraries linked into it. Its runtime packages carry none. */
const BUN_LICENCE = "node_modules/bun-types/docs/project/license.mdx";

const read = (...path: string[]) => readFileSync(join(PROJECT_ROOT, ...path), "utf8").trim();

/** The notices of Bun and of each package that one of `sources` belongs to. */
export function thirdPartyLicences(sources: string[]): string {
  const folders = sources.flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0] ?? [],
  );
  const sections = [
    "The overseer executable contains the software below, each part under its own licence.",
    `Bun ${Bun.version}\n\n${read(BUN_LICENCE).replace(/^---.*?---\s*/s, "")}`,
    ...[...new Set([...new Set(folders)].map(noticeOf))].sort(),
  ];
  return `${sections.join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const texts = readdirSync(join(PROJECT_ROOT, folder))
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => read(folder, file));
  if (texts.length > 0) return [`${name} ${version}`, ...texts].join("\n\n");
  if (!license) throw new Error(`${name} states no licence, so it cannot be shipped.`);
  const credit = author ? `, by ${author.name ?? author}` : "";
  return `${name} ${version}\n\nUnder the ${license} licence${credit}. The package has no licence file.`;
}
