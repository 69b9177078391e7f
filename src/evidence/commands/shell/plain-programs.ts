/** Programs that are known to run no tests, build, lint or type check. Each pattern is tried on a command's words, joined by spaces. */
const opening = (...calls: string[]) => new RegExp(`^(?:${calls.join("|")})(?= |$)`);

const READS = opening(
  "ls|cat|head|tail|less|more|wc|[ef]?grep|rg|ag|ack|tree|stat|file|du|df|pwd|which|type|whoami|uname|date|nl|od|xxd",
  "echo|printf|true|false|:|test|\\[|cd|pushd|popd|set|export|unset|exit|sleep|wait|env|printenv|ps|pgrep|lsof",
  "cut|tr|uniq|column|diff|cmp|comm|jq|basename|dirname|realpath|readlink|sha\\d+sum|md5sum|command -[vV]|seq|read|rev|strings|hexdump",
  "sort(?!.* (?:-o|--output))|sed(?!.* (?:-[a-zA-Z]*i|--in-place))|awk(?!.*(?:>|system|inplace))",
  "(?:find|fd)(?!.* -(?:exec|execdir|ok|okdir|delete|fprint\\w*|fls|x|X|-exec)\\b)",
  "find(?!.* -(?:delete|fprint|fls))(?: (?!-exec|-ok)\\S+)* -exec (?:grep|wc|cat|ls|head)(?!.* -(?:exec|ok))",
  "git (?:status|diff|log|show|blame|grep|ls-files|ls-tree|ls-remote|rev-parse|rev-list|describe|shortlog|cat-file|check-ignore|merge-base)(?!.* --output)",
  "git (?:stash (?:list|show)|worktree list|config (?:--get|--list|-l)|remote (?:show|get-url))",
  "git (?:branch|remote|tag|reflog)(?: (?:-[arvl]+|--(?:list|all|show-current)))*$",
  "node (?:--check|-c)|ruby -c|(?:ba)?sh -n",
  "Get-\\w+|Select-\\w+|Set-Location|Write-(?:Host|Output)|Out-String",
);

/** They rewrite files without changing what the code does, or put back what was there. */
const TIDIES = opening(
  "prettier|black|isort|autopep8|yapf|gofmt|gofumpt|goimports|rustfmt|clang-format|dprint|pint|php-cs-fixer|phpcbf|shfmt",
  "(?:ruff|biome|dotnet|dart|mix) format|(?:go|cargo|deno|terraform) fmt|(?:mvnw?|gradlew?) spotless:?[aA]pply|touch",
  "git (?:add|commit|push|fetch|stash|checkout|switch|restore|rebase|pull|merge|cherry-pick|reset|branch|tag)",
);

const CHORES = opening(
  "git|mkdir|rmdir|rm|mv|cp|ln|chmod|chown|tee|sed|awk|sort|find(?!.* -exec)|patch|perl -\\w*[pi]\\w*|tar|unzip|zip|mktemp",
  "kill|pkill|killall|curl|wget|open|psql|mysql|sqlite3|redis-cli|apt|apt-get|brew|nvm|pip3?|venv|alembic|prisma",
  "(?:source|\\.) \\S*(?:activate|\\.env\\S*|nvm\\.sh|env|rc)",
  "(?:npm|pnpm|yarn|bun|uv|poetry|bundle|composer|gem|cargo|dotnet) (?:install|i|ci|add|remove|uninstall|update|require|sync|lock|restore|ls|list|view|info|why|outdated|audit|init|new|clean|tree|pip|venv|version|publish|whoami|config|pm|metadata)",
  "go (?:mod|get|install|list|env|version|generate|doc|clean)|playwright install",
  "docker(?:[ -]compose)? (?:up|down|ps|pull|start|stop|restart|images|logs)|gh|glab|base64|json\\.tool|yq",
  "(?:rails|rake) (?:db:\\S+|g|generate|routes)|artisan (?:migrate|make:|route:|config:|cache:)\\S*",
  "(?:python )?\\S*manage\\.py (?:makemigrations|migrate|showmigrations|runserver|collectstatic)",
);

const ASKS_ONLY =
  / (?:--version|--help|--collect-only|--co|--listTests|--list-tests|--list|--showConfig|--print-config|--init)(?= |$)|^make (?:-n|--dry-run) /;

export type PlainRole = "reads" | "tidies" | "chore";

export const onlyAsks = (line: string): boolean => ASKS_ONLY.test(line);

export function plainRole(line: string): PlainRole | null {
  if (READS.test(line)) return "reads";
  if (TIDIES.test(line)) return "tidies";
  return CHORES.test(line) ? "chore" : null;
}
