const MOST_FILES = 6;
const SEARCHED_CHARS = 20_000;

const MENTION = /(?<![^\s(])@(?:"([^"\n]{1,300})"|([^\s"'`()#]{1,300}))/g;
/** A source file that a prompt names is what to work on. A document may say what to do. */
const DOCUMENT =
  /(?<![^\s"'`([])[^\s"'`()[\]@]{1,300}\.(?:mdx?|markdown|txt|rst|adoc|org|feature|ya?ml)(?![\w/-]|\.\w)/gi;

/** The files that may hold part of a request: any that it mentions with `@`, and the documents that it names. */
export function filesInRequest(prompt: string): { path: string; isMentioned: boolean }[] {
  const text = prompt.slice(0, SEARCHED_CHARS);
  const mentioned = [...text.matchAll(MENTION)].map(
    ([, quoted, bare = ""]) => quoted ?? bare.replace(/[.,;:!?]+$/, ""),
  );
  const named = (text.replace(MENTION, "").match(DOCUMENT) ?? []).filter((path) => !path.includes("://"));
  return [...new Set([...mentioned, ...named])]
    .slice(0, MOST_FILES)
    .map((path) => ({ path, isMentioned: mentioned.includes(path) }));
}
