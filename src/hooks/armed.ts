import { readSession, type Session } from "../turn/session.ts";
import { openSite, type Site } from "../turn/site.ts";
import { type Terms, termsOfTurn } from "../turn/terms.ts";
import { cancelPause, readTurnStart, type TurnStart } from "../turn/turn-start.ts";
import type { Hook } from "./hook.ts";

export const siteOf = ({ payload, project, env, configuration, store }: Hook): Site =>
  openSite({ root: project.root, cwd: payload.cwd, env, configuration, store });

export interface Turn {
  id: string;
  session: Session;
  start: TurnStart | null;
  terms: Terms;
}

/** The turn that the agent is working in. */
export function turnOf(site: Site, { payload }: Hook): Turn {
  const id = payload.session_id;
  const session = readSession(site.store, id);
  const start = readTurnStart(site, id, session);
  cancelPause(site, id, start);
  return { id, session, start, terms: termsOfTurn(site, session, start) };
}
