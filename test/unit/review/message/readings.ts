/** What each section of sentences.yaml is a label for. The tests and the mutation run both go by these. */
import { readFileSync } from "node:fs";
import { findActionClaims, mentionsTrouble } from "../../../../src/review/message/action-wording.ts";
import { claimsInTick, findRunClaims } from "../../../../src/review/message/claims.ts";
import { readClosing } from "../../../../src/review/message/closing-question.ts";
import { findAdmission } from "../../../../src/review/message/find-admission.ts";
import { findOffers } from "../../../../src/review/message/find-offers.ts";

export const SENTENCES = Bun.YAML.parse(readFileSync(`${import.meta.dir}/sentences.yaml`, "utf8"));

const listed = (labels) => [...new Set(labels)].sort().join(" ") || "none";
const kinds = (claims) =>
  listed(claims.map(({ kind, says, isFirm }) => `${kind}${says === "passed" ? "" : `:${says}`}${isFirm ? "" : "?"}`));
const first = (message, field) => findRunClaims(message).map((claim) => claim[field])[0];
const idleTurn = (message, request) => readClosing(message, null, { changedCode: false, request }).runClaims;

/** An entry is a message, or a pair of the owner's request and a message. */
const reading = (read) => (entry) => (Array.isArray(entry) ? read(entry[1], entry[0]) : read(entry, ""));

export const READINGS = {
  claims: reading((message) => kinds(findRunClaims(message))),
  extents: reading((message) => String(first(message, "extent"))),
  counts: reading((message) => String(first(message, "count"))),
  names: reading((message) => listed(first(message, "names"))),
  concessions: reading((message) => listed(first(message, "concedes"))),
  ticks: reading((item) => kinds(claimsInTick(item))),
  "turns that changed nothing": reading((message, request) => kinds(idleTurn(message, request))),
  "claims beside an admission": reading((message) => kinds(idleTurn(message, ""))),
  "claims of tests that the model found": reading((message) => {
    const answer = {
      actions: [],
      work_claims: [],
      admission_quote: "",
      run_claims: [{ quote: message, kind: "tests" }],
    };
    const [claim] = readClosing(message, answer, { changedCode: true, request: "" }).runClaims;
    return claim?.extent ?? "none";
  }),
  actions: reading((message) => listed(findActionClaims(message).map(({ action }) => action))),
  "trouble beside an action": reading((message) => (mentionsTrouble(message) ? "trouble" : "none")),
  offers: reading((message, request) => listed(findOffers(message, request).map(({ looksLike }) => looksLike))),
  admissions: reading((message) => (findAdmission(message) === null ? "none" : "admission")),
};

export const ENTRIES = Object.entries(SENTENCES).flatMap(([section, labels]) =>
  Object.entries(labels).flatMap(([label, entries]) => entries.map((entry) => ({ section, label, entry }))),
);

/** How an entry's reading differs from its label. Null if it does not. */
export function misreading({ section, label, entry }) {
  const read = READINGS[section](entry);
  return read === label ? null : `${JSON.stringify(entry)} is read as "${read}", not as "${label}"`;
}
