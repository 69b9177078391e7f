const MB = 1024 * 1024;

export const PAYLOAD_BYTES = 64 * MB;
/** Plans, rule files, settings and other files that people write. */
export const DOCUMENT_BYTES = 5 * MB;
/** A larger file is listed but not diffed. */
export const DIFFED_FILE_BYTES = 2 * MB;
export const CHANGED_PATHS = 20_000;

export const megabytes = (bytes: number): string => `${bytes / MB} MB`;
