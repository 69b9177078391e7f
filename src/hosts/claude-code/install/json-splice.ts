import { type JSONPath, type Node, parseTree } from "jsonc-parser";

/*
 * Edits that leave every other byte alone, so that a removal undoes an append exactly. jsonc-parser's own `modify`
 * reformats the lines on either side of an edit.
 */

/** Adds `value` at the end of the array at `path` or, with a `key`, of the object there. Follows the file's layout. */
export function append(json: string, path: JSONPath, value: unknown, key?: string): string {
  const container = nodeAt(json, path);
  const newline = json.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(json)?.[0] ?? "  ";
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const onOwnLines = (indent: string) =>
    `\n${label}${JSON.stringify(value, null, step)}`.replaceAll("\n", newline + indent);

  const last = container.children?.at(-1);
  if (!last) {
    const indent = indentOfLine(json, container.offset);
    return splice(json, container.offset + 1, endOf(container) - 1, onOwnLines(indent + step) + newline + indent);
  }
  const isOneLine = !json.slice(container.offset, last.offset).includes("\n");
  const item = isOneLine ? ` ${label}${JSON.stringify(value)}` : onOwnLines(indentOfLine(json, last.offset));
  return splice(json, endOf(last), endOf(last), `,${item}`);
}

export const isEmptyAt = (json: string, path: JSONPath): boolean => nodeAt(json, path).children?.length === 0;

export function remove(json: string, path: JSONPath): string {
  const holder = nodeAt(json, path.slice(0, -1));
  const siblings = holder.children ?? [];
  const node = nodeAt(json, path);
  const item = node.parent?.type === "property" ? node.parent : node;
  const index = siblings.findIndex((sibling) => sibling.offset === item.offset);
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  if (before) return splice(json, endOf(before), endOf(item), "");
  if (after) return splice(json, item.offset, after.offset, "");
  return splice(json, holder.offset + 1, endOf(holder) - 1, "");
}

/** Of two equal keys the last counts, as it does for JSON.parse. */
function nodeAt(json: string, path: JSONPath): Node {
  // A space in place of a byte-order mark keeps the offsets.
  let node = parseTree(json.replace(/^\ufeff/, " "));
  for (const step of path) {
    node =
      typeof step === "number"
        ? node?.children?.[step]
        : node?.children?.findLast((property) => property.children?.[0]?.value === step)?.children?.[1];
  }
  if (!node) throw new Error(`There is nothing at ${path.join(".")}`);
  return node;
}

const endOf = (node: Node) => node.offset + node.length;
const splice = (text: string, start: number, end: number, insert: string) =>
  text.slice(0, start) + insert + text.slice(end);
const indentOfLine = (text: string, offset: number) =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
