import { orElse } from "../../../base/errors/cannot-check.ts";
import { startThread } from "../../../base/threads/start-thread.ts";
import { type Replayed, type ReplayJob, replayTranscript } from "./replay-transcript.ts";

/** Less than this is replayed sooner than a thread gets up to speed. */
const BYTES_PER_THREAD = 4 * 1024 * 1024;
/** The build defines it. */
declare const IS_BYTECODE: true | undefined;
/** A thread takes about 60 MB of memory. With bytecode each compiles the code anew, which doubles that and saves little time. */
const MOST_THREADS = typeof IS_BYTECODE === "undefined" ? 2 : 1;

export function threadsFor(bytes: number): number {
  const worthStarting = Math.min(MOST_THREADS, navigator.hardwareConcurrency, Math.floor(bytes / BYTES_PER_THREAD));
  return worthStarting > 1 ? worthStarting : 0;
}

/** Gives the results in the order of the jobs. A job that no thread brings to an end is done here instead. */
export async function* replayEach(jobs: ReplayJob[], threads: number): AsyncGenerator<Replayed> {
  const waiting = jobs.values();
  const taken = new Map<ReplayJob, Promise<Replayed | null>>();

  async function keepBusy(thread: Worker): Promise<void> {
    for (let next = waiting.next(); !next.done; next = waiting.next()) {
      const result = ask(thread, next.value);
      taken.set(next.value, result);
      if ((await result) === null) break;
    }
    thread.terminate();
  }
  for (let nth = 0; nth < threads; nth++) orElse(() => keepBusy(startThread("replay")), null);

  for (const job of jobs) {
    const result = await taken.get(job);
    taken.delete(job);
    yield result ?? (await replayTranscript(job));
  }
}

const ask = (thread: Worker, job: ReplayJob) =>
  new Promise<Replayed | null>((resolve) => {
    thread.onmessage = ({ data }) => resolve(data);
    thread.onerror = () => resolve(null);
    thread.postMessage(job);
  });
