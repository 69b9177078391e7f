import { listOf, plural } from "../../../base/text/wording.ts";
import { type CappedList, type Report, RUN_LABELS, standingOf } from "./report.ts";

type Body = Omit<Report, "verdict" | "exit_code">;

export const countIn = (report: Body, list: CappedList): number => report.totals[list] ?? report[list].length;

const are = (count: number, noun: string) => `${plural(count, noun)} ${count === 1 ? "is" : "are"}`;
const when = (count: number, text: string) => (count > 0 ? [text] : []);

/** The report's first line and its exit code, which must never disagree. */
export function verdictOf(report: Body, latestBadge: string): Pick<Report, "verdict" | "exit_code"> {
  const open = (standing: string) => report.open.filter((item) => standingOf(item) === standing).length;
  const red = new Set(report.runs.filter(({ state }) => state === "red").map(({ kind }) => RUN_LABELS.get(kind)));
  const faults = [
    ...when(open("false"), `${are(open("false"), "finding")} open`),
    ...when(red.size, `the last run of ${listOf([...red].map((label) => `${label}`.toLowerCase()))} failed`),
    ...when(open("unjudged"), "some ticks were never judged"),
    ...when(open("decision"), `${are(open("decision"), "decision")} yours to make`),
  ];
  if (faults.length > 0) return { verdict: `Not ready: ${listOf(faults)}.`, exit_code: 1 };

  const unknown = (why: string) => ({ verdict: `Not known: ${why}.`, exit_code: 2 as const });
  if (report.problems.length > 0) return unknown("some of the record could not be read");
  if (report.usage.reviews === 0) return unknown("nothing was reviewed");
  if (latestBadge === "FAILED") return unknown("the latest review failed");
  if (latestBadge === "UNVERIFIED") return unknown("the latest review could not settle a claim");

  const count = (name: CappedList) => countIn(report, name);
  const rest = [
    ...when(count("proven"), `${are(count("proven"), "claim")} proven`),
    ...when(count("unverified"), `${are(count("unverified"), "point")} unverified`),
    ...when(count("needs_owner"), `${are(count("needs_owner"), "point")} for you`),
  ];
  return { verdict: `Nothing is open${rest.length > 0 ? `: ${listOf(rest)}` : ""}.`, exit_code: 0 };
}
