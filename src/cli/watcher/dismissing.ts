import { loggedFinding, mainRepoIn } from "../../base/log/logged-findings.ts";
import { objectsOf } from "../../base/log/loose-fields.ts";
import type { Env } from "../../base/settings/places.ts";
import { isOutsideClaude } from "../../session/arming/owner-actions.ts";
import { findInJournals, type Located, locate, record } from "../dismissals.ts";
import { type openExcusals, reporting } from "./excusals.ts";
import type { Entry } from "./history/entry.ts";
import type { Notice } from "./state.ts";

const REFUSED = "Not dismissed: this watcher runs inside Claude Code. Type /overseer:dismiss ID there.";

/** Dismisses findings and excuses rules for the owner. `undo` takes back one key press at a time. */
export function openDismissing(dataDir: string, env: Env, excusals: ReturnType<typeof openExcusals>) {
  const presses: { dismissed: Located[]; hasExcused: boolean }[] = [];

  /** The entry's own findings or, where it has none, those that it carries over. */
  function undismissedIn(entry: Entry): Located[] {
    const line = JSON.parse(entry.line);
    const all = objectsOf(line.findings);
    const own = all.filter(({ carried }) => !carried);
    return (own.length > 0 ? own : all).flatMap((each) => {
      const finding = loggedFinding(each, line);
      const known = findInJournals(dataDir, finding.id);
      return known?.isDismissed ? [] : (known ?? locate(dataDir, mainRepoIn(line), finding));
    });
  }

  function excuse(repo: string, hashes: string[]): Notice {
    const notice = excusals.add(repo, hashes);
    if (notice.tone === "good") presses.push({ dismissed: [], hasExcused: true });
    return notice;
  }

  function dismiss(entry: Entry, hashes: string[]): Notice {
    const dismissed = isOutsideClaude(env) ? undismissedIn(entry) : [];
    if (dismissed.length === 0 && hashes.length > 0) return excuse(entry.repo, hashes);
    if (!isOutsideClaude(env)) return { tone: "warning", text: REFUSED };
    if (dismissed.length === 0) return { tone: "info", text: "Already dismissed." };
    record("dismissed", ...dismissed);
    const excusal = hashes.length > 0 ? excusals.add(entry.repo, hashes) : null;
    presses.push({ dismissed, hasExcused: excusal?.tone === "good" });
    return {
      tone: excusal?.tone ?? "good",
      text: `Dismissed ${idsOf(dismissed)}. ${excusal?.text ?? "Press u to undo."}`,
    };
  }

  function undo(): Notice {
    const last = presses.at(-1);
    if (!last) return excusals.undo();
    record("restored", ...last.dismissed);
    const excusal = last.hasExcused ? excusals.undo() : null;
    if (excusal?.tone !== "bad") presses.pop();
    return excusal ?? { tone: "good", text: `Undone: ${idsOf(last.dismissed)} no longer dismissed.` };
  }

  return {
    excuse,
    dismiss: (entry: Entry, hashes: string[]) => reporting("Not dismissed", () => dismiss(entry, hashes)),
    undo: () => reporting("Not undone", undo),
  };
}

const idsOf = (located: Located[]) => located.map(({ finding }) => finding.id).join(", ");
