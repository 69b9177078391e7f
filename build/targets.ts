import { version } from "../package.json";

export interface Target {
  /** As it stands in the archive's name. */
  name: string;
  platform: NodeJS.Platform;
  arch: NodeJS.Architecture;
  /** Bun's own name for it, which is also that of its npm package under `@oven`. */
  runtime: string;
}

export const TARGETS: Target[] = [
  { name: "linux-x64", platform: "linux", arch: "x64", runtime: "bun-linux-x64" },
  { name: "linux-arm64", platform: "linux", arch: "arm64", runtime: "bun-linux-aarch64" },
  { name: "macos-x64", platform: "darwin", arch: "x64", runtime: "bun-darwin-x64" },
  { name: "macos-arm64", platform: "darwin", arch: "arm64", runtime: "bun-darwin-aarch64" },
  { name: "windows-x64", platform: "win32", arch: "x64", runtime: "bun-windows-x64" },
];

export const executableName = (name: string, platform: NodeJS.Platform): string =>
  platform === "win32" ? `${name}.exe` : name;

export const archiveName = ({ name, platform }: Target): string =>
  `overseer-${version}-${name}.${platform === "win32" ? "zip" : "tar.gz"}`;
