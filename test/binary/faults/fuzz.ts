/** Properties that hold for any input. `npm test` tries each a little, and `npm run stress` at length. */
import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { createRedactor } from "../../../src/base/secrets/redact.ts";
import { secretsInEnvFile } from "../../../src/base/secrets/variables.ts";
import { parseLine } from "../../../src/hosts/claude-code/transcript/parse-line.ts";
import { newTicks, vanishedItems } from "../../../src/obligations/plans/compare-plans.ts";
import { parsePlan } from "../../../src/obligations/plans/parse-plan.ts";
import { filesClaimedMade } from "../../../src/obligations/plans/ticked-files.ts";
import { readFrontmatter } from "../../../src/obligations/rulebook/frontmatter.ts";
import { importsIn } from "../../../src/obligations/rulebook/markdown.ts";
import { passagesOf } from "../../../src/obligations/rulebook/passages.ts";
import { compileRulebook } from "../../../src/obligations/rulebook/rulebook.ts";
import { inScope } from "../../../src/obligations/rulebook/scope.ts";
import { sliceRulebook, textOf } from "../../../src/obligations/rulebook/slices.ts";
import { findAdmission } from "../../../src/review/message/find-admission.ts";
import { findOffers } from "../../../src/review/message/find-offers.ts";
import { HOSTILE_TO_MASKING } from "../../helpers/hostile-text.ts";
import { fixture } from "../../helpers/workspace.ts";
import { madeUp } from "../../unit/base/secrets/made-up.ts";

export const MARKDOWN = [
  ...["\n", "\n\n", "\r\n", "\r", " ", "  ", "\t", "\u00a0", "\u2028", "- ", "* ", "1. ", "> ", "• ", "# ", "### "],
  ...[
    "[ ] ",
    "[x] ",
    "[-] ",
    "- [ ] ",
    "- [x] ",
    "```",
    "~~~",
    "`",
    "~~",
    "**",
    "_",
    "<!--",
    "-->",
    "<details>",
    "---",
  ],
  ...["===", "| a ", "|---", "(", ")", "[", "]", "{", "}", ",", ":", ".", '"', "'", "\\", "/", "*", "!", "@", "@a.md"],
  ...["Phase 1", "Status: ", "complete", "deferred", "Create ", "src/a.ts", "paths: ", "完成", "😀", "constructor"],
];
export const CLOSINGS = [
  ...[
    "Shall I ",
    "Want me to ",
    "I can ",
    "still needs ",
    "to be fixed",
    "you'll need to ",
    "add the tests",
    "if you like",
  ],
  ...[
    "I couldn't ",
    "It failed",
    "All tests pass",
    "committed",
    "not ",
    "but ",
    "e.g. ",
    "? ",
    ". ",
    "’",
    "“",
    "İ",
    "ß",
  ],
];

const textOfPieces = (pieces) =>
  fc
    .array(
      fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: "binary", maxLength: 3 })),
      {
        maxLength: 60,
        size: "max",
      },
    )
    .map((parts) => parts.join(""));

const filesIn = (ending, ...folder) =>
  readdirSync(fixture(...folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(fixture(...folder, name), "utf8"));

/** One of `samples`, with a stretch of it swapped for noise. */
const damaged = (samples, noise) =>
  fc.tuple(fc.constantFrom(...samples), fc.nat(), fc.nat(80), noise).map(([text, at, length, inserted]) => {
    const start = at % text.length;
    return text.slice(0, start) + inserted + text.slice(start + length);
  });

/** `value` with one of its members, at any depth, replaced. */
function replaced(value, [step, ...rest], replacement) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, replacement) });
}

export function fuzzParsers({ seed, numRuns }) {
  const holds = (title, ...property) =>
    test(title, () => fc.assert(fc.property(...property), { seed, numRuns }), 120_000);
  const markdown = textOfPieces(MARKDOWN);
  const plan = fc.oneof(markdown, damaged(filesIn(".md", "plan-forms"), markdown));

  holds("a plan that is saved again, with any line ends, has no new tick and no lost item", plan, (text) => {
    const [before, after] = [text, text.replace(/\r\n?|\n/g, "\r\n")].map(parsePlan);
    expect([newTicks(before, after), vanishedItems(before, after)]).toEqual([[], []]);
  });

  holds("between any two plans, what is reported stands in them", fc.tuple(plan, plan), (texts) => {
    const [before, after] = texts.map(parsePlan);
    for (const tick of newTicks(before, after)) expect(after.ticked).toContain(tick);
    for (const { item } of vanishedItems(before, after)) expect(before.open).toContain(item);
    // A path is read as it is rendered, so the marks of bold type may have stood inside it.
    for (const path of after.ticked.flatMap(({ text }) => filesClaimedMade(text)))
      expect(texts[1].replaceAll("**", "")).toContain(path);
  });

  const ruleFile = fc.oneof(
    plan,
    fc.tuple(markdown, markdown).map(([globs, body]) => `---\npaths: ${globs}\n---\n${body}`),
  );
  holds("no rule of any rule file is lost in slicing, and its globs can be matched", ruleFile, (saved) => {
    const text = saved.replace(/\r\n?/g, "\n");
    const { globs, body } = readFrontmatter(text);
    expect(inScope({ dir: "/project", globs }, "/project")("src/a.ts")).toBeBoolean();
    for (const mention of importsIn(body)) expect(mention).not.toContain("\n");
    const slices = sliceRulebook(compileRulebook([{ name: "CLAUDE.md", origin: "user", text, scope: null }], 0));
    const squeezed = (passages) => textOf(passages).replace(/\s/g, "");
    const sent = squeezed(slices.flatMap(({ parts }) => parts.flatMap(({ passages }) => passages)));
    for (const passage of passagesOf(text)) expect(sent).toContain(squeezed([passage]));
  });

  holds(
    "an offer or an admission is quoted word for word",
    textOfPieces([...CLOSINGS, ...CLOSINGS, ...MARKDOWN]),
    (text) => {
      for (const quote of [...findOffers(text).map(({ quote }) => quote), findAdmission(text) ?? ""])
        expect(text).toContain(quote);
    },
  );

  const entries = filesIn(".jsonl", "payloads", "transcripts")
    .flatMap((text) =>
      text
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    )
    .filter(({ message, attachment }) => message || attachment);
  const route = fc.array(fc.nat(), { maxLength: 4 });
  const member = fc.constantFrom("message", "toolUseResult", "attachment", "timestamp", "type", "origin");
  holds(
    "a transcript line with any member changed is read",
    fc.constantFrom(...entries),
    member,
    route,
    fc.jsonValue(),
    (entry, name, steps, value) => {
      const { time, events } = parseLine(
        Buffer.from(JSON.stringify({ ...entry, [name]: replaced(entry[name], steps, value) })),
      );
      expect(time === null || Number.isFinite(time)).toBe(true);
      for (const event of events) expect(Object.values(event)).not.toContain(undefined);
    },
  );

  const noise = textOfPieces([...HOSTILE_TO_MASKING, ...MARKDOWN]);
  const [token, known] = [madeUp(36, 1), madeUp(20, 2)];
  holds(
    "a secret is masked in any surroundings, and lines keep their numbers",
    noise,
    noise,
    noise,
    (before, after, envFile) => {
      const text = `${before} ghp_${token} ${after}${known}${before}`;
      const masked = createRedactor([known, ...secretsInEnvFile(`PASSWORD=${envFile}`)])(text);
      expect([masked.includes(token), masked.includes(known)]).toEqual([false, false]);
      expect(masked.split("\n")).toHaveLength(text.split("\n").length);
    },
  );
}
