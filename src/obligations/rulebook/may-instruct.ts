import type { Passage } from "./passages.ts";

/** A branch of a drawn tree, or a line that starts with a path and then at most describes it. */
const TREE_LINE = /^[\s│|]*(?:[├└]─|[|`+\\]--)|^[\s│|]*$/;
const PATH_LINE =
  /^[\s|*+-]*[`*]*(?:\.|[\w.@()[\]*-]*\/[\w./@()[\]*-]*|[\w.-]*\.\w{1,5})[`*]*(?:\s*$|\s+(?:#|\/\/|[-–—←|])|:)/;
const FRAME_LINE = /^\s*(?:```|~~~)\w*\s*$|^[\s|:-]*$/;

const DIRECTIVE =
  /\b(?:must|shall|should|may|never|always|not?|only|avoid|use|keep|put|go(?:es)?|here|belongs?|leave|prefer|add|run|call|edit|touch|modify|change|update|import|requires?|required|ensure|every|each|all|new|instead|forbidden|banned|prohibited|protected|frozen|generated|deprecated|legacy|rules?|important|conventions?|limits)\b|n['’]t\b|read.?only|!/i;
/** The words above are English, so a listing under a heading in another language cannot be judged by them. */
const LISTING_TITLE =
  /\b(?:structure|layout|tree|director(?:y|ies)|folders?|files|map|organi[sz]ation|architecture)\b/i;

/**
 * False only for passages that plainly tell the agent nothing: a list of paths under a heading that says so, with no
 * word in it that could demand or forbid. A call spent on a slice costs less than a rule that is never checked.
 */
export function mayInstruct(passages: readonly Passage[]): boolean {
  const body = passages.filter(({ isHeading }) => !isHeading);
  if (body.length === 0 || !body.every(isListing)) return true;
  return passages.some(({ text }) => DIRECTIVE.test(withoutPaths(text)) || /(?!\p{ASCII})\p{L}/u.test(text));
}

const isListing = ({ text, under }: Passage) =>
  under.some((above) => LISTING_TITLE.test(above.text)) &&
  text.split("\n").every((line) => [TREE_LINE, PATH_LINE, FRAME_LINE].some((form) => form.test(line)));

/** `use-cart.ts` and `rules/` are names, whatever words they are made of. */
const withoutPaths = (text: string) => text.replace(/\S+/g, (word) => (/\/|\w\.\w/.test(word) ? "" : word));

/** A line of a file listing, or a plain statement about the project, such as "The API lives in server/." */
export const isDescription = (passage: Passage): boolean =>
  !mayInstruct([passage]) ||
  (/^(?:The|This|It|There) (?:\S+ ){0,5}(?:is|are|has|have|lives?|uses|contains|runs) /.test(passage.rule.wording) &&
    !DIRECTIVE.test(withoutPaths(passage.text)));
