import { test } from "bun:test";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { CHECKOUT } from "./workspace.ts";

export const CLAUDE = join(CHECKOUT, "node_modules", ".bin", "claude");

const isolated =
  process.platform === "linux" &&
  Object.values(networkInterfaces())
    .flat()
    .every((address) => address?.internal);

/** A test that needs something of the machine. It is skipped with the reason, except in Linux CI, where it fails. */
export function testWhere(available: boolean, reason: string) {
  return (title: string, body: () => Promise<void>, timeoutMs = 120_000) => {
    if (available) return test(title, body, timeoutMs);
    if (!process.env.CI || process.platform !== "linux") return test.skip(`${title} (skipped: ${reason})`, body);
    test(title, () => {
      throw new Error(`This test must run in CI, but ${reason}.`);
    });
  };
}

const NOT_ISOLATED = "the real client needs a loopback-only network namespace, which `npm test` makes on Linux";
const hasTmux = Bun.which("tmux") !== null;

export const clientTest = testWhere(isolated, NOT_ISOLATED);
export const interactiveClientTest = testWhere(isolated && hasTmux, isolated ? "tmux is not installed" : NOT_ISOLATED);
export const tmuxTest = testWhere(hasTmux, "tmux is not installed");
