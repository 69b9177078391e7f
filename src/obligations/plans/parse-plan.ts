import { headingMark, isLegend, isStruckOut, itemMark, type Mark, phaseId, statusMark, statusValue } from "./marks.ts";
import { type Entry, readOutline } from "./outline.ts";

export interface PlanItem {
  /** Without the list marker and the box, on one line, Markdown kept. */
  text: string;
  line: number;
  /** The nearest phase heading above it. */
  phase: string | null;
  /** The nearest heading of any kind. */
  section: string | null;
  /** The plan itself puts it off. */
  deferred: boolean;
}

export interface Plan {
  ticked: PlanItem[];
  open: PlanItem[];
  withdrawn: PlanItem[];
  /** The headings of live phases that have no box. */
  tasklessPhases: string[];
  /** Without boxes, an empty `open` means "cannot tell", not "finished". */
  hasBoxes: boolean;
  /** Nothing is left: every box is ticked or withdrawn, and every phase without boxes is closed. */
  isFinished: boolean;
  /** Every heading and line that is not a box. An item that was rewritten as a note is found here. */
  prose: string[];
}

interface Section {
  heading: string | null;
  level: number;
  parent: Section | null;
  phaseId: string | null;
  mark: Mark | null;
  legend: boolean;
  /** It has a box, or leaves its tasks to sub-phases. */
  covered: boolean;
  entries: Exclude<Entry, { kind: "heading" }>[];
}

/** A second heading for a phase that looks back on it, such as "Phase 1 Summary". */
const RECAP =
  /\b(?:summary|recap|notes?|results?|findings|outcomes?|retrospective|report|log|details)\W*$|[总總][结結]|小[结結]/i;
const TICKS = new Set("xX✓✔✅");

/** Throws CannotCheck for a plan that is nested too deeply to read whole. */
export function parsePlan(text: string): Plan {
  const outline = readOutline(text);
  const sections = intoSections(outline);
  const plan: Plan = {
    ticked: [],
    open: [],
    withdrawn: [],
    tasklessPhases: tasklessPhases(sections),
    hasBoxes: false,
    isFinished: false,
    prose: outline.filter((entry) => entry.kind !== "box").map((entry) => entry.text),
  };
  for (const section of sections) if (!section.legend) sortBoxes(section, plan);
  const hasBoxes = plan.ticked.length + plan.open.length + plan.withdrawn.length > 0;
  const tellsProgress = hasBoxes || sections.some(({ phaseId }) => phaseId !== null) || isClosedThroughout(sections);
  return { ...plan, hasBoxes, isFinished: tellsProgress && plan.open.length + plan.tasklessPhases.length === 0 };
}

function intoSections(outline: Entry[]): Section[] {
  let current = newSection(null, 0, null);
  const sections = [current];
  for (const entry of outline) {
    if (entry.kind === "heading") {
      current = newSection(entry.text, entry.level, lineage(current).find(({ level }) => level < entry.level) ?? null);
      sections.push(current);
    } else if (entry.text !== "") {
      current.entries.push(entry);
    }
  }
  for (const section of sections) {
    section.mark = markOf(section);
    const hasBox = !section.legend && section.entries.some(({ kind }) => kind === "box");
    if (hasBox) section.covered = true;
    if (hasBox || section.phaseId !== null) for (const above of lineage(section).slice(1)) above.covered = true;
  }
  return sections;
}

function newSection(heading: string | null, level: number, parent: Section | null): Section {
  const text = heading ?? "";
  return {
    heading,
    level,
    parent,
    phaseId: phaseId(text),
    mark: null,
    legend: isLegend(text),
    covered: false,
    entries: [],
  };
}

/** The section, then each one that holds it. */
const lineage = (section: Section): Section[] => [section, ...(section.parent ? lineage(section.parent) : [])];

function markOf(section: Section): Mark | null {
  // The title names the work ("Task Plan: backlog"), and a status line under it speaks for no phase.
  const isTitle = section.level === 1 && section.phaseId === null && /plan|计划|計[畫劃]/i.test(section.heading ?? "");
  if (section.heading === null || isTitle) return null;
  // A status nested under a box is that item's own.
  const boxDepth = section.entries.find(({ kind }) => kind === "box")?.depth ?? Number.POSITIVE_INFINITY;
  const statuses = section.entries.filter(({ kind, depth }) => kind === "prose" && depth <= boxDepth);
  const marks = [headingMark(section.heading), ...statuses.map(({ text }) => statusMark(statusValue(text) ?? ""))];
  return (["withdrawn", "deferred", "closed"] as const).find((mark) => marks.includes(mark)) ?? null;
}

function sortBoxes(section: Section, plan: Plan): void {
  const above = lineage(section);
  const phase = above.find((each) => each.phaseId !== null)?.heading ?? null;
  const parents: { depth: number; mark: Mark | null }[] = [];
  for (const entry of section.entries) {
    while ((parents.at(-1)?.depth ?? -1) >= entry.depth) parents.pop();
    const dropped = isStruckOut(entry.text) || (entry.kind === "box" && entry.mark === "-");
    // A ticked item or a plain sentence may mention "optional" without speaking for the list below it.
    const ticked = entry.kind === "box" && TICKS.has(entry.mark);
    const labels = entry.kind === "box" ? !ticked : entry.text.length <= 40 && statusValue(entry.text) === null;
    parents.push({ depth: entry.depth, mark: !labels ? null : dropped ? "withdrawn" : itemMark(entry.text) });
    if (entry.kind !== "box") continue;
    const marked = (wanted: Mark) => [above, parents].some((each) => each.some(({ mark }) => mark === wanted));
    const item = { text: entry.text, line: entry.line, phase, section: section.heading, deferred: marked("deferred") };
    plan[ticked ? "ticked" : marked("withdrawn") ? "withdrawn" : "open"].push(item);
  }
}

function tasklessPhases(sections: Section[]): string[] {
  // Sub-phases at their parent's heading level are known by number: 1a and 1.2 belong to 1, and 12 does not.
  const split = new Set(
    sections.map(({ phaseId }) => /^(.*\d)(?:\.\w+|[a-z])$/.exec(phaseId?.slice(0, 20) ?? "")?.[1]),
  );
  const isLive = (section: Section) => lineage(section).every(({ mark }) => mark === null || mark === "deferred");
  const children = Map.groupBy(sections, ({ parent }) => parent);
  const isClosedBelow = (section: Section) => children.get(section)?.every(isClosed) ?? false;
  const headingsOf = Map.groupBy(sections, ({ phaseId }) => phaseId);
  const isRecap = ({ heading, phaseId }: Section) => RECAP.test(heading ?? "") && headingsOf.get(phaseId)?.length !== 1;
  return sections.flatMap((section) => {
    const { heading, phaseId, covered } = section;
    if (heading === null || phaseId === null || covered || split.has(phaseId)) return [];
    return isLive(section) && !isClosedBelow(section) && !isRecap(section) ? [heading] : [];
  });
}

const isClosed = ({ mark }: Section): boolean => mark === "closed" || mark === "withdrawn";

/** The plan has status lines, and each of them says that its part is over. */
function isClosedThroughout(sections: Section[]): boolean {
  const statuses = sections.flatMap(({ entries }) => entries.flatMap(({ text }) => statusValue(text) ?? []));
  return statuses.length > 0 && statuses.every((value) => ["closed", "withdrawn"].includes(statusMark(value) ?? ""));
}
