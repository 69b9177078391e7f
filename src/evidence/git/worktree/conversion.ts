import { isTrue } from "../config/places.ts";
import type { Attributes } from "../patterns/attributes.ts";
import type { Repository } from "../repository.ts";

const LFS_VERSION = "version https://git-lfs.github.com/spec/v1\n";

/** The program that git would pass a file through, if one is both named and set up. */
export function filterOf({ config }: Repository, attributes: Attributes): string | null {
  const name = attributes.get("filter");
  const isSetUp =
    typeof name === "string" && (config.text(`filter.${name}.clean`) || config.text(`filter.${name}.process`));
  return isSetUp ? name : null;
}

/** What git would store for a file's bytes. `staged` gives what the index holds for it. */
export function toStored(
  repository: Repository,
  attributes: Attributes,
  bytes: Buffer,
  staged: () => Buffer | null,
): Buffer {
  if (filterOf(repository, attributes) === "lfs") return lfsPointer(bytes);
  const encoding = attributes.get("working-tree-encoding");
  let content = typeof encoding === "string" ? toUtf8(bytes, encoding) : bytes;
  if (content.includes("\r\n") && losesCarriageReturns(repository, attributes, content, staged)) {
    content = replaced(content, /\r\n/g, "\n");
  }
  return attributes.get("ident") === true ? replaced(content, /\$Id:[^$\n]*\$/g, "$$Id$$") : content;
}

const replaced = (bytes: Buffer, pattern: RegExp, replacement: string) =>
  Buffer.from(bytes.toString("latin1").replace(pattern, replacement), "latin1");

function lfsPointer(bytes: Buffer): Buffer {
  if (bytes.length === 0 || bytes.toString("latin1", 0, LFS_VERSION.length) === LFS_VERSION) return bytes;
  return Buffer.from(`${LFS_VERSION}oid sha256:${Bun.SHA256.hash(bytes, "hex")}\nsize ${bytes.length}\n`);
}

function toUtf8(bytes: Buffer, encoding: string): Buffer {
  const label = /^utf-?16$/i.test(encoding) && bytes[0] === 0xfe ? "utf-16be" : encoding.replace(/-bom$/i, "");
  return /^utf-?8$/i.test(label) ? bytes : Buffer.from(new TextDecoder(label as Bun.Encoding).decode(bytes));
}

function losesCarriageReturns(
  { config }: Repository,
  attributes: Attributes,
  content: Buffer,
  staged: () => Buffer | null,
) {
  const text = attributes.get("text") ?? attributes.get("crlf");
  if (text === false) return false;
  if (text !== "auto") {
    if (text === true || text === "input" || /^(cr)?lf$/.test(String(attributes.get("eol")))) return true;
    if (!isTrue(config.text("core.autocrlf") ?? "")) return false;
  }
  if (!looksLikeText(content)) return false;
  // Left to itself, git does not convert a file that was committed with its carriage returns.
  const before = staged();
  return !(before?.includes("\r\n") && looksLikeText(before));
}

/** Git's test for converting line ends, which is stricter than its test for showing a diff. */
function looksLikeText(bytes: Buffer): boolean {
  let [printable, control] = [0, bytes.at(-1) === 0x1a ? -1 : 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === 0 || (byte === 0x0d && bytes[at + 1] !== 0x0a)) return false;
    if (byte === 0x0d || byte === 0x0a) continue;
    if (byte === 0x7f || (byte < 0x20 && !"\b\t\x1b\f".includes(String.fromCharCode(byte)))) control++;
    else printable++;
  }
  return printable >> 7 >= control;
}
