import * as z from "zod/mini";
import { digest } from "../text/digest.ts";
import { BADGES } from "./record.ts";

const text = z.catch(z.string(), "");

const groundSchema = z.object({
  /** The same for the same fault in any turn. A dismissal lists these. */
  key: z.string(),
  /** The kind of the claim or of the issue. */
  kind: text,
  /** The claim, the line of code or the plan item. */
  quote: text,
  /** Why it is a fault. */
  proof: text,
  isTick: z.catch(z.boolean(), false),
  /** The name of the plan that holds the tick, or the hash of the rule. */
  source: text,
  /** The files that it concerns, each with a digest of what it held. */
  files: z.catch(z.record(z.string(), z.string()), {}),
  /** Text in those files that shows the fault. Empty if there is none. */
  offending: text,
});

/** One fault. A finding has several when, say, two ticks are false, and each is mended by itself. */
export type Ground = z.output<typeof groundSchema>;

export const openFindingSchema = z.object({
  id: z.string(),
  check: text,
  badge: z.catch(z.enum(BADGES), "DEVIATED"),
  summary: text,
  grounds: z.catch(z.array(groundSchema), []),
  /** When it was left standing, in epoch milliseconds. */
  time: z.catch(z.number(), 0),
  /** The working tree, and the branch that was checked out there. */
  repo: text,
  branch: text,
  /** The session that left it, then those that repeated it or took over after `/clear`. */
  sessions: z.catch(z.array(z.string()), []),
});

/** A finding that still stood when its Stop was let through. */
export type OpenFinding = z.output<typeof openFindingSchema>;

const ID_CHARS = 6;

/** Short enough to type. */
export const findingId = (repo: string, check: string, keys: readonly string[]): string =>
  digest(repo, check, ...keys.toSorted()).slice(0, ID_CHARS);
