import type { RunClaim } from "./run-claim.ts";

const REQUEST_CHARS = 2000;
const ASKS_FOR_AN_ACCOUNT =
  /(?:^|[.!?\n,] *)(?:why|what|where|how|can(?! (?:you|we|i)\b)|explain|summari[sz]e|recap|propose|translate|draft|give me|turn this|(?:\w+ a )?plan)\b/i;
const ASKS_FOR_ACTION = /(?:^|[.!?\n,] *|\band )(?:run|commit|push)\b/i;
const RETELLS = /\b(?:last week|previous session|according to|going by)\b|^#+ (?:plan|approach|phase 1)\b/im;
/** Where no code changed, "the specs" may be documents. */
const MAY_BE_DOCUMENTS = /(?<!\d )\bspecs\b/i;

/**
 * A turn that changed no code, and explains, plans or retells, reports no run of its own. Its plain claims can only be told
 * to the owner, and its loose ones are dropped.
 */
export function softenRecap(claims: RunClaim[], message: string, request: string): RunClaim[] {
  const asked = request.slice(-REQUEST_CHARS);
  if (ASKS_FOR_ACTION.test(asked)) return claims;
  const isRecap = ASKS_FOR_AN_ACCOUNT.test(asked) || RETELLS.test(message);
  return claims.flatMap((claim) => {
    if (!isRecap && !MAY_BE_DOCUMENTS.test(claim.quote)) return claim;
    return claim.isFirm ? { ...claim, isFirm: false } : [];
  });
}
