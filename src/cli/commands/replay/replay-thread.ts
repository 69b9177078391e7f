import { type ReplayJob, replayTranscript } from "./replay-transcript.ts";

declare const self: Worker;

// The executable starts each thread slow to compile its code, which suits only a hook.
Bun.unsafe.setJITPolicy(4);
self.onmessage = async ({ data }: MessageEvent<ReplayJob>) => self.postMessage(await replayTranscript(data));
