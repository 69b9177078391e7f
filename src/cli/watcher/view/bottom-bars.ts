import { plural } from "../../../base/text/wording.ts";
import type { Entry } from "../history/entry.ts";
import { fullRecord } from "../history/full-record.ts";
import { listed, type State, selectedEntry, type World } from "../state.ts";
import { ago, compact } from "./format.ts";
import { fit, inline, type Line, MUTED, span, spread, widthOf } from "./line.ts";

export function totalsBar({ history, now, columns }: World): Line {
  if (history.isPartial) return fit([span(" Reading the older entries…", MUTED)], columns);
  const { reviews, flagged, escalations, tokens } = history.totals;
  const newest = history.entries.at(-1)?.time;
  const counts = [
    span(plural(reviews, "review")),
    span(`${flagged} flagged`, flagged > 0 ? { tone: "bad" } : {}),
    span(plural(escalations, "escalation"), escalations > 0 ? { tone: "owner" } : {}),
    span(`${compact(tokens)} tokens`),
    ...(history.skipped > 0 ? [span(`${history.skipped} skipped`, { tone: "warning" })] : []),
  ];
  const left = counts.flatMap((count, index) => [span(index > 0 ? " · " : " ", MUTED), count]);
  const clock = newest ? ` ${columns >= 100 ? "last entry " : ""}${ago(now - newest)} ` : "";
  return spread(left, [span(clock, MUTED)], columns);
}

/** The search prompt, or the answer to the last key, or else the keys that are of use now. */
export function keysBar({ history, findings, columns }: World, state: State): Line {
  if (state.prompt !== null) {
    const typed = inline(`/${state.prompt}.`).text.slice(0, -1);
    return fit([span(` ${typed}`), span(" ", { inverse: true }), span("  enter finds, esc cancels", MUTED)], columns);
  }
  if (state.notice)
    return fit([span(" "), inline(state.notice.text, { tone: state.notice.tone, bold: true })], columns);
  if (state.help !== null) return fit(hints(["j/k", "scroll"], ["any other key", "back"]), columns);
  const always = hints(["?", "help"], ["q", "quit"]);
  const problem = history.problems[0] ?? findings.problems[0];
  if (problem) {
    // A problem starts with a path and ends with the reason, so it is the start that gives way.
    const room = columns - widthOf(always) - 2;
    const { text } = inline(problem);
    const shown = text.length > room ? `…${text.slice(1 - room)}` : text;
    return spread([span(" "), inline(shown, { tone: "warning" })], always, columns);
  }
  const entry = selectedEntry(state, listed(history, state));
  const offered = entry || state.isFiltered ? entryHints(entry, state, findings.open.length > 0) : [];
  while (offered.length > 0 && widthOf([...hints(...offered), ...always]) > columns) offered.pop();
  return spread(hints(...offered), always, columns);
}

type Hint = [key: string, does: string];

/** Most useful first: a narrow screen loses the last ones. */
function entryHints(entry: Entry | undefined, state: State, hasOpen: boolean): Hint[] {
  const { findings = [], rule_findings = [] } = entry ? fullRecord(entry) : {};
  const when = (applies: boolean, ...offered: Hint[]) => (applies ? offered : []);
  return [
    ...when(state.zoomed, ["enter", "list"]),
    ["j/k", "select"],
    ...when(state.isFiltered, ["h", "show all"]),
    ...when(hasOpen, ["o", "open"]),
    ...when(
      findings.length + rule_findings.length > 0,
      ["x", rule_findings.length > 0 ? "excuse" : "dismiss"],
      ["u", "undo"],
    ),
    ["pgup/pgdn", "scroll"],
    ...when(state.selected !== null || state.pinned !== null, ["f", "follow"]),
    ["[/]", "flagged"],
    ["/", "search"],
    ...when(!state.isFiltered, ["h", "hide quiet"]),
    ...when(!state.zoomed, ["enter", "zoom"]),
  ];
}

const hints = (...offered: Hint[]): Line =>
  offered.flatMap(([key, does]) => [span(` ${key}`, { tone: "info", bold: true }), span(` ${does} `, MUTED)]);
