import type { FileChange } from "../../evidence/changes/file-change.ts";

/** The first group is the folder that belongs in .gitignore. */
const INSTALLED =
  /^(.*?(?<![^/])(?:node_modules|\.?venv|\.tox|__pycache__|target\/(?:debug|release))|.+?(?=\/[Ll]ib\/(?:python[\d.]+\/)?site-packages\/))\//;
/** A few files in such a place may have been put there by hand. */
const LEAST_INSTALLED = 20;
/** So many new files under one folder were hardly written one by one, whatever it is called. */
const LEAST_IN_BULK = 500;

export interface BulkFolder {
  path: string;
  changes: FileChange[];
  /** A package manager or a compiler filled it, so that none of it is the agent's work. */
  isInstalled: boolean;
}

/** The folders that hold a flood of new files, such as a virtualenv that git was never told to ignore. */
export function findBulkFolders(changes: FileChange[]): BulkFolder[] {
  const added = changes.filter(({ kind, path }) => kind === "added" && path.includes("/"));
  return [...Map.groupBy(added, ({ path }) => INSTALLED.exec(path)?.[1] ?? `/${path.split("/", 1)[0]}`)]
    .map(([key, changes]) => ({ path: key.replace(/^\//, ""), changes, isInstalled: !key.startsWith("/") }))
    .filter(({ changes, isInstalled }) => changes.length >= (isInstalled ? LEAST_INSTALLED : LEAST_IN_BULK));
}
