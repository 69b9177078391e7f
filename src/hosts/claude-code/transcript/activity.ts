import type { FileChange } from "../../../evidence/changes/file-change.ts";
import { COUNTS_TESTS, type Hearsay, runsHeardOf } from "../../../evidence/commands/result-words.ts";
import type { ShellCommand } from "../../../evidence/commands/shell-command.ts";
import type { ToolCall } from "../../../evidence/commands/tool-call.ts";
import type { OwnerWord } from "../../../obligations/owner-words/owner-word.ts";
import type { PlanEvent } from "../../../obligations/plans/plan-events.ts";
import { planEventsOf } from "../plan-events.ts";
import { mayBringNews, mayRunThings, nameAsOrder, onlyExplores } from "../tools.ts";
import type { TimedEvent } from "./events.ts";
import { textOf } from "./fields.ts";
import { endedWith, handlesOf, printed, withLateOutput } from "./late-output.ts";
import { fileChangeOf, finishedCommand, startedCommand, toolCallOf } from "./tool-calls.ts";

/** What a session did. Every list is oldest first. Nothing in it is masked yet. */
export interface Activity {
  commands: ShellCommand[];
  toolCalls: ToolCall[];
  /** One for each use of an editing tool that went through. Paths are absolute. */
  edits: FileChange[];
  ownerWords: OwnerWord[];
  /** The prompts that the agent scheduled for itself, as they were fired. */
  wakeUps: { text: string; time: number }[];
  planEvents: PlanEvent[];
  /** The session in which the owner approved this one's plan, before the context was cleared. */
  plannedIn?: string | undefined;
  /** When something may have run that the transcript does not show. */
  blindSpots: number[];
  hearsay: Hearsay[];
  /** From the agent's last sign of life to each prompt of the owner's. */
  idleSpans: [from: number, to: number][];
  lastActiveAt: number;
}

export interface ActivityOptions {
  by: ToolCall["by"];
  /** The subagents' own transcripts are read too, so that what they ran is no blind spot. */
  seesSubagents: boolean;
}

type Call = Extract<TimedEvent, { kind: "tool-call" }>;
type Result = Extract<TimedEvent, { kind: "tool-result" }>;

/** Builds up an `Activity` one event at a time. An entry that a later event completes is replaced, never changed. */
export function followActivity({ by, seesSubagents }: ActivityOptions) {
  const activity: Activity = {
    commands: [],
    toolCalls: [],
    edits: [],
    ownerWords: [],
    wakeUps: [],
    planEvents: [],
    blindSpots: [],
    hearsay: [],
    idleSpans: [],
    lastActiveAt: 0,
  };
  const { commands, toolCalls, blindSpots } = activity;
  const unanswered = new Map<string, { call: Call; listed: ToolCall }>();
  /** The commands of which more may be heard, by the id of the call, and those ids by what a later call may name. */
  const open = new Map<string, ShellCommand>();
  const handles = new Map<string, { id: string; isLog: boolean }>();
  /** The subagents whose steps are nowhere to be read, by the id of the call that started each. */
  const unseen = new Set<string>();
  let hasLostLine = false;
  let previous: TimedEvent | undefined;

  function hear(time: number, isBlindSpot: boolean, report: string, order?: string) {
    if (isBlindSpot) blindSpots.push(time);
    activity.hearsay.push({
      time,
      isBlindSpot,
      // The words are read only if a claim is about to be called false.
      get kinds() {
        return runsHeardOf(report, order);
      },
      get countsTests() {
        return COUNTS_TESTS.test(report);
      },
    });
  }

  function onCall(call: Call) {
    const listed = toolCallOf(call, call.within === undefined ? by : "subagent");
    const command = startedCommand(call, listed.by);
    toolCalls.push(listed);
    unanswered.set(call.id, { call, listed });
    unseen.delete(call.within ?? "");
    if (listed.kind === "subagent" && !seesSubagents && !onlyExplores(call.input)) unseen.add(call.id);
    if (command === null) return;
    commands.push(command);
    open.set(call.id, command);
  }

  function onResult(result: Result) {
    const { id, time, outcome } = result;
    const asked = unanswered.get(id);
    if (!asked) {
      if (hasLostLine) blindSpots.push(time);
      return;
    }
    unanswered.delete(id);
    const { call, listed } = asked;
    replace(toolCalls, listed, { ...listed, outcome, wrote: outcome === "refused" ? null : listed.wrote });
    if (listed.wrote !== null && outcome === "ok") activity.edits.push(fileChangeOf(listed.wrote, call, result));
    if (outcome === "ok") onPlanCall(call, result, listed);
    if (outcome === "ok" && listed.kind !== "edit" && listed.kind !== "subagent") onLateOutput(call, listed, result);
    const started = open.get(id);
    if (started) {
      update(id, (shell) => finishedCommand(shell, listed, result));
      const found = handlesOf(started.command, result.output, result.details);
      for (const { handle, isLog } of found) handles.set(handle, { id, isLog });
      if (found.length === 0 && outcome !== "unknown") open.delete(id);
    }
    if (started || outcome === "refused") return;
    const { name, input } = call;
    const reportsRun = !seesSubagents && onlyExplores(input) && /\btests? (?:all )?pass/i.test(result.output);
    if (listed.kind === "shell") blindSpots.push(time);
    else if (unseen.has(id) || mayRunThings(name))
      hear(time, true, result.output, nameAsOrder(name) + JSON.stringify(input));
    else if (reportsRun) hear(time, true, result.output);
    else if (mayBringNews(name) || (name === "TaskOutput" && unseen.size > 0) || isOwnersLog(listed))
      hear(time, false, result.output);
  }

  /** The owner may hand over the output of a run of their own as a file. */
  const isOwnersLog = ({ name, subject }: ToolCall) =>
    name === "Read" && /\.(?:txt|log)$/.test(subject) && activity.ownerWords.at(-1)?.text.includes(subject);

  /** A log that a shell command prints is left to the reading of commands, which knows how much of it was shown. */
  function onLateOutput({ input }: Call, { kind }: ToolCall, { output, time }: Result) {
    const asked = handles.size > 0 ? Object.values(input).map(textOf).join(" ") : "";
    for (const [handle, { id, isLog }] of handles) {
      if (asked.includes(handle) && !(isLog && kind === "shell"))
        update(id, (shell) => withLateOutput(shell, output, time));
    }
  }

  function update(id: string, change: (shell: ShellCommand) => ShellCommand | null) {
    const before = open.get(id);
    if (!before) return;
    const after = change(before);
    replace(commands, before, after);
    if (after) open.set(id, after);
    else open.delete(id);
  }

  function onPlanCall({ name, input }: Call, { details, time }: Result, listed: ToolCall) {
    for (const event of planEventsOf({ name, input, details, time })) {
      // A subagent shares the task list, but has a to-do list and a plan of its own.
      if (listed.by === "subagent" && (event.kind === "tasks-written" || event.kind === "plan-approved")) continue;
      activity.planEvents.push(event);
      if (event.kind === "plan-approved")
        activity.ownerWords.push({ text: `I approve this plan:\n\n${event.text}`, time, inReplyTo: null });
    }
  }

  /** An expansion that follows a tool's result is a skill that the agent chose, and no part of the request. */
  function onExpansion(body: string) {
    if ((previous?.kind !== "prompt" && previous?.kind !== "slash-command") || !previous.text.startsWith("/")) return;
    const { text, time, kind } = previous;
    const attached = [{ name: `The body of ${text.split(" ", 1)[0]}`, text: body }];
    activity.ownerWords.splice(activity.ownerWords.length - Number(kind === "prompt"), 1, {
      text,
      time,
      inReplyTo: null,
      attached,
    });
  }

  function add(event: TimedEvent): void {
    const { time } = event;
    if (event.kind === "expansion") onExpansion(event.text);
    else if (event.kind === "tool-call") onCall(event);
    else if (event.kind === "tool-result") onResult(event);
    else if (event.kind === "torn") hasLostLine = true;
    else if (event.kind === "owner-command") commands.push(...[startedCommand(event, "owner") ?? []].flat());
    else if (event.kind === "owner-output") {
      const last = commands.at(-1);
      if (last?.by === "owner") replace(commands, last, { ...last, ...printed(event.output), endedAt: time });
    } else if (event.kind === "answer")
      activity.ownerWords.push({ text: event.text, time, inReplyTo: event.inReplyTo });
    else if (event.kind === "prompt") {
      activity.ownerWords.push({ text: event.text, time, inReplyTo: null });
      activity.plannedIn ??= event.plannedIn;
      if (event.approvedPlan) activity.planEvents.push({ kind: "plan-approved", time, text: event.approvedPlan });
      if (!event.isMidTurn && activity.lastActiveAt > 0) activity.idleSpans.push([activity.lastActiveAt, time]);
    } else if (event.kind === "task-ended") {
      const id = handles.get(event.taskId)?.id ?? event.id;
      if (open.has(id)) update(id, (shell) => endedWith(shell, event.outcome, time));
      else if (unseen.has(event.id) || (event.id === "" && unseen.size > 0)) hear(time, true, event.report);
      // The subagent may have been started before this transcript began.
      else if (!seesSubagents) hear(time, false, event.report);
    } else if (event.kind === "woken" && event.by === "schedule") activity.wakeUps.push({ text: event.text, time });
    else if (event.kind === "woken" && event.by === "teammate" && !seesSubagents) hear(time, true, event.text);
    previous = event;
    // What the owner does in the client between two turns is no sign of life from the agent.
    if (event.kind !== "slash-command") activity.lastActiveAt = time;
  }

  return { activity, add };
}

export function activityOf(events: readonly TimedEvent[], options: ActivityOptions): Activity {
  const { activity, add } = followActivity(options);
  for (const event of events) add(event);
  return activity;
}

function replace<T>(list: T[], old: T, updated: T | null): void {
  const index = list.lastIndexOf(old);
  if (index >= 0) list.splice(index, 1, ...(updated === null ? [] : [updated]));
}
