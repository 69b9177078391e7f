import * as z from "zod/mini";
import type { Store } from "../base/storage/store.ts";
import { NO_BLOCKS } from "../review/budgets.ts";

const sessionSchema = z.object({
  /** The latest turn. It is open until a Stop lets it end, so that a new prompt cannot launder unjudged work. */
  turn: z.nullable(z.object({ root: z.string(), marker: z.string(), startedAt: z.number(), isOpen: z.boolean() })),
  /** The agent edited after the Stop that ended the turn, as when another hook sends it back to work. */
  hasLateEdits: z.boolean(),
  /** The plan that this session last wrote to, whatever the shared pointer says. */
  planDir: z.nullable(z.string()),
  blocks: z.object({
    total: z.number(),
    sinceStop: z._default(z.number(), 0),
    atEdits: z._default(z.number(), 0),
    bySituation: z.record(z.string(), z.number()),
    lastStopBlocked: z.boolean(),
  }),
  /** What the last Stop left running. A shell is waited for only at the first Stop that lists it. */
  background: z.object({
    waitingFor: z.enum(["nothing", "shell", "subagent"]),
    listed: z.array(z.string()),
    wakeUps: z._default(z.array(z.string()), []),
  }),
  deniedQuestions: z.number(),
  /** Questions that overseer has had put to the owner. */
  escalated: z.array(z.string()),
  /** A correction in this turn told the agent to ask the owner, so no question is turned back. */
  toldToAsk: z.boolean(),
  /** This turn's ticks that were reviewed as they were written. */
  reviewedTicks: z.array(z.string()),
  /**
   * The masked closing message of a Stop that NO PLAN blocked before any other check ran. The next Stop judges its
   * claims.
   */
  uncheckedClosing: z.string(),
  /** The last Stop's findings, for the handover. */
  standing: z.array(z.string()),
  /** Keys of the notices that the owner has had. */
  told: z.array(z.string()),
  /** The last request for a handover: the context size then, and the plan files' digest until they change. */
  debrief: z.nullable(z.object({ tokens: z.number(), awaiting: z.nullable(z.string()) })),
});

/** What overseer remembers of one Claude Code session. */
export type Session = z.infer<typeof sessionSchema>;

export const NEW_SESSION: Session = {
  turn: null,
  hasLateEdits: false,
  planDir: null,
  blocks: NO_BLOCKS,
  background: { waitingFor: "nothing", listed: [], wakeUps: [] },
  deniedQuestions: 0,
  escalated: [],
  toldToAsk: false,
  reviewedTicks: [],
  uncheckedClosing: "",
  standing: [],
  told: [],
  debrief: null,
};

const sessions = (store: Store) => store.table("sessions", sessionSchema);

export const readSession = (store: Store, id: string): Session => sessions(store).get(id) ?? NEW_SESSION;

/** Changes a session under the store's lock, and returns it as it was before. */
export function updateSession(store: Store, id: string, change: (session: Session) => Partial<Session>): Session {
  let before = NEW_SESSION;
  sessions(store).update(id, (session = NEW_SESSION) => {
    before = session;
    return { ...session, ...change(session) };
  });
  return before;
}

export const hasUnjudgedWork = ({ turn, hasLateEdits }: Session): boolean => turn?.isOpen === true || hasLateEdits;
