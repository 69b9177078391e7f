import { findingId } from "./open-finding.ts";

/** A log line or a part of one. Any release or editor may have written it, so no field's type is taken on trust. */
export type Fields = Record<string, unknown>;

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
export const countOf = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);

const NONE: readonly never[] = [];
const isObject = (item: unknown): item is Fields => typeof item === "object" && item !== null;

export const objectsOf = (value: unknown): readonly Fields[] =>
  !Array.isArray(value) ? NONE : value.every(isObject) ? value : value.filter(isObject);

export const textsOf = (value: unknown): string[] => (Array.isArray(value) ? value.map(textOf).filter(Boolean) : []);

/** The first release logged no ids, so its findings get one from their words. */
export const idOf = (finding: Fields, repo: string): string =>
  textOf(finding.id) || findingId(repo, textOf(finding.check), [textOf(finding.summary)]);
