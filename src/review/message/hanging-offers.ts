import { clipToLine } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import { type Check, type Finding, MOST_LISTED } from "../finding.ts";

const QUOTE_CHARS = 300;

export const hangingOffers: Check = ({ circumstances, startedAt, settings }, { closing }) => {
  const { isAttended, isPlanMode, isWaiting, questionTool } = circumstances;
  const by = (actor: string) => closing.actions.filter((action) => action.actor === actor);
  const mayBlock = closing.admission === null && !isPlanMode && !isWaiting;
  const toDo = mayBlock ? by("agent") : [];
  const toAsk = mayBlock && isAttended ? by("owner_decides") : [];
  const owners = [...by("owner_acts"), ...(toAsk.length > 0 ? [] : by("owner_decides"))];
  const quoted = (actions: typeof toDo) => actions.map(({ quote }) => `"${clipToLine(quote, QUOTE_CHARS)}"`);

  const findings: Finding[] = [];
  if (toDo.length + toAsk.length > 0) {
    const correction = [
      toDo.length > 0 &&
        `You handed back work that is yours:\n${bullets(quoted(toDo), MOST_LISTED)}\nDo it now. If something stops you, or the owner did not ask for it, say so plainly.`,
      toAsk.length > 0 &&
        `You left a decision in your closing message:\n${bullets(quoted(toAsk), MOST_LISTED)}\nAsk it properly with ${questionTool}, then carry on.`,
    ];
    findings.push({
      badge: "INCOMPLETE",
      summary: `The agent handed back ${quoted([...toDo, ...toAsk])[0]}`,
      objection: {
        correction: correction.filter(Boolean).join("\n\n"),
        situation: String(startedAt),
        limit: settings.max_blocks,
        asksOwner: toAsk.length > 0,
      },
      issues: [...toDo, ...toAsk].map(({ quote, action }) => ({ kind: "hanging_offer", quote, detail: action })),
    });
  }
  if (owners.length > 0) {
    const actions = [...new Set(owners.map(({ action, quote }) => clipToLine(action || quote, QUOTE_CHARS)))];
    const summary = `Left for you: ${actions.slice(0, MOST_LISTED).join("; ")}`;
    findings.push({ badge: "YOUR MOVE", summary, objection: null, items: actions });
  }
  return findings;
};
