import { isOutsideClaude } from "../session/arming/owner-actions.ts";
import type { Invocation } from "./commands/invocation.ts";
import type { ReviewerChoice } from "./commands/set-reviewer.ts";

export interface Modifiers {
  /** The word after the command, for one that takes a value. */
  value: string;
  /** The words that follow a command which takes a list. */
  values: string[];
  json: boolean;
  dryRun: boolean;
  all: boolean;
  /** As typed, for `parseSince`. */
  since: string | undefined;
  session: string | undefined;
  base: string | undefined;
  intervalSeconds: number;
  choice: ReviewerChoice;
}

interface Action {
  describe: string;
  takesList?: boolean;
  takesValue?: boolean;
  /** Resolves to the exit code, where that is not simply 0. Each loads its own code, so none pays for another's. */
  run(invocation: Invocation, modifiers: Modifiers): Promise<unknown>;
}

/** The flags that each name a thing to do, in the order of `--help`. */
const actions = {
  "install-hooks": {
    describe: "Register the hooks and slash commands with Claude Code",
    run: async (invocation) => (await import("./commands/install-hooks.ts")).installHooks(invocation),
  },
  "uninstall-hooks": {
    describe: "Take them out again",
    run: async (invocation) => (await import("./commands/install-hooks.ts")).uninstallHooks(invocation),
  },
  "set-reviewer": {
    describe: "NAME: choose the model that reviews: gemini, vertex, openai, claude or none",
    takesValue: true,
    run: async (invocation, { choice }) => (await import("./commands/set-reviewer.ts")).setReviewer(invocation, choice),
  },
  "set-key": {
    describe: "Store the reviewer's API key, typed unseen or piped in",
    run: async (invocation) => (await import("./commands/set-key.ts")).setKey(invocation),
  },
  enable: {
    describe: "Arm this repository, so that its turns are reviewed",
    run: async (invocation) => (await import("./commands/arm.ts")).arm(invocation),
  },
  disable: {
    describe: "Disarm it",
    run: async (invocation) =>
      (await import("./commands/arm.ts")).disarm(invocation, { byOwner: isOutsideClaude(invocation.env) }),
  },
  once: {
    describe: "Review this repository now. Exit 0 clean, 1 flagged, 2 could not review",
    run: async (invocation, modifiers) => (await import("./commands/once.ts")).once(invocation, modifiers),
  },
  "set-verify": {
    describe:
      "[COMMAND...]: run these after each turn that changes source here, such as 'npm test'. Give none to clear them",
    takesList: true,
    run: async (invocation, modifiers) => (await import("./commands/set-verify.ts")).setVerify(invocation, modifiers),
  },
  replay: {
    describe: "[PATH...]: show what overseer would have said of past sessions. With no path, it reads this project's",
    takesList: true,
    run: async (invocation, modifiers) => (await import("./commands/replay/replay.ts")).replay(invocation, modifiers),
  },
  report: {
    describe:
      "Print what is proven, what is false and what needs you. Exit 0 all is well, 1 a finding is open or a run is failing, 2 not known",
    run: async (invocation, modifiers) =>
      (await import("./commands/report/print-report.ts")).printReport(invocation, modifiers),
  },
  dismiss: {
    describe: "ID: dismiss a finding, so that it is not raised again. --report shows the ids",
    takesValue: true,
    run: async (invocation, { value }) =>
      (await import("./commands/dismiss.ts")).dismiss(invocation, {
        id: value,
        byOwner: isOutsideClaude(invocation.env),
      }),
  },
  undismiss: {
    describe: "ID: take a dismissal back",
    takesValue: true,
    run: async (invocation, { value }) =>
      (await import("./commands/dismiss.ts")).undismiss(invocation, {
        id: value,
        byOwner: isOutsideClaude(invocation.env),
      }),
  },
  demo: {
    describe: "Review a made-up false claim in a throwaway repository",
    run: async (invocation) => (await import("./commands/demo.ts")).demo(invocation),
  },
  watch: {
    describe: "Follow the reviews as they arrive",
    run: async ({ cwd, env }, { all, intervalSeconds }) =>
      (await import("./watcher/watch.ts")).watch({ cwd, env, all, intervalSeconds }),
  },
  config: {
    describe: "Say whether overseer works here and what to mend, and show every setting",
    run: async (invocation) => (await import("./commands/show-config.ts")).showConfig(invocation),
  },
  "init-config": {
    describe: "Write a config.json that explains every setting",
    run: async (invocation) => (await import("./commands/init-config.ts")).initConfig(invocation),
  },
  "list-models": {
    describe: "List the models that the reviewer can use",
    run: async (invocation) => (await import("./commands/show-models.ts")).showModels(invocation),
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof actions;
export const ACTIONS: Record<ActionName, Action> = actions;
