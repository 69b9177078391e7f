const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|scala|groovy|cs|fs|vb|rb|php|swift|dart|exs?|c|cc|cpp|sh|bats|feature|snap)$/i;
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|__snapshots__|e2e|cypress|[\w-]+\.\w*tests?)\//i;
const TEST_SOURCE_SET = /(?:^|\/)src\/[a-z]+Test\//;
const TEST_NAME =
  /[._-](?:tests?|spec|cy|e2e)\.\w+$|^(?:test[_-].*|tests?\.\w+|conftest\.py)$|\.(?:bats|feature|snap)$/i;
const TEST_CLASS = /[a-z\d](?:Tests?|TestCase|IT|Cest)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift)$/;

/** Whether a path holds tests or their helpers, by the conventions of the common languages. */
export function isTestFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/");
  const name = normal.slice(normal.lastIndexOf("/") + 1);
  if (!SOURCE.test(name)) return false;
  return TEST_FOLDER.test(normal) || TEST_SOURCE_SET.test(normal) || TEST_NAME.test(name) || TEST_CLASS.test(name);
}
