import type { Settings } from "../base/settings/table.ts";
import type { Failure } from "./ask.ts";

export interface Connection {
  /** The key of `settings.reviewer`, and never another reviewer's. */
  key: string | null;
  settings: Settings;
}

export interface Request {
  model: string;
  instructions: string;
  prompt: string;
  schema: object;
}

export interface Generated {
  text: string;
  /** Why the answer is not whole, in the service's own word. Null when it is whole. */
  cutOff: string | null;
  tokensIn: number;
  tokensOut: number;
}

export interface SortedError extends Failure {
  /** Present when another attempt could succeed. `afterMs` is the wait that the server asked for, if any. */
  retry?: { afterMs: number | null };
  /** The limits on calls that the server named. */
  limits?: { perMinute?: number; perDay?: number };
}

/** One way of reaching a model. Neither function throws. */
export interface Backend {
  /** One attempt. Retries and the deadline are the caller's. */
  generate(connection: Connection, request: Request, signal: AbortSignal): Promise<Generated | SortedError>;
  listModels(connection: Connection, signal: AbortSignal): Promise<string[] | SortedError>;
}

const TITLES = {
  gemini: "Gemini",
  vertex: "Vertex AI",
  openai: "The model server",
  claude: "Claude Code",
  none: "No reviewer",
  unknown: "No reviewer",
};

/** The reviewer's name, as it stands at the start of a sentence. */
export const titleOf = ({ settings }: Pick<Connection, "settings">): string => TITLES[settings.reviewer];

/** Set for the client that the `claude` reviewer starts. A hook that sees it ends at once. */
export const INSIDE_REVIEWER = "OVERSEER_INSIDE_REVIEWER";
