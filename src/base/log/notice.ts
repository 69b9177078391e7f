/** Something for the owner, said once a session for each `key`. */
export interface Notice {
  key: string;
  text: string;
  /** Said in place of `text` when the owner has had that already. Without it, nothing is said again. */
  again?: string;
}

/** For a text that is the same each time that its cause is. */
export const noticeOf = (text: string): Notice => ({ key: text, text });
