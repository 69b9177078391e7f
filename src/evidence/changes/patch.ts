import type { FileChange, Hunk } from "./file-change.ts";

/** A change as `git diff` prints it, less the line of object names. `git apply` takes it, unless content is withheld. */
export function unifiedPatch({ path, kind, from, withheld, hunks, modes }: FileChange): string {
  const [oldName, newName] = [quoted(`a/${from ?? path}`), quoted(`b/${path}`)];
  const lines = [`diff --git ${oldName} ${newName}`, ...modeLines(kind, modes)];
  if (from !== null) lines.push(`rename from ${quoted(from)}`, `rename to ${quoted(path)}`);
  if (withheld) lines.push(`(content not shown: ${withheld})`);
  if (hunks.length > 0) {
    lines.push(`--- ${kind === "added" ? "/dev/null" : oldName}`, `+++ ${kind === "deleted" ? "/dev/null" : newName}`);
  }
  return `${[...lines, ...hunks.flatMap(hunkLines)].join("\n")}\n`;
}

function modeLines(kind: FileChange["kind"], [before, after]: NonNullable<FileChange["modes"]> = ["100644", "100644"]) {
  if (kind === "added") return [`new file mode ${after}`];
  if (kind === "deleted") return [`deleted file mode ${before}`];
  return before === after ? [] : [`old mode ${before}`, `new mode ${after}`];
}

const hunkLines = ({ oldStart, oldLines, newStart, newLines, lines }: Hunk) => [
  `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
  ...lines,
];

/** So that no name can break its line. The private-use characters stand for the bytes of a name that is not UTF-8. */
function quoted(name: string): string {
  const escaped = name.replace(/["\\]|[^ -~\u0080-\uf77f\uf800-\uffff]/g, (character) =>
    /["\\]/.test(character) ? `\\${character}` : `\\${(character.charCodeAt(0) & 0xff).toString(8).padStart(3, "0")}`,
  );
  return escaped === name && !name.endsWith(" ") ? name : `"${escaped}"`;
}
