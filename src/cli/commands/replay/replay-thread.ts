import { type ReplayJob, replayTranscript } from "./replay-transcript.ts";

declare const self: Worker;

self.onmessage = async ({ data }: MessageEvent<ReplayJob>) => self.postMessage(await replayTranscript(data));
