import { expect, test } from "bun:test";
import { commandLine } from "../../../../../src/hosts/claude-code/install/command-line.ts";
import { posixTest } from "../../../../helpers/platforms.ts";

posixTest("a POSIX shell reads back the same words", () => {
  const words = ["plain", "two words", "it's", "$(echo no) `echo no`", "a\\b", "~", "*", "Jürgen", ""];
  const { stdout } = Bun.spawnSync(["sh", "-c", commandLine(["printf", "%s\\n", ...words], "linux")]);
  expect(stdout.toString()).toBe(`${words.join("\n")}\n`);
});

test.each([
  [["C:\\bin\\overseer.exe", "--watch"], "C:\\bin\\overseer.exe --watch"],
  [["C:\\Program Files\\overseer.exe", "--enable"], "& 'C:\\Program Files\\overseer.exe' --enable"],
  [["overseer", "--cwd", "D:\\O'Neil’s $work"], "overseer --cwd 'D:\\O''Neil’’s $work'"],
])("for PowerShell, %j is %s", (words, line) => {
  expect(commandLine(words, "win32")).toBe(line);
});
