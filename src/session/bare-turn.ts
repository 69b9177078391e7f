import { unavailable } from "../base/errors/known.ts";
import { QUESTION_TOOL } from "../hosts/claude-code/tools.ts";
import type { Circumstances, Turn } from "../review/turn.ts";

export const PLAIN_CIRCUMSTANCES: Circumstances = {
  questionTool: QUESTION_TOOL,
  isAttended: false,
  isPlanMode: false,
  isWaiting: false,
  context: null,
};

const NOT_READ = unavailable("That was not looked at.");

/** A turn of which nothing is known but what is given. */
export const bareTurn = (given: Pick<Turn, "occasion" | "root" | "startedAt" | "settings"> & Partial<Turn>): Turn => ({
  ownerWords: [],
  closing: "",
  unjudgedClosing: "",
  commands: NOT_READ,
  edits: [],
  earlierEdits: async () => [],
  tree: NOT_READ,
  plans: NOT_READ,
  rulebook: NOT_READ,
  loosened: [],
  verified: [],
  escalated: [],
  blockedFor: [],
  loss: null,
  past: NOT_READ,
  blocks: null,
  circumstances: PLAIN_CIRCUMSTANCES,
  ...given,
});
