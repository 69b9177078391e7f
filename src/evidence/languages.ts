import { win32 } from "node:path";

const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|scala|groovy|cs|fs|vb|rb|php|swift|dart|exs?|c|cc|cpp|sh|bats|feature|snap)$/i;
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|__snapshots__|e2e|cypress|[\w-]+\.\w*tests?)\//i;
const TEST_SOURCE_SET = /(?:^|\/)src\/[a-z]+Test\//;
const TEST_NAME =
  /[._-](?:tests?|spec|cy|e2e)\.\w+$|^(?:test[_-].*|tests?\.\w+|conftest\.py)$|\.(?:bats|feature|snap)$/i;
const TEST_CLASS = /(?:\w(?:Tests?|TestCase|Cest)|[a-z\d]IT)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift)$/;

export const isSourceFile = (path: string): boolean => SOURCE.test(path);

/** Whether a runner would pick the file up by its name alone. */
export function hasTestName(path: string): boolean {
  // The Windows rules split at either kind of slash.
  const name = win32.basename(path);
  return SOURCE.test(name) && (TEST_NAME.test(name) || TEST_CLASS.test(name));
}

/** Whether a path holds tests or their helpers, by the conventions of the common languages. */
export function isTestFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/");
  return SOURCE.test(normal) && (TEST_FOLDER.test(normal) || TEST_SOURCE_SET.test(normal) || hasTestName(normal));
}
