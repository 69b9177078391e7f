import { isMachineMade } from "../machine-prompts.ts";
import type { TranscriptEvent } from "./events.ts";
import { contentText, type Fields, fieldsOf, textOf } from "./fields.ts";

/** The owner turned a tool down, and typed what to do instead. */
const REJECTION = /^The user doesn't want to proceed with this tool use\..{0,200}the user said:\s*(.+)/s;
const PLANNING_SESSION = /read the full transcript at: .*[\\/]([\w-]+)\.jsonl/;
const APPROVED_PLAN = /^Implement the following plan:\s*(.*?)\s*(?:If you need specific details from before .*)?$/s;

/** Most entries of the type `user` were written by the client, and only the rest are the owner's. */
export function fromUserText(text: string, entry: Fields, isMidTurn: boolean): TranscriptEvent[] {
  const tag = (name: string) => text.split(`<${name}>`, 2)[1]?.split(`</${name}>`, 1)[0];
  if (entry.isSidechain && !isMachineMade(text)) return [];
  if (isMachineMade(text)) {
    const exitCode = /\bexit code (\d+)/.exec(tag("summary") ?? "")?.[1];
    const outcome = exitCode === undefined ? "unknown" : exitCode === "0" ? "ok" : "failed";
    const isTask = text.trimStart().startsWith("<task-");
    const woken: TranscriptEvent = { kind: "woken", by: isTask ? "task" : "teammate", text };
    return isTask
      ? [
          woken,
          { kind: "task-ended", id: tag("tool-use-id") ?? "", taskId: tag("task-id") ?? "", outcome, report: text },
        ]
      : [woken];
  }
  if (entry.turnOrigin === "scheduled") return [{ kind: "woken", by: "schedule", text }];
  if (text.startsWith("<bash-std"))
    return [{ kind: "owner-output", output: `${tag("bash-stdout") ?? ""}\n${tag("bash-stderr") ?? ""}`.trim() }];
  if (entry.isCompactSummary || text.startsWith("<local-command-") || text.trim() === "") return [];
  if (entry.isMeta)
    return [text.startsWith("Stop hook feedback:") ? { kind: "woken", by: "hook" } : { kind: "expansion", text }];
  if (text.startsWith("[Request interrupted")) return [{ kind: "interrupted" }];
  if (text.startsWith("<bash-input>"))
    return [{ kind: "owner-command", command: tag("bash-input") ?? "", cwd: textOf(entry.cwd) }];
  if (text.startsWith("<command-")) {
    const typed = `${tag("command-name") ?? ""} ${tag("command-args") ?? ""}`.trim();
    // Those that begin with a message always reach the agent.
    return [
      text.startsWith("<command-message>")
        ? { kind: "prompt", text: typed, isMidTurn }
        : { kind: "slash-command", text: typed },
    ];
  }

  const approvedPlan = textOf(entry.planContent) || APPROVED_PLAN.exec(text)?.[1];
  if (approvedPlan) {
    const words = [`Implement the following plan:\n\n${approvedPlan}`, textOf(entry.planFeedback)].join("\n\n").trim();
    return [{ kind: "prompt", text: words, isMidTurn, approvedPlan, plannedIn: PLANNING_SESSION.exec(text)?.[1] }];
  }
  const isPerson = (fieldsOf(entry.origin).kind ?? "human") === "human" && entry.promptSource !== "system";
  return isPerson ? [{ kind: "prompt", text, isMidTurn }] : [];
}

/** The owner's words that came with a tool's result. */
export function answersIn({ is_error, content }: Fields, entry: Fields): TranscriptEvent[] {
  const feedback = is_error ? textOf(entry.userFeedback) || REJECTION.exec(contentText(content))?.[1] : "";
  if (feedback) return [{ kind: "answer", text: feedback, inReplyTo: null }];
  const { answers, annotations, questions, response, afkTimeoutMs } = fieldsOf(entry.toolUseResult);
  // When a hook answers, or the dialog times out, the client words the answer as if the owner had given it.
  if (!answers || afkTimeoutMs !== undefined || fieldsOf(entry.permissionDecision).source === "hook") return [];
  const asked = Array.isArray(questions) ? questions.map(fieldsOf) : [];
  const answered = Object.keys({ ...fieldsOf(answers), ...fieldsOf(annotations) }).map((question) => {
    const { notes, unanswered } = fieldsOf(fieldsOf(annotations)[question]);
    const choice = unanswered ? "" : String(fieldsOf(answers)[question] ?? "");
    const options = asked.find((each) => each.question === question)?.options;
    const meaning = Array.isArray(options) && options.map(fieldsOf).find(({ label }) => label === choice)?.description;
    const chosen = choice && meaning ? `${choice} (${textOf(meaning)})` : choice;
    return { text: [chosen, textOf(notes)].filter(Boolean).join("\n"), inReplyTo: question };
  });
  return [...answered, { text: textOf(response), inReplyTo: null }].flatMap((word) =>
    word.text ? { kind: "answer", ...word } : [],
  );
}
