import type { HooksStatus } from "../../../hosts/claude-code/install/hooks-status.ts";
import type { Setup } from "../setup.ts";
import { BOLD, type Line, paragraph, span } from "./line.ts";

interface Requirement {
  passes: boolean;
  says: string;
  /** The flag that mends it. */
  run?: string;
}

/** Why there are no entries, and what to run. */
export function readinessLines(setup: Setup, width: number): Line[] {
  const { root, armed, hooks, command } = setup;
  const requirements: Requirement[] = [
    hooksRequirement(hooks),
    ...hooks.warnings.map((says) => ({ passes: false, says })),
    reviewerRequirement(setup),
    armed
      ? { passes: true, says: `${root} is armed.` }
      : { passes: false, says: `${root} is not armed, so nothing in it is reviewed.`, run: "--enable" },
  ];
  const outlook = requirements.every(({ passes }) => passes)
    ? "All is ready. The first entry appears when Claude Code next ends a turn."
    : "This screen notices each step as you take it.";
  return [
    [],
    [span("No entries yet.", BOLD)],
    [],
    ...requirements.flatMap(({ passes, says, run }) => [
      ...paragraph(says, width, { lead: [passes ? span("✓ ", { tone: "good" }) : span("✗ ", { tone: "bad" })] }),
      ...paragraph(run ? `${command} ${run}` : "", width, { tone: "info", bold: true, lead: [span("  Run: ")] }),
    ]),
    [],
    ...paragraph(`${outlook} For a review right now, run ${command} --once.`, width),
  ];
}

/** For the top bar: old entries must not suggest that new work is being checked when it is not. */
export function setupWarning({ armed, hasKey, reviewerFault, hooks }: Setup, all: boolean): string {
  if (!hooksRequirement(hooks).passes) return "hooks not set up";
  if (hooks.switchedOff) return "hooks switched off";
  if (!armed && !all) return "not armed";
  if (reviewerFault) return "reviewer not set up";
  return hasKey || hooks.kind === "plugin" ? "" : "no key";
}

function reviewerRequirement({ hasKey, reviewerFault, hooks }: Setup): Requirement {
  if (reviewerFault) return { passes: false, says: reviewerFault };
  if (hasKey) return { passes: true, says: "The reviewer is set up." };
  if (hooks.kind === "plugin")
    return {
      passes: true,
      says: "The plugin's key cannot be seen from here. /overseer:status shows whether it is set.",
    };
  const says = "There is no Gemini key here, so only the checks that need no model can run.";
  return { passes: false, says, run: "--set-key" };
}

function hooksRequirement(hooks: HooksStatus): Requirement {
  const failing = (says: string) => ({ passes: false, says, run: "--install-hooks" });
  switch (hooks.kind) {
    case "installed":
      return { passes: true, says: "The hooks are installed." };
    case "plugin":
      return { passes: true, says: "The plugin carries the hooks." };
    case "elsewhere":
      return hooks.exists
        ? { passes: true, says: `The hooks start another copy of overseer, ${hooks.command}.` }
        : failing(`The hooks start ${hooks.command}, which is gone.`);
    case "partial":
      return failing(`The hooks for ${hooks.missing.join(", ")} are not installed.`);
    case "missing":
      return failing("The hooks are not installed, so Claude Code never calls overseer.");
    case "unreadable":
      return { passes: false, says: `Whether the hooks are installed is unknown: ${hooks.reason}` };
  }
}
