import { countOf, type Fields, objectsOf } from "../../../base/log/loose-fields.ts";

/**
 * A log line that the report may quote. It is kept as text and parsed again if it is shown: holding on to every
 * parsed line of a long log costs the garbage collector more than the reading does.
 */
export interface Line {
  time: number;
  repo: string;
  text: string;
}

export const fieldsOf = ({ text }: Line): Fields => JSON.parse(text);

/** 0 where the line does not say. */
export const timeIn = ({ times }: Fields, name: string): number => countOf((times as Fields | undefined)?.[name]);

/** These send the agent on with its work, and find no fault with what it did. */
const PROMPTINGS = new Set<unknown>(["keep-going", "debrief"]);

const callsForAction = ({ check, blocks, carried }: Fields) =>
  !carried && (check === "escalation" || (blocks && !PROMPTINGS.has(check)));

/** The findings of a line that call for somebody to act, without those that it only carries over. */
export function faultsIn(fields: Fields): readonly Fields[] {
  const findings = objectsOf(fields.findings);
  return findings.every(callsForAction) ? findings : findings.filter(callsForAction);
}
