import { CannotCheck, reasonOf } from "../base/errors/cannot-check.ts";
import { type Known, known, unknown } from "../base/errors/known.ts";

/** A part of the repository that cannot be read is unknown, and costs only the checks that need it. */
export const attempt = <T>(reading: Promise<T>): Promise<Known<T>> =>
  reading.then(known, (error) =>
    unknown(error instanceof CannotCheck ? error.message : `The repository could not be read: ${reasonOf(error)}`),
  );
