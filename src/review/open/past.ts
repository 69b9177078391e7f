import type { Known } from "../../base/errors/known.ts";
import type { OpenFinding } from "../../base/log/open-finding.ts";

/** What earlier turns have left behind. */
export interface Past {
  open: Carried[];
  /** The keys of the grounds that the owner has dismissed. */
  dismissed: ReadonlySet<string>;
  /** A file's masked text as it is now, by its path from the root. Empty if there is no such file. */
  textOf(path: string): Known<string>;
}

export interface Carried {
  finding: OpenFinding;
  /** This session left it open, or took over from the one that did. */
  isOwn: boolean;
  /** This session did not leave it open, and was never shown it as it was raised. */
  isInherited: boolean;
  /** It was found in this working tree, on the branch that is checked out now. */
  isHere: boolean;
}

export const NO_PAST: Past = { open: [], dismissed: new Set(), textOf: () => ({ kind: "known", value: "" }) };
