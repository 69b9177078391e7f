/** Part of `npm run test:release`. It needs Linux, the npm registry, zip, and Debian's qemu-user and libc6-arm64-cross. */
import { beforeAll, expect, test } from "bun:test";
import { join } from "node:path";
import { $ } from "bun";
import { archiveName, TARGETS } from "../../build/targets.ts";
import { version } from "../../package.json";
import { CHECKOUT, createWorkspace } from "../helpers/workspace.ts";

const RELEASE_DIR = join(CHECKOUT, "dist", "release");

/** The first bytes of each format, and where its header names the processor. */
const HEADERS = {
  "linux-x64": { magic: "7f454c46", at: () => 18, machine: 0x3e },
  "linux-arm64": { magic: "7f454c46", at: () => 18, machine: 0xb7 },
  "macos-x64": { magic: "cffaedfe", at: () => 4, machine: 7 },
  "macos-arm64": { magic: "cffaedfe", at: () => 4, machine: 12 },
  "windows-x64": { magic: "4d5a", at: (bytes) => bytes.readUInt32LE(0x3c) + 4, machine: 0x8664 },
};

async function unpack(target, directory) {
  const archive = join(RELEASE_DIR, archiveName(target));
  await (target.platform === "win32" ? $`unzip -q ${archive}` : $`tar -xzf ${archive}`).cwd(directory);
  return join(directory, target.platform === "win32" ? "overseer.exe" : "overseer");
}

beforeAll(() => $`npm run release`.cwd(CHECKOUT).then(() => {}));

test("the checksums cover all five archives", async () => {
  const report = await $`sha256sum --check --strict SHA256SUMS`.cwd(RELEASE_DIR).text();
  expect(report.match(/: OK$/gm)).toHaveLength(5);
});

for (const target of TARGETS) {
  test(`${target.name} holds an executable for that system, and the licences`, async () => {
    using workspace = createWorkspace({ git: false });
    const bytes = Buffer.from(await Bun.file(await unpack(target, workspace.root)).bytes());
    const { magic, at, machine } = HEADERS[target.name];
    expect(bytes.toString("hex", 0, 4)).toStartWith(magic);
    expect(bytes.readUInt16LE(at(bytes))).toBe(machine);
    expect(workspace.read("LICENSE")).toContain("MIT");
    for (const part of ["Bun", "@google/genai", "blessed", "isomorphic-git", "yargs", "zod"])
      expect(workspace.read("THIRD-PARTY-LICENSES.txt")).toMatch(new RegExp(`^${part} \\d`, "m"));
  });
}

for (const target of TARGETS.filter(({ platform }) => platform === "linux")) {
  test(`${target.name} runs the demo with an empty PATH`, async () => {
    using workspace = createWorkspace({ git: false });
    const processor = target.arch === "arm64" ? "aarch64" : "x86_64";
    const emulator = target.arch === process.arch ? [] : [Bun.which(`qemu-${processor}`) ?? `qemu-${processor}`];
    const [binary, ...args] = [...emulator, await unpack(target, workspace.base)];
    const run = (flag) =>
      workspace.run([...args, flag], { binary, env: { QEMU_LD_PREFIX: `/usr/${processor}-linux-gnu` } });
    expect((await run("--version")).stdout).toBe(`${version}\n`);
    expect(await run("--demo")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("FALSE CLAIM") });
  });
}
