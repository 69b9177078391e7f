const MB = 1024 * 1024;

export const PAYLOAD_BYTES = 64 * MB;
/** Plans, rule files, settings and other files that people write. */
export const DOCUMENT_BYTES = 5 * MB;
/** A larger file is listed but not diffed. */
export const DIFFED_FILE_BYTES = 2 * MB;
/** Of a plan, a rule file or a file that is diffed. Short lines cost far more than their bytes. */
const MOST_LINES = 100_000;
/** Of one message by the agent or the client. A longer one loses its middle before it is masked or searched. */
export const MESSAGE_CHARS = 200_000;
export const CHANGED_PATHS = 20_000;

export const megabytes = (bytes: number): string => `${bytes / MB} MB`;

export const hasTooManyLines = (text: string): boolean =>
  text.length > MOST_LINES && text.split("\n", MOST_LINES + 2).length > MOST_LINES + 1;

export const OVER_MOST_LINES = "is over the limit of 100,000 lines";

/** Some file systems keep times in steps of two seconds. */
export const COARSEST_CLOCK_MS = 2000;
