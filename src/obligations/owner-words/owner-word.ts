import { isAssent } from "./assent.ts";

/** One prompt of the owner's, or one answer to a question. */
export interface OwnerWord {
  text: string;
  /** Epoch milliseconds. */
  time: number;
  /** The agent's question or proposal that it answers. That is context, and the owner's only if they said yes to it. */
  inReplyTo: string | null;
  /** The rest of the request: the files that the prompt names, and the body of a slash command. */
  attached?: Attachment[] | undefined;
}

/** `text` is null for one that could not be read, and `why` then says why. */
export interface Attachment {
  name: string;
  text: string | null;
  why?: string | undefined;
}

/** The same as text, for a model to read. */
export interface OwnerWords {
  earlier: string[];
  thisTurn: string[];
}

export const inContext = ({ text, inReplyTo }: OwnerWord): string =>
  inReplyTo ? `Asked "${inReplyTo}", the owner answered: ${text}` : text;

/** What the owner typed or agreed to. Only this can excuse the agent. */
export const ownText = ({ text, inReplyTo }: OwnerWord): string =>
  inReplyTo && isAssent(text) ? `${inReplyTo}\n${text}` : text;

const attachedText = ({ attached = [] }: OwnerWord) =>
  attached.flatMap(({ name, text }) => (text === null ? [] : `[${name}, which is part of this request:]\n${text}`));

export const splitAtTurn = (words: readonly OwnerWord[], turnStartedAt: number, asText = inContext): OwnerWords => ({
  earlier: words.filter(({ time }) => time < turnStartedAt).map(asText),
  thisTurn: words.filter(({ time }) => time >= turnStartedAt).map(asText),
});

/** The owner's words with all that is attached to them. */
export interface WholeRequest extends OwnerWords {
  /** All that a quote of the owner may come from. */
  quotable: string[];
  /** A sentence for each part that could not be read. */
  unread: string[];
}

export function wholeRequest(words: readonly OwnerWord[], turnStartedAt: number): WholeRequest {
  const unread = words
    .flatMap(({ attached = [] }) => attached)
    .filter(({ text }) => text === null)
    .map(({ name, why }) => `The owner's request names ${name}, which could not be read (${why}).`);
  return {
    ...splitAtTurn(words, turnStartedAt, (word) => [inContext(word), ...attachedText(word)].join("\n\n")),
    quotable: words.flatMap((word) => [ownText(word), ...attachedText(word)]),
    unread: [...new Set(unread)],
  };
}
