import { dirname, resolve } from "node:path";
import { orElse } from "../base/errors/cannot-check.ts";
import { DIFFED_FILE_BYTES, hasTooManyLines } from "../base/files/limits.ts";
import { pathWithin, realPath } from "../base/files/paths.ts";
import { readText } from "../base/files/read.ts";
import { isSecretFile } from "../base/secrets/secret-files.ts";
import { diffTexts } from "../evidence/changes/diff-texts.ts";
import { addedLines } from "../evidence/changes/file-change.ts";
import type { Redact } from "../evidence/changes/text.ts";
import { type EditedText, editedText } from "../hosts/claude-code/edited-text.ts";
import { findProject, type Project } from "../session/arming/project.ts";

type EditPayload = Parameters<typeof editedText>[0];

/** A smaller edit waits for the audit at Stop. */
const AUDITED_CHARS = 120;

/** The edited file's path from the root, and its text. Null for a file outside this repository or in one nested in it. */
export function editedFile(payload: EditPayload, project: Project): { path: string; text(): EditedText } | null {
  const file = realPath(resolve(payload.cwd, payload.file));
  const path = pathWithin(realPath(project.root), file);
  if (!path) return null;
  const holder = findProject(dirname(resolve(project.root, path)));
  if (holder.isGit && holder.root !== project.root) return null;
  return { path, text: () => editedText(payload, () => orElse(() => readText(file, DIFFED_FILE_BYTES), null) ?? "") };
}

/** No lines are given for a file of secrets, or for one that is too large to compare. */
export function editedLines(path: string, { before, after }: EditedText, redact?: Redact) {
  const isQuotable =
    !isSecretFile(path) && [before, after].every((text) => text.length <= DIFFED_FILE_BYTES && !hasTooManyLines(text));
  const { hunks } = isQuotable ? diffTexts(before, after, redact) : { hunks: [] };
  const added = addedLines({ hunks }).map(({ text }) => text);
  return { hunks, added, isWorthAuditing: added.join("\n").length > AUDITED_CHARS };
}
