/** The names of the files that overseer keeps in a repository. */
export const MARKER_FILE = ".overseer-on";
export const EXEMPT_FILE = ".overseer-exempt";
export const REVIEW_LOG_FILE = ".overseer-reviews.jsonl";
export const HANDOVER_FILE = "handover.md";
