import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import stringWidth from "string-width";
import { BADGES, logRecord } from "../../../../src/base/log/record.ts";
import { chooseAppearance } from "../../../../src/cli/watcher/terminal/appearance.ts";
import { toAscii } from "../../../../src/cli/watcher/view/ascii.ts";
import { CLEAR, ESCALATION, FALSE_CLAIM, logLine, NO_FLOATS, RULES_BROKEN } from "./records.ts";
import { READY, textOf, viewer } from "./viewer.ts";

const ROOMY = { columns: 160, rows: 60 };
const detailOf = (fields: object, world = {}) => {
  const watcher = viewer([logLine(0, fields)], { ...ROOMY, ...world });
  watcher.press("enter");
  return watcher.rows().slice(1).join("\n");
};
const topBar = (lines: string[], world = {}) => viewer(lines, { columns: 120, ...world }).rows()[0];

test("at 80 by 24 a false claim, its proof and the correction are all in view", () => {
  const watcher = viewer([logLine(0, CLEAR), logLine(58, FALSE_CLAIM)]);
  watcher.world.history.totals = { reviews: 2, flagged: 1, escalations: 0, tokens: 18_800 };
  expect(watcher.rows().map((row) => row.trimEnd())).toEqual([
    " Verdict  FALSE CLAIM  sent back · Refunds are ticked but not written.     shop",
    "╭─ Following ───────────╮╭─ FALSE CLAIM · sent back · 2026-03-10 12:58:00 ─────╮",
    "│  12:00:00 CLEAR       ││ Do not rely on refunds yet: the box is ticked and   ┃",
    "│ ›12:58:00 FALSE CLAIM ││ the function only throws.                           ┃",
    "│                       ││                                                     ┃",
    "│                       ││ Claims  1 of 3 proven                               ┃",
    "│                       ││ ✗ Refund a cancelled order                          ┃",
    "│                       ││   No proof: the evidence does not bear it out.      ┃",
    "│                       ││ ✓ Charge the card                                   ┃",
    "│                       ││   │ await gateway.charge(order.total)               ┃",
    "│                       ││ - Read the gateway's manual                         ┃",
    "│                       ││   Work of this kind leaves no trace.                ┃",
    "│                       ││                                                     ┃",
    "│                       ││ The agent was told                                  ┃",
    "│                       ││ Write refund() or untick its box.                   ┃",
    "│                       ││                                                     ┃",
    "│                       ││ Summary                                             ┃",
    "│                       ││ Refunds are ticked but not written.                 ┃",
    "│                       ││                                                     ┃",
    "│                       ││ Stop · false completion · confidence 95             ┃",
    "│                       ││ gemini-3.5-flash-lite · 3 calls · 9.0k tokens in,   │",
    "╰────────────── 2 of 2 ─╯╰────────────────────────────────────── 1 more: pgdn ─╯",
    " 2 reviews · 1 flagged · 0 escalations · 18.8k tokens                    2m ago",
    " j/k select  pgup/pgdn scroll  [/] flagged  / search             ? help  q quit",
  ]);
});

describe("the detail", () => {
  test("gives each rule finding its place, its code and its rule", () => {
    expect(detailOf(RULES_BROKEN)).toMatch(
      /1 src\/pay\.ts:14.*│ console\.log\(card\.number\);.*CLAUDE\.md: "Never log card numbers\.".*2 src\/fees\.ts:3/s,
    );
  });

  test("marks the findings whose rule is excused", () => {
    const detail = detailOf(RULES_BROKEN, { excused: new Set([NO_FLOATS]) });
    expect(detail).toContain("1 src/pay.ts:14");
    expect(detail).toContain("2 EXCUSED src/fees.ts:3");
  });

  test("does not count a claim as proven when its quote was not in the evidence", () => {
    const detail = detailOf({ claims: [{ claim: "Add tax", status: "unproven", evidence_quote: "tax()" }] });
    expect(detail).toContain("0 of 1 proven");
    expect(detail).toContain("? Add tax");
  });

  test("says when a fault did not block, and does not say that the agent was told", () => {
    const detail = detailOf({ ...FALSE_CLAIM, blocked: false });
    expect(detail).toContain("FALSE CLAIM · not sent back");
    expect(detail).not.toContain("The agent was told");
  });

  test("lists what each check found, and repeats nothing", () => {
    const findings = [
      { check: "run-claims", summary: "No test ran.", blocks: true },
      { check: "offers", summary: "Left for you: deploy", blocks: false },
    ];
    const detail = detailOf({ owner_briefing: "Tests were not run.", summary: "No test ran.", findings });
    expect(detail).toMatch(/✗ run claims: No test ran\..*- offers: Left for you: deploy/s);
    expect(detail.split("No test ran.")).toHaveLength(2);
  });

  test("says once what the briefing, a claim and an issue all hold", () => {
    const detail = detailOf({
      summary: "No test ran.",
      owner_briefing: "No test ran.\nThe rest is there.",
      findings: [{ check: "run-claims", summary: "No test ran.", blocks: true }],
      claims: [{ claim: "Tests pass.", evidence_quote: "None is on record.", status: "unsupported" }],
      issues: [{ kind: "run_claim", quote: "Tests pass.", detail: "None is on record." }],
    });
    expect(detail.match(/No test ran|Tests pass|None is on/g)).toEqual(["No test ran", "Tests pass", "None is on"]);
  });

  test("keeps the indentation of code, and hangs a list item under its text", () => {
    const detail = detailOf({ summary: `if (a) {\n\tb();\n- ${"word ".repeat(9)}` }, { columns: 40 });
    expect(detail).toMatch(/│ if \(a\).*\n│ {3}b\(\);.*\n│ - word.*\n│ {3}word/);
  });

  test.each([
    [ESCALATION, /Your decision.*include the shipping fee/s],
    [{ badge: "YOUR MOVE", owner_actions: ["Rotate the key"] }, /Only you can do.*- Rotate the key/s],
    [{ badge: "FAILED", error: "The quota is spent." }, /not a pass.*Could not check.*The quota is spent/s],
    [{ notices: ["CLAUDE.md was changed."] }, /You should know.*CLAUDE\.md was changed/s],
    [{ issues: [{ kind: "lost_scope", quote: "and CSV", detail: "No export." }] }, /lost scope: No export.*and CSV/s],
    [{ next_step: "Refunds", ungrounded_open_items: ["Polish"] }, /Next step.*Refunds.*not in the plan.*Polish/s],
  ])("shows %j", (fields, expected) => expect(detailOf(fields)).toMatch(expected));

  test("knows every field that this version writes", () => {
    expect(detailOf(logRecord({ ts: "", event: "Stop", repo: "/", badge: "CLEAR" }))).not.toContain("Other fields");
  });

  test("shows what it can of a newer version's entry", () => {
    const newer = {
      v: 2,
      badge: "SUSPECT",
      summary: "Odd.",
      confidence: "high",
      claims: ["Add tax"],
      cost: { usd: 1 },
    };
    expect(detailOf(newer)).toMatch(/SUSPECT.*Odd\..*Add tax.*log version 2.*cost: \{ usd: 1 \}/s);
  });

  test("shows tags and escape sequences as text", () => {
    const detail = detailOf({ summary: "{red-fg}a{/} \x1b[31mb\x1b]0;title\x07 \x9b2Jc\r\u202ed" });
    expect(detail).toContain("{red-fg}a{/} ^[[31mb^[]0;title  2Jcd");
  });

  test("cuts a huge field and a huge list, and says so", () => {
    const watcher = viewer([logLine(0, { summary: "word ".repeat(500_000), notices: Array(9000).fill("n") })], {
      columns: 160,
      rows: 600,
    });
    expect(watcher.screen()).toMatch(/truncated\].*and 8800 more in the log/s);
  });

  test("survives a field nested 100,000 deep, and can search it", () => {
    const watcher = viewer([`{"v":1,"deep":${"[".repeat(100_000)}"needle"${"]".repeat(100_000)}}`]);
    watcher.press("/", ..."needle", "enter");
    expect(watcher.screen()).toMatch(/- deep: \[.*Newest match/s);
  });
});

describe("the top bar", () => {
  const blog = { repo: "/code/blog" };

  test("holds the newest verdict whichever entry is selected", () => {
    const watcher = viewer([logLine(0, CLEAR), logLine(1, FALSE_CLAIM)]);
    watcher.press("home");
    expect(watcher.rows()[0]).toContain("FALSE CLAIM");
  });

  test("lets a clean stop replace a false claim, but not a clean edit", () => {
    expect(topBar([logLine(0, FALSE_CLAIM), logLine(1, CLEAR)])).toContain("CLEAR");
    expect(topBar([logLine(0, FALSE_CLAIM), logLine(1, { event: "PostToolUse" })])).toContain("FALSE CLAIM");
  });

  test("never shows an older pass when the newest check failed", () => {
    expect(topBar([logLine(0, CLEAR), logLine(1, { badge: "FAILED", error: "No key." })])).toMatch(/FAILED +No key/);
  });

  test("says that the owner is needed until the project moves on, or half a day has passed", () => {
    expect(topBar([logLine(0, ESCALATION)])).toMatch(/NEEDS YOU +Should a refund/);
    expect(topBar([logLine(0, CLEAR), logLine(1, { badge: "WAITING" })])).toMatch(/CLEAR +NEEDS YOU/);
    expect(topBar([logLine(0, ESCALATION), logLine(1, CLEAR)])).not.toContain("NEEDS YOU");
    expect(topBar([logLine(-13 * 60, ESCALATION)])).not.toContain("NEEDS YOU");
  });

  test("does not let one project hide another's false claim or question", () => {
    const all = { all: true };
    expect(topBar([logLine(0, FALSE_CLAIM), logLine(1, blog)], all)).toMatch(/FALSE CLAIM.* shop /);
    expect(topBar([logLine(0, ESCALATION), logLine(1, blog)], all)).toMatch(/CLEAR +blog +NEEDS YOU +shop /);
  });

  test.each([
    [{ armed: false }, "(not armed)"],
    [{ hasKey: false }, "(no key)"],
    [{ hooks: { kind: "missing", warnings: [] } }, "(hooks not set up)"],
  ])("warns beside old entries when the set-up is %j", (lack, warning) => {
    expect(topBar([logLine(0)], { setup: { ...READY, ...lack } })).toContain(warning);
  });
});

test.each([80, 250])("under --all each row names its project at %d columns", (columns) => {
  const lines = [logLine(0), logLine(1, { repo: "C:\\code\\blog" })];
  expect(viewer(lines, { all: true, columns }).screen()).toMatch(/12:00:00 CLEAR +shop.*12:01:00 CLEAR +blog/s);
});

test.each([
  [{ armed: false }, /not armed.*Run: overseer --enable/s],
  [{ hasKey: false }, /no Gemini key.*Run: overseer --set-key/s],
  [{ hooks: { kind: "missing", warnings: [] } }, /not installed.*Run: overseer --install-hooks/s],
  [{ hooks: { kind: "elsewhere", command: "/old", exists: false, warnings: [] } }, /\/old, which is gone.*--install/s],
  [{ armed: false, command: "/opt/overseer" }, /Run: \/opt\/overseer --enable/],
  [{}, /All is ready/],
])("an empty screen says why and what to run, given %j", (lack, expected) => {
  expect(viewer([], { setup: { ...READY, ...lack } }).screen()).toMatch(expected);
});

test("? explains every badge without scrolling at 80 by 24", () => {
  const watcher = viewer([]);
  watcher.press("?");
  for (const badge of BADGES) expect(watcher.screen()).toMatch(new RegExp(`│ ${badge} +\\w`));
});

test("from one second to the next only the clock changes", () => {
  const watcher = viewer([logLine(0, CLEAR), logLine(59.5, ESCALATION)]);
  const before = watcher.screen();
  watcher.world.now += 1000;
  expect(before).toContain("30s ago");
  expect(watcher.screen()).toBe(before.replace("30s ago", "31s ago"));
});

test("no count is shown while only the end of the history has been read", () => {
  const watcher = viewer([logLine(0, FALSE_CLAIM)]);
  watcher.world.history.isPartial = true;
  expect(watcher.screen()).toMatch(/Do not rely on refunds.*Reading the older entries/s);
  expect(watcher.screen()).not.toMatch(/1 of 1|reviews/);
});

test("skipped lines and unreadable logs are reported", () => {
  const watcher = viewer([logLine(0)]);
  Object.assign(watcher.world.history, { skipped: 3, problems: [`${"/deep".repeat(30)}/a.jsonl could not be read`] });
  expect(watcher.screen()).toMatch(/3 skipped.*a\.jsonl could not be read/s);
});

describe("any log, size and keys", () => {
  const pieces = [
    "日本語",
    "🎉",
    "👨‍👩‍👧",
    "❤️",
    "🇯🇵",
    "e\u0301",
    "한글",
    "\x1b[2J",
    "\t",
    "\r\n",
    " ",
    "word",
    "\n- ",
    "x".repeat(90),
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(""));
  const worded = text.map((words) =>
    logLine(0, {
      badge: words.slice(0, 30),
      repo: words,
      summary: words,
      claims: [{ claim: words, evidence_quote: words, status: words }],
      rule_findings: [{ rule_quote: words, code_quote: words, file: words }],
    }),
  );
  const names = Object.keys(JSON.parse(logLine(0))).filter((name) => name !== "v");
  const misshapen = fc.dictionary(fc.constantFrom(...names), fc.jsonValue()).map((fields) => logLine(0, fields));
  const keys = fc.array(fc.constantFrom(..."jkgG[]/n?x1日", "enter", "pagedown", "escape"), { maxLength: 5 });
  const size = fc.record({
    columns: fc.integer({ min: 1, max: 250 }),
    rows: fc.integer({ min: 1, max: 50 }),
    all: fc.boolean(),
  });

  const always = (line: fc.Arbitrary<string>, measure: (text: string) => number) =>
    fc.assert(
      fc.property(fc.array(line, { maxLength: 4 }), size, keys, (lines, world, pressed) => {
        const watcher = viewer(lines, world);
        watcher.press(...pressed);
        const drawn = watcher.frame().lines;
        expect(drawn.map((row) => measure(textOf(row)))).toEqual(Array(world.rows).fill(world.columns));
        expect(drawn.map(textOf).join("")).not.toMatch(/\p{Cc}/u);
        expect(drawn.map((row) => textOf(toAscii(row))).join("")).toMatch(
          new RegExp(`^[ -~]{${world.rows * world.columns}}$`),
        );
      }),
      { seed: 6, numRuns: 150 },
    );

  test("wide characters fill the screen exactly, by another library's measure", () => always(worded, stringWidth));
  test("fields of any shape fill the screen exactly", () => always(misshapen, Bun.stringWidth));
});

test.each([
  [{}, { LANG: "en_GB.UTF-8" }, { ascii: false, color: true }],
  [{}, { LANG: "en_GB.UTF-8", LC_ALL: "C" }, { ascii: true, color: true }],
  [{}, { LANG: "C.utf8", NO_COLOR: "1" }, { ascii: false, color: false }],
  [
    { ascii: true, color: true },
    { LANG: "C.utf8", NO_COLOR: "1" },
    { ascii: true, color: true },
  ],
])("the settings %j and the environment %j give %j", (settings, env, expected) => {
  expect(chooseAppearance(settings, env, { isTerminal: true, platform: "linux" })).toEqual(expected);
});
