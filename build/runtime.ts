import { join } from "node:path";
import { $ } from "bun";
import { packages } from "../package-lock.json";
import { executableName, type Target } from "./targets.ts";

/**
 * Puts Bun's executable for `target` in `directory`, and gives its path. npm fetches it, so the user's registry and
 * cache apply, and it must be the very file that the lockfile names.
 */
export async function fetchRuntime({ runtime, platform }: Target, directory: string): Promise<string> {
  const name = `@oven/${runtime}`;
  const locked = (packages as Record<string, { version: string; integrity?: string }>)[`node_modules/${name}`];
  if (locked?.version !== Bun.version) throw new Error(`The lockfile has no ${name} ${Bun.version}: run npm install.`);

  const file = await $`npm pack ${name}@${locked.version} --loglevel=error --pack-destination ${directory}`.text();
  const tarball = await Bun.file(join(directory, file.trim())).bytes();
  if (`sha512-${Bun.SHA512.hash(tarball, "base64")}` !== locked.integrity)
    throw new Error(`${name} does not match its checksum in package-lock.json.`);
  await new Bun.Archive(tarball).extract(directory);
  return join(directory, "package", "bin", executableName("bun", platform));
}
