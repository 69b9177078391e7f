import { readSession, type Session } from "./state.ts";
import { type Terms, termsOfTurn } from "./terms.ts";
import { cancelPause, readTurnStart, type TurnStart } from "./turn-start.ts";
import type { Workspace } from "./workspace.ts";

/** What is remembered of the turn that a session is in. */
export interface TurnInProgress {
  /** The session's id. */
  id: string;
  session: Session;
  start: TurnStart | null;
  terms: Terms;
}

/** The turn that the agent is working in. That it is working ends a pause. */
export function turnInProgress(workspace: Workspace, id: string): TurnInProgress {
  const session = readSession(workspace.store, id);
  const start = readTurnStart(workspace, id, session);
  cancelPause(workspace, id, start);
  return { id, session, start, terms: termsOfTurn(workspace, session, start) };
}
