import type { Failure } from "../models/ask.ts";
import type { Notice } from "../session/notices.ts";
import { noticeOf } from "../session/notices.ts";
import type { Audit } from "./rules/audit-rules.ts";

/** Something that went unchecked. The owner hears of it once a session. */
export interface Gap extends Notice {
  /** False for a flaw in the owner's own set-up, such as a broken import, which need not turn every verdict into FAILED. */
  isFailure: boolean;
}

export const uncheckedGap = (text: string): Gap => ({ ...noticeOf(text), isFailure: true });

export const gapOf = ({ cause, message }: Failure, unchecked = ""): Gap => ({
  key: cause,
  text: cause === "no-key" ? message : `${unchecked} ${message}`.trim(),
  isFailure: true,
});

export function auditGaps({ slices, unfinished, failure, problems }: Audit): Gap[] {
  const unchecked = `${unfinished} of the rulebook's ${slices} parts went unchecked.`;
  return [
    ...(failure ? [gapOf(failure, unchecked)] : unfinished > 0 ? [uncheckedGap(unchecked)] : []),
    ...problems.map((text) => ({ ...noticeOf(text), isFailure: text.includes("could not be read") })),
  ];
}

/** For the log's `error` field. */
export const describeGaps = (gaps: Gap[]): string | null =>
  [...new Set(gaps.map(({ text }) => text))].join(" ") || null;
