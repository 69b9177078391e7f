import { clipToLine } from "../../base/text/clip.ts";
import { firstFew } from "../../base/text/wording.ts";
import type { Check } from "../finding.ts";
import type { Loss } from "../turn.ts";

const COMMAND_CHARS = 120;

export const describeLoss = ({ command, paths }: Loss): string =>
  `Changes that were not committed before this turn are gone after \`${clipToLine(command, COMMAND_CHARS)}\`: ${firstFew(paths)}.`;

/** It never blocks: the owner may have asked for it, and an agent that guesses at the lost lines would do more harm. */
export const lostWork: Check = ({ loss }) =>
  loss
    ? [
        {
          badge: "YOUR MOVE",
          summary: describeLoss(loss),
          objection: null,
          items: [`Restore ${firstFew(loss.paths)}, if you still want those changes.`],
        },
      ]
    : [];
