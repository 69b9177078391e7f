import { realPath } from "../../../base/files/paths.ts";
import { escalationLogPath, knownLogs, planLogPath, sharedLogPath } from "../../../base/log/locations.ts";
import { listPlanDirectories } from "../../../obligations/plans/locate-plan.ts";

export interface Scope {
  cwd: string;
  root: string;
  dataDir: string;
  all: boolean;
}

export interface Source {
  path: string;
  /** The project whose lines are wanted from a log that may hold others. Null takes every line. */
  onlyRepo: string | null;
}

/** The logs to read now. A plan's log in this project counts whole, so that a moved checkout keeps its history. */
export function findSources({ cwd, root, dataDir, all }: Scope, onProblem: (error: unknown) => void): Source[] {
  const orNone = (list: () => string[]) => {
    try {
      return list();
    } catch (error) {
      onProblem(error);
      return [];
    }
  };
  const own = [...new Set([cwd, root])].flatMap((dir) => orNone(() => listPlanDirectories(dir))).map(planLogPath);
  const others = [...orNone(() => knownLogs(dataDir)), sharedLogPath(dataDir), escalationLogPath(dataDir)];
  const onlyRepo = all ? null : realPath(root);
  const byPath = new Map([
    ...others.map((path) => [realPath(path), onlyRepo] as const),
    ...own.map((path) => [realPath(path), null] as const),
  ]);
  return [...byPath].map(([path, onlyRepo]) => ({ path, onlyRepo }));
}
