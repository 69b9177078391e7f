import { digest } from "../base/text/digest.ts";

/** Stands for a line in the record of who wrote it, so that its text need not be stored. */
export const lineKey = (text: string): string => digest(text.trim()).slice(0, 8);
