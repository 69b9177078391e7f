import { structuredPatch } from "diff";

export function changeOf(path: string, before: string, after: string, more = {}) {
  const kind = before === "" ? "added" : after === "" ? "deleted" : "modified";
  const { hunks } = structuredPatch(path, path, before, after, "", "", { context: 3 });
  return { path, kind, from: null, withheld: null, note: null, hunks, added: 0, removed: 0, modifiedAt: 0, ...more };
}

/** Both versions of a file in one text: `«old→new»` marks each place where they differ. They are then really diffed. */
export function edited(path: string, text: string) {
  const version = (side: string) => text.replace(/«([^→]*)→([^»]*)»/g, side);
  return changeOf(path, version("$1"), version("$2"));
}
