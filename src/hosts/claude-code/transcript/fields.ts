/**
 * Transcript lines are narrowed by hand and not with a schema, because a replay reads millions of them. A field of the
 * wrong type reads as absent.
 */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? (value as Fields) : NO_FIELDS;

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

/** The client writes content either as one string or as a list of blocks. */
export const contentText = (content: unknown): string =>
  Array.isArray(content) ? content.flatMap((block) => textOf(fieldsOf(block).text) || []).join("\n") : textOf(content);
