/** One prompt of the owner's, or one answer to a question. */
export interface OwnerWord {
  text: string;
  /** Epoch milliseconds. */
  time: number;
  /** The agent's question or proposal that it answers. That is context, and not the owner's own words. */
  inReplyTo: string | null;
}

/** The same as text, for a model to read. */
export interface OwnerWords {
  earlier: string[];
  thisTurn: string[];
}

export const inContext = ({ text, inReplyTo }: OwnerWord): string =>
  inReplyTo ? `Asked "${inReplyTo}", the owner answered: ${text}` : text;

export const splitAtTurn = (words: readonly OwnerWord[], turnStartedAt: number): OwnerWords => ({
  earlier: words.filter(({ time }) => time < turnStartedAt).map(inContext),
  thisTurn: words.filter(({ time }) => time >= turnStartedAt).map(inContext),
});
