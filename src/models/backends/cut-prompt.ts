/** A word with the mark before it, a few digits, or a run of marks. Tokenizers make at least one token of each. */
const PIECE = /[^\n\p{L}\p{N}]?[\p{L}\p{M}]+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu;
const LEAST_TOKENS_A_PIECE = 0.85;
/** Code and prose come to between three and five characters a token. */
const MOST_CHARS_A_TOKEN = 5;

/**
 * Whether a server read much less than it was sent. Ollama cuts a prompt that does not fit, and only its count of tokens
 * shows it. A server that gives no count is believed.
 */
export function wasCutShort(sent: string, tokensRead: number): boolean {
  if (tokensRead === 0 || tokensRead * MOST_CHARS_A_TOKEN >= sent.length) return false;
  return tokensRead < (sent.match(PIECE)?.length ?? 0) * LEAST_TOKENS_A_PIECE;
}

/** A prompt that was cut to the size of the context has a round count, as one whole prompt in 500 has too. */
export const mayBeContextSize = (tokensRead: number): boolean =>
  tokensRead > 0 && (tokensRead % 1000 === 0 || tokensRead % 1024 === 0);
