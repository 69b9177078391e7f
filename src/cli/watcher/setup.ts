import type { Env } from "../../base/settings/places.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import type { HooksStatus } from "../../hosts/claude-code/install/hooks-status.ts";
import { setupForHooks } from "../commands/check-setup.ts";

/** What decides whether entries can arrive at all. */
export interface Setup {
  root: string;
  armed: boolean;
  /** Also true for a reviewer that needs none. */
  hasKey: boolean;
  /** Why the chosen reviewer cannot be asked. */
  reviewerFault?: string;
  hooks: HooksStatus;
  /** How the owner runs this binary. */
  command: string;
}

export function readSetup(cwd: string, env: Env): Setup {
  const { project, hooks, lack } = setupForHooks({ cwd, env });
  return {
    root: project.root,
    armed: project.marker !== null,
    hasKey: lack?.cause !== "no-key",
    ...(lack?.cause === "not-set-up" && { reviewerFault: lack.message }),
    hooks,
    command: ownCommand(env),
  };
}
