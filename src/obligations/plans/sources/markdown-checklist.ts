import { type PlanSource, UNTICK } from "../plan-source.ts";

const NAMED_AS_A_PLAN =
  /(?:^|[/_. -])(?:plans?|todos?|tasks|checklist)(?:\.[\w-]+)?\.md$|(?:^|\/)\.?plans\/[^/]+\.md$/i;
/** These hold instructions or samples, whatever the file is called. */
const NOT_THE_PROJECTS_OWN =
  /(?:^|\/)(?:templates?|examples?|fixtures?|testdata|commands|skills|agents|node_modules)\//i;

export const isMarkdown = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);

export const isSample = (path: string): boolean => NOT_THE_PROJECTS_OWN.test(path);

/** Such a file is a plan even before a box in it is ticked. */
export const isNamedAsPlan = (path: string): boolean => NAMED_AS_A_PLAN.test(path) && !isSample(path);

/** Any other Markdown file. It may be a wish list, so nothing but the boxes that the agent ticks is judged. */
export const markdownChecklist: PlanSource = {
  name: "a Markdown checklist",
  markers: [],
  plans: [],
  role: "backlog",
  countsUnused: "never",
  advice: { create: `List the work as "- [ ]" items in a Markdown file.`, reopen: UNTICK },
};
