import { isObjectId } from "../objects/version.ts";
import { readFetchHead, readRef } from "../refs/refs.ts";
import type { Status } from "../worktree/status.ts";

type Readers = Pick<Status, "repository" | "objects" | "commits" | "head">;

/** Where git looks for a short name, in its order. */
const PLACES = ["refs/", "refs/tags/", "refs/heads/", "refs/remotes/"];
const NOT_A_REF_NAME = /^$|(?:^|\/)\.|\.\.|\/\/|^\/|\/$|@\{|[\s:?*[\\]/;
const STEP = /([~^])(\d*)/g;

/** The commit that a branch, a tag, an id or `HEAD` names, with any `~2` or `^2` after it. Null if there is none. */
export function resolveRevision(readers: Readers, revision: string): string | null {
  const [, name = "", steps = ""] = /^([^~^]*)([~^][\d~^]*)?$/.exec(revision) ?? [];
  let id = commitOf(readers, objectNamed(readers, name));
  for (const [, sign, digits] of steps.matchAll(STEP)) {
    const count = Number(digits || 1);
    if (id === null || count === 0) continue;
    const { commits } = readers;
    id = (sign === "^" ? commits.read(id).parents[count - 1] : commits.lineOf(id).drop(count).next().value?.id) ?? null;
  }
  return id;
}

function objectNamed({ repository, objects, head }: Readers, name: string): string | null {
  if (name === "HEAD" || name === "@") return head;
  if (name === "FETCH_HEAD") return readFetchHead(repository)[0] ?? null;
  if (NOT_A_REF_NAME.test(name)) return null;
  const own = /^[A-Z_]+_HEAD$/.test(name) ? repository.refs.readOwn(name) : null;
  if (own !== null && isObjectId(own)) return own;
  const refs = name.startsWith("refs/")
    ? [name]
    : [...PLACES.map((place) => place + name), `refs/remotes/${name}/HEAD`];
  for (const ref of refs) {
    const id = readRef(repository, ref);
    if (id !== null) return id;
  }
  const [only = null, another] = objects.idsStartingWith(name);
  return another ? null : only;
}

/** An annotated tag is an object of its own, which names the commit. */
function commitOf(readers: Readers, id: string | null): string | null {
  if (id === null) return null;
  const { type, content } = readers.objects.require(id);
  if (type === "tag") return commitOf(readers, /^object (\w+)/.exec(content.toString("latin1"))?.[1] ?? null);
  return type === "commit" ? id : null;
}
