import type { Store } from "../base/storage/store.ts";
import { updateSession } from "./state.ts";

const NOTICES_REMEMBERED = 200;

/** Something for the owner, said once a session for each `key`. */
export interface Notice {
  key: string;
  text: string;
}

/** For a text that is the same each time that its cause is. */
export const noticeOf = (text: string): Notice => ({ key: text, text });

/** The texts of those notices that the owner has not had yet. */
export function takeUntold(store: Store, id: string, notices: Notice[]): string[] {
  if (notices.length === 0) return [];
  const byKey = new Map(notices.map(({ key, text }) => [key, text]));
  const { told } = updateSession(store, id, (session) => ({
    told: [...new Set([...session.told, ...byKey.keys()])].slice(-NOTICES_REMEMBERED),
  }));
  return [...byKey].flatMap(([key, text]) => (told.includes(key) ? [] : [text]));
}
