import { posix } from "node:path";
import type { ProjectScripts } from "./project-scripts.ts";
import { type Output, readOutput } from "./runners/output.ts";
import { type Invocation, invocationsOf } from "./shell/invocations.ts";
import type { ShellCommand } from "./shell-command.ts";
import { revealRuns } from "./unknown-launchers.ts";

/** A command, with the programs that it started and what they printed. */
export interface Opened extends Output {
  shell: ShellCommand;
  /** Empty when the command could not be parsed. */
  invocations: Invocation[];
  /** The later commands that printed a log of this one. Their lines follow its own. */
  logReaders: Opened[];
}

const MOST_LOGS = 20;
const NO_OUTPUT: Output = { lines: [], tasks: [] };
/** A session's commands are judged again at every Stop of a replay, and for every kind of run. */
const known = new WeakMap<ShellCommand, { scripts: ProjectScripts; opened: Opened }>();
/** Several checks of one Stop open the same list. */
const records = new WeakMap<readonly ShellCommand[], { scripts: ProjectScripts; record: Opened[] }>();

/** The commands in the order in which they started. */
export function openCommands(commands: readonly ShellCommand[], scripts: ProjectScripts): Opened[] {
  const before = records.get(commands);
  if (before?.scripts === scripts) return before.record;
  const record = openEach(commands, scripts);
  records.set(commands, { scripts, record });
  return record;
}

function openEach(commands: readonly ShellCommand[], scripts: ProjectScripts): Opened[] {
  const record = commands
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .map((shell) => {
      const before = known.get(shell);
      if (before?.scripts === scripts) return before.opened;
      const opened = open(shell, scripts);
      known.set(shell, { scripts, opened });
      return opened;
    });
  return withLogsRead(record);
}

function open(shell: ShellCommand, scripts: ProjectScripts): Opened {
  const invocations = invocationsOf(shell, scripts) ?? [];
  let output = onlyReads({ invocations }) ? NO_OUTPUT : undefined;
  // Most output is never looked at, and masking and splitting it is the costly part.
  const read = () => (output ??= readOutput(shell.output));
  return {
    shell,
    invocations: revealRuns(invocations, read),
    logReaders: [],
    get lines() {
      return read().lines;
    },
    get tasks() {
      return read().tasks;
    },
  };
}

const onlyReads = ({ invocations }: Pick<Opened, "invocations">): boolean =>
  invocations.length > 0 && invocations.every(({ role }) => role === "reads");

/** The files that take a program's output. */
export const logsOf = ({ redirectedTo, filters }: Invocation): string[] =>
  [redirectedTo ?? "", ...filters.flatMap(([program, ...args]) => (program === "tee" ? args : []))].filter(
    (file) => !/^$|^-|^\/dev\/|^\$null$/.test(file),
  );

/** Whether a program is given the file. Only names are compared, since the two commands may spell the folder differently. */
export const isGiven = ({ argv, input }: Invocation, file: string): boolean =>
  !/^(?:rm|echo|touch)$/.test(argv[0] ?? "") &&
  [...argv.slice(1), input].some(
    (word) => word.includes(posix.basename(file)) || (word.includes("*") && posix.matchesGlob(file, word)),
  );

/** `npm test > out.log`, and then `tail out.log`: the second command shows how the first came out. */
function withLogsRead(record: Opened[]): Opened[] {
  const writerOf = new Map<string, Opened>();
  const readersOf = new Map<Opened, Opened[]>();
  for (const opened of record) {
    for (const [file, writer] of writerOf) {
      const readsIt = opened.invocations.some((each) => isGiven(each, file) && each.argv[0] !== "tee");
      if (readsIt && !opened.invocations.some((each) => each.role === "runner"))
        readersOf.getOrInsert(writer, []).push(opened);
    }
    for (const invocation of opened.invocations) {
      const mayBeRun = invocation.role === "runner" || invocation.role === "unknown";
      for (const file of invocation.redirectedTo || mayBeRun ? logsOf(invocation) : []) {
        if (mayBeRun) writerOf.set(file, opened);
        else if (writerOf.get(file) !== opened) writerOf.delete(file);
      }
    }
    for (const file of writerOf.size > MOST_LOGS ? [...writerOf.keys()].slice(0, -MOST_LOGS) : [])
      writerOf.delete(file);
  }
  return record.map((opened) => {
    const logReaders = readersOf.get(opened);
    if (!logReaders) return opened;
    const parts = [opened, ...logReaders.map(({ shell }) => readOutput(shell.output))];
    const output = { lines: parts.flatMap(({ lines }) => lines), tasks: parts.flatMap(({ tasks }) => tasks) };
    return { shell: opened.shell, invocations: revealRuns(opened.invocations, () => output), logReaders, ...output };
  });
}
