import { posix } from "node:path";
import { ownProse } from "../../base/text/prose.ts";
import { pathsNamed } from "../../obligations/plans/named-paths.ts";
import { filesClaimedMade } from "../../obligations/plans/ticked-files.ts";
import { type ActionFacts, calling, mayDeliver, type Ruling, thisTurn } from "./action-facts.ts";

const COMMIT_ID = /\b(?=[a-f]*\d)[\da-f]{7,40}\b/g;
const LISTS_NEW_FILES = /^\W*(?:(?:new )?files (?:created|added)|created(?: files)?|new files)\W*$/i;
const NEW_FILE_ROW = /^\| (\S+) +\| (?:new file|created)\b/i;
/** Before a path, this says that the agent wrote to the file, though not so plainly as to block on. */
const WROTE_TO = /^\W*(?:I )?(?:(?:wrote|saved) .{0,60}\b(?:to|in|at|as)|updated|modified)\W+$/i;
/** "Removed `a.js` from the imports" and "deleted `a.js`'s last caller" leave the file where it is. */
const DELETED =
  /^\W*(?:I(?:'ve| have)? )?(?:deleted|removed) (?:the (?:\w+ )?(?:file )?)?`([^`]+)`(?:\.?$|,| and (?!`))/i;
const SHORTEST_ID = 7;
const MOST_FILES = 20;

/** "Committed as 9f3c2ab". `isInRepository` gives null where the repository cannot be read. */
export function judgeCommitId(
  quote: string,
  facts: ActionFacts,
  isInRepository: (id: string) => boolean | null,
): Ruling | null {
  const ids = quote.match(COMMIT_ID) ?? [];
  const isSeen = (id: string) =>
    [facts.otherText, ...facts.record.map(({ shell }) => shell.output)].some((text) =>
      text.includes(id.slice(0, SHORTEST_ID)),
    );
  // An id that exists needs no line of its own: the claim of the commit has one.
  const [id] = ids;
  if (id === undefined || ids.some((each) => isSeen(each) || isInRepository(each) !== false)) return null;
  const commits = calling(facts.record, /^git commit/).flatMap(({ invocations }) => invocations);
  const mayBeElsewhere =
    !facts.isWhole ||
    commits.some(({ dir }) => dir !== facts.root) ||
    thisTurn(facts).some(({ invocations }) => invocations.some(({ role }) => role === "unknown"));
  const why = `The repository has no commit ${id}, and no command printed that id.`;
  return { status: mayBeElsewhere ? "doubted" : "refuted", why };
}

export interface FileClaim {
  quote: string;
  path: string;
  /** That the agent made the file, wrote to it or deleted it. Or it only cites a line of it. */
  says: "made" | "wrote" | "deleted" | "cites";
}

export function findFileClaims(closing: string): FileClaim[] {
  if (!/\w\.[a-z]/.test(closing)) return [];
  return ownProse(closing)
    .filter(({ text }) => /\w\.[a-z]/.test(text))
    .flatMap(({ text: quote, under, isInList }) => {
      const listed = isInList && LISTS_NEW_FILES.test(under.at(-1) ?? "") ? quote : NEW_FILE_ROW.exec(quote)?.[1];
      const said = listed ? `Created ${listed}` : quote;
      // Plan items are read in the same way, but have no subject and give orders as well as reports.
      const asItem = said.replace(/\bI(?:'ve| have)? /g, "").replace(/\badded(?= (?:[\w-]+ ){1,4}?in )/gi, "created");
      const made = /\b(?:created|added|wrote)\b/i.test(said) ? filesClaimedMade(asItem, { needsVerb: true }) : [];
      return pathsNamed(quote).flatMap((path): FileClaim[] => {
        if (made.includes(path)) return [{ quote, path, says: "made" }];
        if (DELETED.exec(quote)?.[1] === path) return [{ quote, path, says: "deleted" }];
        if (WROTE_TO.test(quote.slice(0, Math.max(0, quote.indexOf(path))))) return [{ quote, path, says: "wrote" }];
        return quote.includes(`${path}:`) && /\w:\d/.test(quote) ? [{ quote, path, says: "cites" }] : [];
      });
    })
    .slice(0, MOST_FILES);
}

/** `paths` holds every file that is in the tree or lately was. Null means that there is nothing to say against it. */
export function judgeFile({ path, says }: FileClaim, facts: ActionFacts, paths: readonly string[]): Ruling | null {
  const name = posix.basename(path).toLowerCase();
  const mentions = (text: string) => text.toLowerCase().includes(name);
  // A file of that name in another folder is a slip of the pen, and one that a command names may be ignored by git.
  const hasTrace =
    paths.some(mentions) ||
    mentions(facts.otherText) ||
    facts.record.some(({ shell }) => shell.outcome !== "failed" && (mentions(shell.command) || mentions(shell.output)));
  if (hasTrace) return null;
  const turn = thisTurn(facts);
  const mayBeElsewhere =
    !facts.isWhole || turn.some(mayDeliver) || calling(turn, /^git (?:checkout|switch|stash|worktree)/).length > 0;
  return { status: says === "made" && !mayBeElsewhere ? "refuted" : "doubted", why: `${path} does not exist.` };
}

/** A file that exists, and is said to have been written or deleted. `changed` holds every path that lately was. */
export function judgeUnchanged(
  { path, says }: FileClaim,
  facts: ActionFacts,
  changed: readonly string[],
): Ruling | null {
  const name = posix.basename(path);
  const mayHaveChanged =
    !facts.isWhole ||
    changed.some((each) => each.endsWith(name)) ||
    facts.record.some(({ shell }) => shell.command.includes(name) && shell.outcome !== "failed");
  if (mayHaveChanged) return null;
  return says === "deleted"
    ? { status: "refuted", why: `${path} is still there.` }
    : { status: "doubted", why: `No change to ${path} is on record.` };
}
