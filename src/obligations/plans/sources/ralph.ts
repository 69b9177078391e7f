import * as z from "zod/mini";
import { checklistLine } from "../checklist.ts";
import type { PlanSource } from "../plan-source.ts";

const prdFile = z.object({
  userStories: z.array(
    z.object({
      id: z.optional(z.union([z.string(), z.number()])),
      title: z.string(),
      acceptanceCriteria: z.optional(z.array(z.string())),
      passes: z.optional(z.boolean()),
    }),
  ),
});

/** A story that passes claims each of its criteria. */
const asChecklist = (text: string): string =>
  prdFile
    .parse(JSON.parse(text))
    .userStories.map(({ id, title, acceptanceCriteria = [], passes }) =>
      checklistLine(passes ? "done" : "open", [id ? `${id}: ${title}` : title, ...acceptanceCriteria].join("; ")),
    )
    .join("\n");

/** A loop that does one story a session, and stops on purpose. */
export const ralph: PlanSource = {
  name: "Ralph",
  markers: ["prd.json", "scripts/ralph/prd.json", "ralph/prd.json", ".ralph/prd.json"],
  // In any other folder, a prd.json is more likely to hold the settings for production.
  plans: ["./prd.json", "scripts/ralph/prd.json", "ralph/prd.json", ".ralph/prd.json"],
  alsoOwns: ["scripts/ralph/{progress.txt,.last-branch}", "scripts/ralph/archive/**"],
  role: "backlog",
  countsUnused: "with-open-items",
  asChecklist,
  advice: { create: "Add a story for the work to prd.json.", reopen: `set the story's "passes" back to false` },
};
