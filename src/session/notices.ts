import type { Notice } from "../base/log/notice.ts";
import type { Store } from "../base/storage/store.ts";
import { updateSession } from "./state.ts";

const NOTICES_REMEMBERED = 200;

/** The texts of those notices that the owner has not had yet. */
export function takeUntold(store: Store, id: string, notices: Notice[]): string[] {
  if (notices.length === 0) return [];
  const byKey = new Map(notices.map((notice) => [notice.key, notice]));
  const { told } = updateSession(store, id, (session) => ({
    told: [...new Set([...session.told, ...byKey.keys()])].slice(-NOTICES_REMEMBERED),
  }));
  return [...byKey.values()].flatMap(({ key, text }) => (told.includes(key) ? [] : text));
}
