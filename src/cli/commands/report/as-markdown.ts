import { win32 } from "node:path";
import { asCode, asProse } from "../../../base/text/markdown.ts";
import { flatten } from "../../../base/text/quotes.ts";
import { plural } from "../../../base/text/wording.ts";
import {
  type CappedList,
  type FindingItem,
  type OpenItem,
  type Origin,
  type Report,
  RUN_LABELS,
  standingOf,
} from "./report.ts";
import { countIn } from "./verdict.ts";

const MOST_GROUNDS = 15;

const OWNER_LABELS = {
  action: "Only you can do this",
  work_left: "The agent stopped before this",
  waiting: "Claude Code was left waiting",
  notice: "Note",
};

const RUN_STATES = new Map([
  ["green", "passed after the last edit"],
  ["red", "**failed**"],
  ["stale", "passed, but the code has changed since"],
  ["empty", "checked nothing"],
]);

/** It has no table and no line that wraps by hand, so it reads the same in a terminal and in a pull request. */
export function asMarkdown(report: Report): string {
  const where = whereIn(report);
  const more = (name: CappedList) => {
    const left = countIn(report, name) - report[name].length;
    return left > 0 ? [`- And ${left} earlier.`] : [];
  };
  const open = (standing: string) =>
    report.open.filter((item) => standingOf(item) === standing).map((item) => openLines(item, where));
  const closed = (name: "mended" | "dismissed") => [
    ...report[name].map((item) => `- ${findingLine(item)}${where(item)}`),
    ...more(name),
  ];
  const sections = {
    "Needs you": [
      ...open("decision"),
      ...report.needs_owner.map((item) => `- ${OWNER_LABELS[item.kind]}: ${asProse(item.text)}${where(item)}`),
      ...more("needs_owner"),
    ],
    "Still false": open("false"),
    Unverified: [
      ...open("unjudged"),
      ...report.unverified.map(
        (item) => `- ${item.claim ? quoted(item.claim) : "Not settled:"} ${asProse(item.why)}${where(item)}`,
      ),
      ...more("unverified"),
    ],
    Proven: [
      ...report.proven.map((item) => `- ${quoted(item.claim)}${where(item)}\n  - Proof: ${proofOf(item)}`),
      ...more("proven"),
    ],
    "Tests, build, lint and types": runLines(report, where),
    "Caught and mended": closed("mended"),
    Dismissed: closed("dismissed"),
    "What was asked": [...report.asked.map((item) => `- ${quoted(item.text)}${where(item)}`), ...more("asked")],
    "Calls and tokens": report.usage.reviews + report.usage.calls > 0 ? [usageLine(report)] : [],
  };
  return [
    `# overseer: ${report.verdict}`,
    ...Object.entries(sections).flatMap(([title, lines]) =>
      lines.length > 0 ? [`## ${title}`, lines.join("\n")] : [],
    ),
    "---",
    ...closingNotes(report),
  ].join("\n\n");
}

const quoted = (text: string) => `"${asProse(text)}"`;
const nameOf = (repo: string) => asCode(win32.basename(repo));

/** Code's proof is a sentence, and the model's is a line that it quotes. The first release logged no kind. */
const proofOf = ({ kind, proof }: Report["proven"][number]) =>
  (kind === "work" || (kind === "" && !proof.startsWith("`")) ? asCode : asProse)(proof);

type Where = (origin: Origin) => string;

/** Names an item's working tree and session, where the report has more than one of them. */
function whereIn({ covers, usage, open }: Report): Where {
  const hasSessions = usage.sessions > 1 || new Set(open.map(({ session_id }) => session_id)).size > 1;
  return ({ repo, session_id: session }) => {
    const parts = [
      repo !== "" && repo !== covers.repo && `in ${nameOf(repo)}`,
      hasSessions && session && `session ${asCode(session.slice(0, 8))}`,
    ].filter(Boolean);
    return parts.length > 0 ? ` (${parts.join(", ")})` : "";
  };
}

const findingLine = ({ id, badge, summary }: FindingItem) => `${asCode(id)} **${asProse(badge)}** ${asProse(summary)}`;

function openLines(item: OpenItem, where: Where): string {
  const unsaid = item.grounds.filter(({ quote }) => !flatten(item.summary).includes(flatten(quote)));
  const grounds = unsaid.slice(0, MOST_GROUNDS).map(({ quote, proof }) => `  - ${quoted(quote)} ${asProse(proof)}`);
  const more = unsaid.length > MOST_GROUNDS ? [`  - And ${unsaid.length - MOST_GROUNDS} more.`] : [];
  return [`- ${findingLine(item)}${where(item)}`, ...grounds, ...more].map((line) => line.trimEnd()).join("\n");
}

function runLines({ runs, runs_logged }: Report, where: Where): string[] {
  if (!runs_logged) return [];
  const lines = runs.map(({ kind, state, command, shown, ...origin }) => {
    const outcome = RUN_STATES.get(state) ?? "ran, but its result could not be read";
    const place = where({ ...origin, session_id: null });
    return `- ${RUN_LABELS.get(kind)}${place}: ${asCode(command)} ${outcome}${shown && `: ${asCode(shown)}`}`;
  });
  const absent = [...RUN_LABELS].filter(([kind]) => !runs.some((run) => run.kind === kind));
  const names = absent.map(([, label]) => label.toLowerCase()).join(", ");
  return absent.length > 0 ? [...lines, `- No run on record: ${names}`] : lines;
}

function usageLine({ usage }: Report): string {
  const { reviews, sessions, sent_back, calls, models, tokens_in, tokens_out, by_code_alone } = usage;
  const figure = (count: number) => count.toLocaleString("en");
  return [
    `${plural(reviews, "review")}${sessions > 0 ? ` in ${plural(sessions, "session")}` : ""}.`,
    sent_back > 0 && `The agent was sent back ${plural(sent_back, "time")}.`,
    calls > 0 &&
      `${plural(calls, "call")} to ${models.map(asCode).join(", ") || "the model"}: ${figure(tokens_in)} tokens in, ${figure(tokens_out)} out.`,
    by_code_alone === reviews && calls === 0 && "No model was called, so only code's checks ran.",
  ]
    .filter(Boolean)
    .join(" ");
}

function closingNotes({ covers, open, skipped, problems, usage }: Report): string[] {
  const projects = covers.repo === null ? "every project" : `${nameOf(covers.repo)} and its worktrees`;
  const whose = covers.session === null ? projects : `session ${asCode(covers.session)} of ${projects}`;
  const since =
    covers.since === null ? "" : ` since ${covers.since.slice(0, 16).replace("T", " ")} UTC, and all that is open`;
  const notes = [
    `This covers ${whose}${since}.`,
    usage.reviews === 0 && "`--since` looks further back, and `overseer --config` says whether reviews are running.",
    open.length > 0 && "If a finding is wrong or settled, run `overseer --dismiss ID`.",
    skipped > 0 && `${plural(skipped, "damaged line")} of the logs ${skipped === 1 ? "was" : "were"} skipped.`,
  ];
  return [notes.filter(Boolean).join(" "), ...problems.map((problem) => `Not read: ${asProse(problem)}`)];
}
