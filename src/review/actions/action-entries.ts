import { ifKnown } from "../../base/errors/known.ts";
import { fileTypeOf } from "../../base/files/file-types.ts";
import { openCommands } from "../../evidence/commands/runs.ts";
import type { Claim, Entry } from "../ledger.ts";
import { findActionClaims } from "../message/action-wording.ts";
import type { Closing } from "../message/closing-question.ts";
import { overlap } from "../message/model-claims.ts";
import { textToJudge } from "../message/read-message.ts";
import { type CommandRecord, isRecordComplete, type Turn } from "../turn.ts";
import { type ActionFacts, named, type Ruling } from "./action-facts.ts";
import { type JudgedAction, judgeActions } from "./judge-actions.ts";
import { type FileClaim, findFileClaims, judgeFile, judgeUnchanged } from "./named-things.ts";

/** The ledger's rows for the actions, commit ids and files that the closing message claims. */
export async function actionEntries(turn: Turn, closing: Closing, hasModel: boolean): Promise<Entry[]> {
  const [record, tree] = [ifKnown(turn.commands), ifKnown(turn.tree)];
  if (record === null) return [];
  const text = textToJudge(turn, closing);
  const stands = ({ quote }: { quote: string }) => !closing.cleared.some((cleared) => overlap(cleared, quote));
  const claims = findActionClaims(text).filter(stands);
  // A turn that changed nothing may be retelling what an earlier one wrote.
  const isOpen = ({ path, says }: FileClaim) =>
    tree?.exists(path)
      ? says !== "cites" && turn.edits.length > 0 && !turn.edits.some((edit) => edit.path.endsWith(path))
      : says !== "deleted" && path.includes("/");
  const files = tree ? findFileClaims(text).filter((file) => stands(file) && isOpen(file)) : [];
  if (claims.length + files.length === 0) return [];

  const facts = actionFactsOf(turn, record);
  const actions = judgeActions(claims, facts, (id) => tree?.hasObject(id) ?? null)
    // Where the record is silent, the model can still judge from the other tools that were used.
    .filter(({ status }) => status !== "unverified" || !hasModel)
    // To call a failure old is to admit it, so there the admission excuses nothing.
    .map(
      (judged): JudgedAction =>
        closing.admission !== null && judged.status === "refuted" && judged.action !== "old-failure"
          ? { ...judged, status: "doubted" }
          : judged,
    )
    .map((judged) => entryOf(judged.quote, judged.action === "commit-id" ? "commit" : "action", judged, judged.action));
  return [...actions, ...(files.length > 0 ? await fileEntries(files, turn, facts) : [])];
}

async function fileEntries(files: FileClaim[], turn: Turn, facts: ActionFacts): Promise<Entry[]> {
  const tree = ifKnown(turn.tree);
  const [touched, wide] = tree ? [ifKnown(await tree.pathsTouched()), ifKnown(await tree.wide())] : [];
  if (!tree || !touched || !wide) return [];
  const changed = [...turn.edits, ...wide].flatMap(({ path, from }) => [path, from ?? path]);
  const paths = [tree.paths(), touched, changed].flat();
  const written = ifKnown(turn.commands)?.calls.flatMap(({ wrote, outcome }) =>
    wrote && outcome === "ok" ? wrote : [],
  );
  return files.flatMap((file) => {
    const ruling = tree.exists(file.path)
      ? tree.paths().includes(file.path) && judgeUnchanged(file, facts, [...touched, ...changed, ...(written ?? [])])
      : judgeFile(file, facts, paths);
    return ruling ? entryOf(file.quote, file.says === "deleted" ? "action" : "file", ruling, file.path) : [];
  });
}

function entryOf(quote: string, kind: Claim["kind"], ruling: Ruling, situation: string): Entry {
  const row = { claim: { quote, kind, source: "message" }, by: "code" } as const;
  if (ruling.status === "proven") return { ...row, status: "proven", proof: `${named(ruling.shell)}: ${ruling.shown}` };
  return ruling.status === "refuted"
    ? { ...row, status: "refuted", proof: ruling.why, situation }
    : { ...row, status: "unverified", why: ruling.why };
}

export function actionFactsOf(turn: Turn, { ran, calls, scripts }: CommandRecord): ActionFacts {
  const code = turn.edits.filter(({ path }) => !/^(?:prose|config)$/.test(fileTypeOf(path) ?? "prose"));
  // A file's own time tells only of its last edit. One that changed only comments or layout does not count.
  const editTimes = code.flatMap(({ path, modifiedAt, codeChangedAt }) => {
    const last = codeChangedAt ?? modifiedAt ?? 0;
    const byTools = calls.filter(
      ({ wrote, outcome, time }) => outcome === "ok" && time < last && wrote?.endsWith(path),
    );
    return [last, ...byTools.map(({ time }) => time)];
  });
  return {
    root: turn.root.replaceAll("\\", "/"),
    turnStartedAt: turn.startedAt,
    record: openCommands(ran, scripts()),
    isWhole: isRecordComplete(turn) && !calls.some(({ kind }) => kind === "opaque"),
    editTimes: editTimes.sort((a, b) => a - b),
    closing: turn.closing,
    // Reading a call's subject masks it, and few turns need this.
    get otherText() {
      const subjects = calls.flatMap((call) => (call.outcome === "ok" ? call.subject : []));
      return [...turn.ownerWords.map(({ text }) => text), ...subjects].join("\n");
    },
  };
}
