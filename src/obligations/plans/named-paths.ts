/** The files that a plan item speaks of. */

const SOURCE =
  "[cm]?[jt]sx?|vue|svelte|astro|py|pyi|ipynb|go|rs|java|kts?|scala|swift|cs|fs|rb|php|c|h|cc|cpp|hpp|exs?|erl|hs|lua|dart|zig|" +
  "sh|bash|ps1|bat|sql|prisma|proto|graphql|tf|css|scss|less|mdx?|rst|adoc|toml|ya?ml|gradle|csproj";
/** Files of these kinds are as often what a program writes when it runs as what the agent wrote. */
const DATA =
  "jsonl?|jsonc|xml|html?|txt|csv|tsv|log|ini|cfg|conf|env|example|lock|pdf|png|jpe?g|svg|ico|zip|db|sqlite|xlsx";
const WELL_KNOWN = String.raw`Dockerfile|Makefile|Justfile|Gemfile|Procfile|LICENSE|go\.mod|requirements\.txt|(?:package|tsconfig|composer)\.json|\.(?:gitignore|gitattributes|dockerignore|editorconfig|env\.example)`;

const SOURCE_FILE = new RegExp(String.raw`[^/.]\.(?:${SOURCE})$|(?:^|/)(?:${WELL_KNOWN})$`);
const DATA_FILE = new RegExp(String.raw`[^/.]\.(?:${DATA})$|(?:^|/)\.(?:env|[a-z]+rc)$`);
const PRODUCT =
  /^(?:node|next|nuxt|vue|react|express|nest|angular|ember|backbone|alpine|solid|three|d3|p5|chart|moment|day|highlight|pdf|video|socket|passport|anime|fabric|leaflet|plotly|tensorflow|transformers|ethers|web3|discord|auth|fuse|marked|mermaid|pixi|reveal|htmx|knex|preact)\.js$|^(?:llama|whisper)\.cpp$|^(?:console|process|import\.meta)\./i;
const NOT_IN_THE_TREE = /^(?:[/~$%]|\.\.\/|[a-z]:|www\.|[\w-]+\.(?:com|org|net|io|dev)\/)|:\/\/|[*?{}<>|=]|\.\.\.|…/i;
const PLACEHOLDER =
  /path\/to\/|YYYY|NNN|(?:^|[^a-z])(?:xxx+|foo|your|my[_-]?file|filename|timestamp)(?![a-z])|^[@#]|\.\w+\/.*\./i;
const BUILT = /(?:^|\/)(?:dist|build|out|target|tmp|temp|coverage|node_modules|\.git)\//;

const TOKEN = /`[^`\n]{1,300}`|[^\s`,;，；、。：（）]+/g;
const MOST_CHARS = 4000;

/** Stands for a path in the sentence patterns below, which then need know nothing about paths. */
const FILE = "\ue000";
const KIND =
  "(?:a|an|the|new|empty|initial|basic|minimal|unit|test|tests|helper|config|source|file|files|module|script|component|class|page|migration|workflow)";
const JOINED = `(?:,? and |, | & | \\+ )${FILE}`;
/** Taken whole, so that what follows its last name speaks for all of them. */
const LIST = `${FILE}(?:${JOINED})*(?!${JOINED})`;
/** After the name, anything else may make it a modifier ("Add package.json scripts") or a run-time effect ("... on exit"). */
const ENDING = String.raw`(?= ?$| ?[.;:(—–✅]| -|,| (?:files?|modules?|script|components?)(?:$|[.,;:]| with| for)| (?:with|that|which|containing|covering|exporting|describing|documenting|explaining|defining|implementing|holding|and|for(?! each| every)|to (?:serve|hold|handle|cover|test|parse|document|export|define))\b)`;
const START = String.raw`(?:^[^\p{L}${FILE}]*|[.;:] |,? and |, then )`;
const MADE = [
  `${START}(?:created?|write|wrote|add|added|scaffold|scaffolded|new files?):? (?:${KIND}:? ){0,4}(${LIST})${ENDING}`,
  String.raw`${START}(?:created?|write|wrote) (?:[\p{L}-]+ ){1,4}?(?:in|at|as) (${FILE})${ENDING}`,
  String.raw`${START}(${LIST}) (?:(?:was|were|is|are|has been) )?(?:created|written|\(new(?: file)?\))(?=$|[.,;:]| with| and| -| \()`,
].map((pattern) => new RegExp(pattern, "giu"));
/** Any of these, anywhere in the item, leaves it open whether the file should be there now. */
const IN_DOUBT =
  /~~|\b(?:not|no|now|done in|commands?|make the|never|n\/a|skip\w*|instead|unless|if|or|when|whenever|e\.g|such as|optional\w*|maybe|temp\w*|scratch|throwaway|renamed?|moved?|merged?|folded|inlined?|replaced|removed|deleted?|reverted|dropped|superseded|deferred|cancell?ed|went|ended up|actually|run-?time|start-?up|on (?:save|exit|init|first)|generat\w+|scaffolder|server|remote|bucket|another|other repo\w*|outside)\b|n['’]t\b|->|→/i;

/** The file names and paths in a text, in order and once each, with forward slashes. */
export function pathsNamed(text: string): string[] {
  return [...new Set(markPaths(text).paths)];
}

/** The files that the text plainly says were made. A missing one blocks with no model, so any doubt leaves it out. */
export function filesClaimedMade(text: string): string[] {
  const { sentence, paths } = markPaths(text);
  if (paths.length === 0 || text.length > MOST_CHARS || IN_DOUBT.test(sentence)) return [];
  const countIn = (part: string) => part.split(FILE).length - 1;
  const claimed = MADE.flatMap((pattern) =>
    [...sentence.matchAll(pattern)].flatMap((found) => {
      const first = countIn(sentence.slice(0, found.index));
      const named = paths.slice(first, first + countIn(found[1] ?? ""));
      // "Add dayjs.js" or "Add normalize.css" is as likely a dependency.
      return /\badd(?:ed)?\b/i.test(found[0]) ? named.filter((path) => !/^[^/.]+\.(?:js|css)$/.test(path)) : named;
    }),
  );
  return [...new Set(paths)].filter((path) => claimed.includes(path) && isWrittenByHand(path));
}

function isWrittenByHand(path: string): boolean {
  if (PLACEHOLDER.test(path.replace(/^\.\w+\//, "")) || BUILT.test(path) || /[[\]]/.test(path)) return false;
  return SOURCE_FILE.test(path) || /^(?:src|tests?|config|docs|\.github)\/.*\.(?:json|xml|html|txt)$/.test(path);
}

function markPaths(text: string): { sentence: string; paths: string[] } {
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
