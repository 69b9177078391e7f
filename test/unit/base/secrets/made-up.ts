const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
export const HEX = "0123456789abcdef";
export const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
export const BASE64 = `${ALPHANUMERIC}+/`;

/** Random-looking text that is the same on every run, so that no secret stands in the repository. */
export function madeUp(length: number, seed = 0, alphabet = ALPHANUMERIC) {
  return Array.from({ length }, (_, at) => alphabet[Bun.hash.xxHash32(`${seed}:${at}`) % alphabet.length]).join("");
}
