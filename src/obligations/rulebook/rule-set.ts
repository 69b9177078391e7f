import * as z from "zod/mini";

/** The files below `dir` (absolute) that match `globs`, or all of them when there are none. */
const scopeSchema = z.object({ dir: z.string(), globs: z.array(z.string()) });

const ruleFileSchema = z.object({
  /** Absolute, with links resolved. */
  path: z.string(),
  /** As the owner and the model see it: from the git root, or from `~`. */
  name: z.string(),
  origin: z.enum(["managed", "user", "project"]),
  /** The whole file, masked, with LF line ends. */
  text: z.string(),
  /** Null for a file that applies everywhere. */
  scope: z.nullable(scopeSchema),
  /** Found only because a path below its directory was asked about. */
  nested: z.boolean(),
});

export const ruleSetSchema = z.object({
  /** Both absolute, with links resolved. */
  root: z.string(),
  launchDir: z.string(),
  /** In the order in which Claude Code loads them. */
  files: z.array(ruleFileSchema),
  /** Whether AGENTS.md stands in for CLAUDE.md here. */
  readsAgentsFiles: z.boolean(),
  /** The globs of `claudeMdExcludes`. */
  excludes: z.array(z.string()),
  /** Flaws in the owner's set-up, such as a broken import, each a sentence that names the file. */
  problems: z.array(z.string()),
  /** The same for files that hold rules and could not be read. */
  unreadable: z._default(z.array(z.string()), []),
});

export type Scope = z.output<typeof scopeSchema>;
export type RuleFile = z.output<typeof ruleFileSchema>;
export type RuleSet = z.output<typeof ruleSetSchema>;
