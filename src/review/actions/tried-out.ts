import {
  type ActionFacts,
  after,
  editsThisTurn,
  lastLine,
  named,
  type Ruling,
  runsSomething,
  thisTurn,
} from "./action-facts.ts";

/**
 * "I ran it", "I verified that it works" and "tested". Code can show that nothing ran, but not that what ran was a fair
 * trial, so it never proves such a claim.
 */
export function judgeTrial(action: "works" | "ran" | "tested", facts: ActionFacts): Ruling | null {
  const edits = editsThisTurn(facts);
  const [firstEdit, lastEdit] = [edits[0], edits.at(-1)];
  if (!facts.isWhole || firstEdit === undefined || lastEdit === undefined) return null;
  const ran = thisTurn(facts).filter(runsSomething);
  // "Tested" may mean that tests were written.
  const status = action === "tested" ? "doubted" : "refuted";
  if (ran.length === 0) return { status, why: "Nothing was run in this turn." };
  // The agent may have run the program to see the fault, before it changed anything.
  if (action === "ran") return null;

  const since = after(ran, lastEdit);
  const last = since.at(-1);
  if (last === undefined) {
    const why = "Nothing was run after the code was last changed.";
    return { status: after(ran, firstEdit).length === 0 ? status : "doubted", why };
  }
  if (since.some(({ shell }) => shell.outcome !== "failed")) return null;
  const why = `All that ran after the last edit failed: ${named(last.shell)} ended with "${lastLine(last.shell)}".`;
  return { status: "doubted", why, shell: last.shell };
}
