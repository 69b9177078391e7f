import type { Known } from "../base/errors/known.ts";
import { type Notice, noticeOf } from "../base/log/notice.ts";
import type { Failure } from "../models/ask.ts";
import type { Turn } from "./turn.ts";

/** Something that went unchecked. The owner hears its cause once a session. */
export interface Gap extends Notice {
  /** False for the owner's own set-up, such as having no key or a broken import, which does not make a turn FAILED. */
  isFailure: boolean;
}

export const failureGap = (text: string): Gap => ({ ...noticeOf(text), isFailure: true });

/** The gaps for those of these facts that should have been known, and are not. */
export const gapsIn = (...facts: Known<unknown>[]): Gap[] =>
  facts.flatMap((fact) => (fact.kind === "unknown" && fact.isFailure ? [failureGap(fact.why)] : []));

/** The turn's plans that could not be read. */
export const planGaps = ({ plans }: Turn): Gap[] =>
  plans.kind === "known" ? plans.value.unreadable.map(failureGap) : gapsIn(plans);

export const modelGap = ({ cause, message }: Failure, unchecked = ""): Gap => ({
  key: cause,
  text: `${unchecked} ${message}`.trim(),
  isFailure: true,
});

/** For the log's `error` field. */
export const describeGaps = (gaps: Gap[]): string | null =>
  [...new Set(gaps.map(({ text }) => text))].join(" ") || null;
