/** A pattern that matches wherever one of these does. Their flags are not kept. */
export const anyOf = (...patterns: (string | RegExp)[]): RegExp =>
  new RegExp(patterns.map((pattern) => (typeof pattern === "string" ? pattern : pattern.source)).join("|"));
