import { readSession, type Session } from "./state.ts";
import { type Terms, termsOfTurn } from "./terms.ts";
import { cancelPause, readTurnStart, type TurnStart } from "./turn-start.ts";
import type { Site } from "./workspace.ts";

export interface Turn {
  /** The session's id. */
  id: string;
  session: Session;
  start: TurnStart | null;
  terms: Terms;
}

/** The turn that the agent is working in. That it is working ends a pause. */
export function turnInProgress(site: Site, id: string): Turn {
  const session = readSession(site.store, id);
  const start = readTurnStart(site, id, session);
  cancelPause(site, id, start);
  return { id, session, start, terms: termsOfTurn(site, session, start) };
}
