/** The files that a plan item speaks of. */

import { extensionsOf, LANGUAGES } from "../../base/files/file-types.ts";

const CODE = `${extensionsOf(...LANGUAGES, "script", "schema", "style")}|ipynb|tf`;
const SOURCE = `${CODE}|mdx?|rst|adoc|toml|ya?ml|gradle|csproj`;
/** Files of these kinds are as often what a program writes when it runs as what the agent wrote. */
const DATA =
  "jsonl?|jsonc|xml|html?|txt|csv|tsv|log|ini|cfg|conf|env|example|lock|pdf|png|jpe?g|svg|ico|zip|db|sqlite|xlsx";
const WELL_KNOWN = String.raw`Dockerfile|Makefile|Justfile|Gemfile|Procfile|LICENSE|go\.mod|requirements\.txt|(?:package|tsconfig|composer)\.json|\.(?:gitignore|gitattributes|dockerignore|editorconfig|env\.example)`;

const CODE_FILE = new RegExp(String.raw`\.(?:${CODE})$`);
const SOURCE_FILE = new RegExp(String.raw`[^/.]\.(?:${SOURCE})$|(?:^|/)(?:${WELL_KNOWN})$`);
const DATA_FILE = new RegExp(String.raw`[^/.]\.(?:${DATA})$|(?:^|/)\.(?:env|[a-z]+rc)$`);
const PRODUCT =
  /^(?:node|next|nuxt|vue|react|express|nest|angular|ember|backbone|alpine|solid|three|d3|p5|chart|moment|day|highlight|pdf|video|socket|passport|anime|fabric|leaflet|plotly|tensorflow|transformers|ethers|web3|discord|auth|fuse|marked|mermaid|pixi|reveal|htmx|knex|preact)\.js$|^(?:llama|whisper)\.cpp$|^(?:console|process|import\.meta)\./i;
const NOT_IN_THE_TREE = /\.\.\/|^(?:[/~$%]|[a-z]:|www\.|[\w-]+\.(?:com|org|net|io|dev)\/)|:\/\/|[*?{}<>|=]|\.\.\.|…/i;
const PLACEHOLDER =
  /path\/to\/|YYYY|NNN|(?:^|[^a-z])(?:xxx+|foo|your|my[_-]?file|filename|timestamp)(?![a-z])|^[@#]|\.\w+\/.*\./i;
const BUILT = /(?:^|\/)(?:dist|build|out|target|tmp|temp|coverage|node_modules|\.git)\//;

const TOKEN = /`[^`\n]{1,300}`|[^\s`,;，；、。：（）]+/g;
export const MOST_CHARS = 4000;

/** Stands for a path in a sentence, so that patterns for sentences need know nothing about paths. */
export const FILE = "\ue000";
/** The file names and paths in a text, in order and once each, with forward slashes. */
export function pathsNamed(text: string): string[] {
  return [...new Set(markPaths(text).paths)];
}

/** Whether a person or an agent would write this file, as against a program, a template or an example. */
export function isWrittenByHand(path: string): boolean {
  if (PLACEHOLDER.test(path.replace(/^\.\w+\//, "")) || BUILT.test(path) || /[[\]]/.test(path)) return false;
  return SOURCE_FILE.test(path) || /^(?:src|tests?|config|docs|\.github)\/.*\.(?:json|xml|html|txt)$/.test(path);
}

export const isCode = (path: string): boolean => CODE_FILE.test(path);

/** The text with `FILE` in place of each path, and the paths in order. */
export function markPaths(text: string): { sentence: string; paths: string[] } {
  const paths: string[] = [];
  const plain = text
    .slice(0, MOST_CHARS)
    .replaceAll(FILE, " ")
    .replace(/\[[^[\]]{1,300}\]\(([^()\s]{1,300})\)/g, "$1")
    .replace(/(?<![/*])\*\*(?![/*])/g, "");
  const sentence = plain.replace(TOKEN, (token) => {
    const [, lead = "", word = "", trail = ""] = /^([`("'“‘]{0,3})(.*?)([`)"'”’.:!]{0,4})$/s.exec(token) ?? [];
    const path = asPath(word);
    if (path === null) return token;
    paths.push(path);
    return `${lead}${FILE}${trail}`.replace(/[`"'“‘”’]/g, "");
  });
  return { sentence: sentence.replace(/\s+/g, " ").trim(), paths };
}

function asPath(word: string): string | null {
  const path = word
    .replaceAll("\\_", "_")
    .replaceAll("\\", "/")
    .replace(/^\.\//, "")
    .replace(/(?::\d{1,7}(?:[:-]\d{1,7})?|#[\w-]{1,60})$/, "");
  // Only inline code can hold a space, and there it is a command unless a folder comes first.
  if (path.length > 300 || /^[^/]*\s|\s-/.test(path) || NOT_IN_THE_TREE.test(path) || PRODUCT.test(path)) return null;
  return SOURCE_FILE.test(path) || DATA_FILE.test(path) ? path : null;
}
