/** Something for the owner, said once a session for each `key`. */
export interface Notice {
  key: string;
  text: string;
}

/** For a text that is the same each time that its cause is. */
export const noticeOf = (text: string): Notice => ({ key: text, text });
