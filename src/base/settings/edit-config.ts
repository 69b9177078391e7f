import { type Node, parseTree } from "jsonc-parser";
import { bareKey } from "./config-file.ts";

/**
 * The text of a config.json with some settings changed. Every other byte stays, comments included, and a key keeps its
 * spelling. Null unsets a setting. The text must parse.
 */
export function withSettings(text: string, changes: Record<string, string | null>): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  let edited = rootOf(text) ? text : `${text.trim() && text.trimEnd() + newline}{${newline}}${newline}`;
  for (const [name, value] of Object.entries(changes).toReversed()) {
    const root = rootOf(edited) as Node;
    const properties = root.children ?? [];
    const matches = properties.filter(({ children }) => bareKey(children?.[0]?.value) === name);
    // From the end, so that the offsets hold. The last of a repeated key counts, and the others are unset.
    for (const [index, { children }] of matches.toReversed().entries()) {
      const { offset, length } = (children as [Node, Node])[1];
      edited = edited.slice(0, offset) + JSON.stringify(index === 0 ? value : null) + edited.slice(offset + length);
    }
    if (matches.length > 0 || value === null) continue;
    const indent = /^[ \t]+(?=")/m.exec(edited)?.[0] ?? "  ";
    const line = `${newline}${indent}"${name}": ${JSON.stringify(value)}${properties.length > 0 ? "," : ""}`;
    edited = edited.slice(0, root.offset + 1) + line + edited.slice(root.offset + 1);
  }
  return edited;
}

const rootOf = (text: string) => parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true });
