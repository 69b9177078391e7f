const SIGNALS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

export interface Lifetime {
  /** The exit code. It rejects with whatever was thrown and not caught. */
  ended: Promise<number>;
  end(code: number): void;
  every(milliseconds: number, work: () => void): void;
}

/** Turns each way of ending (a key, a signal, a closed pipe, a crash) into one promise, so one place can tidy up. */
export function startLifetime(): Lifetime {
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  const timers: Timer[] = [];
  const listeners: [event: string, listener: (error: unknown) => void][] = [
    ...Object.entries(SIGNALS).map(([name, number]): [string, () => void] => [name, () => resolve(128 + number)]),
    ["uncaughtException", reject],
    ["unhandledRejection", reject],
  ];
  for (const [event, listener] of listeners) process.on(event, listener);
  // The program that was reading the output has closed the pipe.
  process.stdout.on("error", () => resolve(0));
  return {
    ended: promise.finally(() => {
      for (const timer of timers) clearInterval(timer);
      for (const [event, listener] of listeners) process.off(event, listener);
    }),
    end: resolve,
    every: (milliseconds, work) => void timers.push(setInterval(work, milliseconds)),
  };
}
