import { clip } from "../../base/text/clip.ts";
import { flatten } from "../../base/text/quotes.ts";
import type { Run } from "../../evidence/commands/runs.ts";

const COMMAND_CHARS = 160;
const OUTPUT_CHARS = 300;

export const named = ({ shell }: Pick<Run, "shell">): string => `\`${clip(flatten(shell.command), COMMAND_CHARS)}\``;
export const showing = ({ shown }: Run): string => (shown === "" ? "" : ` (${clip(shown, OUTPUT_CHARS)})`);
