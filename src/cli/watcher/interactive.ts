import { openStore } from "../../base/storage/store.ts";
import { openDismissing } from "./dismissing.ts";
import { excusedIn, openExcusals } from "./excusals.ts";
import { followLogs } from "./history/history.ts";
import { followFindings } from "./history/open-findings.ts";
import { startLifetime } from "./lifetime.ts";
import { readSetup } from "./setup.ts";
import { INITIAL_STATE, listed, selectedEntry } from "./state.ts";
import { openScreen } from "./terminal/screen.ts";
import { type Effect, type Input, update } from "./update.ts";
import { type Frame, render } from "./view/frame.ts";
import type { Watching } from "./watching.ts";

const CLOCK_MS = 1000;
/** The first frame is drawn from this much of the end of each log, so that a long history does not hold it up. */
const GLANCE_BYTES = 512 * 1024;

/** Joins the logs, the pure `update` and `render`, and the terminal. */
export async function showScreen({ scope, env, cacheDir, appearance, intervalMs }: Watching): Promise<number> {
  let { history, poll } = followLogs(scope, GLANCE_BYTES);
  const owner = openDismissing(scope.dataDir, env, openExcusals(openStore(cacheDir), env));
  const readFindings = followFindings(scope);
  let findings = readFindings();
  let setup = readSetup(scope.cwd, env);
  let state = INITIAL_STATE;
  let frame: Frame;
  let isOpen = true;
  poll();

  const lifetime = startLifetime();
  const screen = openScreen(appearance, { input: handle, resize: draw });

  function draw(): void {
    const excused = excusedIn(selectedEntry(state, listed(history, state))?.repo ?? "");
    frame = render({ history, findings, setup, all: scope.all, excused, now: Date.now(), ...screen.size() }, state);
    screen.draw(frame.lines);
  }

  function handle(input: Input): void {
    // Keys typed after the one that quits arrive in the same chunk.
    if (!isOpen) return;
    const step = update(state, input, listed(history, state), frame);
    state = step.state;
    if (step.effect) perform(step.effect);
    draw();
  }

  function perform(effect: Effect): void {
    switch (effect.kind) {
      case "excuse":
        state = { ...state, notice: owner.excuse(effect.repo, effect.hashes) };
        break;
      case "dismiss":
        state = { ...state, notice: owner.dismiss(effect.entry, effect.hashes) };
        findings = readFindings();
        break;
      case "undo":
        state = { ...state, notice: owner.undo() };
        findings = readFindings();
        break;
      case "redraw":
        screen.clear();
        break;
      case "suspend":
        screen.suspend();
        break;
      case "quit":
        isOpen = false;
        lifetime.end(0);
    }
  }

  function refresh(): void {
    if (poll().some((entry) => entry.isEscalation)) screen.ring();
    findings = readFindings();
    setup = readSetup(scope.cwd, env);
    draw();
  }

  try {
    draw();
    ({ history, poll } = followLogs(scope));
    poll();
    draw();
    lifetime.every(intervalMs, refresh);
    lifetime.every(CLOCK_MS, draw);
    return await lifetime.ended;
  } finally {
    screen.close();
  }
}
