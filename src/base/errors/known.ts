/** A fact, or why there is none. `why` is a sentence for the owner. */
export type Known<T> = { kind: "known"; value: T } | Unknown;

export interface Unknown {
  kind: "unknown";
  why: string;
  /** Something that should have worked did not. False where the fact was never to be had, as the tree in a replay. */
  isFailure: boolean;
}

export const known = <T>(value: T): Known<T> => ({ kind: "known", value });
export const unknown = (why: string): Unknown => ({ kind: "unknown", why, isFailure: true });
export const unavailable = (why: string): Unknown => ({ kind: "unknown", why, isFailure: false });

export const ifKnown = <T>(fact: Known<T>): T | null => (fact.kind === "known" ? fact.value : null);
