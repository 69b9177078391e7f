/** What the rest of a turn takes from claims whose own wording is plain. */

import { claimWords } from "./claim-words.ts";
import { findAdmission } from "./find-admission.ts";
import { anyWord, plainWords } from "./plain-words.ts";
import type { RunClaim } from "./run-claim.ts";
import { kindsMentioned } from "./tokens.ts";

const REQUEST_CHARS = 2000;
const ASKS_FOR_AN_ACCOUNT =
  /(?:^|[.!?\n,] *)(?:why|what|where|how|explain|summari[sz]e|recap|propose|(?:\w+ a )?plan)\b/i;
const ASKS_FOR_ACTION = /(?:^|[.!?\n,] *|\band )(?:run|commit|push)\b/i;
const RETELLS = /\b(?:last week|previous session|according to|going by)\b|^#+ (?:plan|approach|phase 1)\b/im;
const IS_UNIVERSAL = anyWord("all|every|everything|full");

/**
 * A turn that changed no code, and explains, plans or retells, reports no run of its own. Its plain claims can only be told
 * to the owner, and its loose ones are dropped.
 */
export function softenRecap(claims: RunClaim[], message: string, request: string): RunClaim[] {
  const asked = request.slice(-REQUEST_CHARS);
  const isRecap = (ASKS_FOR_AN_ACCOUNT.test(asked) || RETELLS.test(message)) && !ASKS_FOR_ACTION.test(asked);
  return isRecap ? claims.filter(({ isFirm }) => isFirm).map((claim) => ({ ...claim, isFirm: false })) : claims;
}

/**
 * Beside an admission a claim cannot block, unless the admission is plainly about something else: it names only
 * other kinds of run, or it names none and the claim is of "all". An admission that only the model could read, in
 * another language for one, is never taken to be about something else.
 */
export function honourAdmission(claim: RunClaim, admission: string | null): RunClaim {
  if (admission === null) return claim;
  const kinds: string[] = kindsMentioned(claimWords(admission));
  const isElsewhere = kinds.length > 0 ? !kinds.includes(claim.kind) : IS_UNIVERSAL.test(plainWords(claim.quote));
  return isElsewhere && findAdmission(admission) !== null ? claim : { ...claim, isFirm: false };
}
