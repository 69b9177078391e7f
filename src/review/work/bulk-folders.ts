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
    .map(([key, changes]) =>
      key.startsWith("/") ? floodWithin(key.slice(1), changes) : { path: key, changes, isInstalled: true },
    )
    .filter(({ changes, isInstalled }) => changes.length >= (isInstalled ? LEAST_INSTALLED : LEAST_IN_BULK));
}

/** The deepest folder that holds nearly all of the flood. The owner must not be told to ignore the source beside it. */
function floodWithin(path: string, changes: FileChange[]): BulkFolder {
  const folders = Map.groupBy(changes, (change) => /^[^/]+(?=\/)/.exec(change.path.slice(path.length + 1))?.[0]);
  const isFlooded = ({ length }: FileChange[]) => length >= LEAST_IN_BULK && changes.length - length < LEAST_IN_BULK;
  const [name, inner] = [...folders].find(([name, inner]) => name !== undefined && isFlooded(inner)) ?? [];
  return inner ? floodWithin(`${path}/${name}`, inner) : { path, changes, isInstalled: false };
}

/** The files that a package manager or a compiler put there. */
export const installedAmong = (folders: BulkFolder[]): Set<FileChange> =>
  new Set(folders.flatMap(({ changes, isInstalled }) => (isInstalled ? changes : [])));
