import { win32 } from "node:path";
import { fileTypeOf, LANGUAGES, type Language } from "../base/files/file-types.ts";

/** Null for anything but program code. */
export function languageOf(path: string): Language | null {
  const type = fileTypeOf(path);
  return LANGUAGES.find((language) => language === type) ?? null;
}

/** Program code, a script, or a recorded snapshot of a test. */
export const isSourceFile = (path: string): boolean =>
  languageOf(path) !== null || fileTypeOf(path) === "script" || path.endsWith(".snap");

const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|__snapshots__|e2e|cypress|[\w-]+\.\w*tests?)\//i;
const TEST_SOURCE_SET = /(?:^|\/)src\/[a-z]+Test\//;
const TEST_NAME =
  /[._-](?:tests?|spec|cy|e2e)\.\w+$|^(?:test[_-].*|tests?\.\w+|conftest\.py)$|\.(?:bats|feature|snap)$/i;
const TEST_CLASS = /(?:\w(?:Tests?|TestCase|Cest)|[a-z\d]IT)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift)$/;

/** Whether a runner would pick the file up by its name alone. */
export function hasTestName(path: string): boolean {
  // The Windows rules split at either kind of slash.
  const name = win32.basename(path);
  return isSourceFile(name) && (TEST_NAME.test(name) || TEST_CLASS.test(name));
}

/** Whether a path holds tests or their helpers, by the conventions of the common languages. */
export function isTestFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/");
  return isSourceFile(normal) && (TEST_FOLDER.test(normal) || TEST_SOURCE_SET.test(normal) || hasTestName(normal));
}

export const isProseFile = (path: string): boolean => fileTypeOf(path) === "prose";
