import { test } from "bun:test";

/** For a test that needs symbolic links, file modes, named pipes, signals or a POSIX shell. */
export const posixTest = test.skipIf(process.platform === "win32");
