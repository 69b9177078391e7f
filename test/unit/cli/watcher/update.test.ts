import { expect, test } from "bun:test";
import { ESCALATION, FALSE_CLAIM, logLine, NO_FLOATS, NO_LOGGING, RULES_BROKEN } from "./records.ts";
import { viewer } from "./viewer.ts";

const numbered = (count: number) => Array.from({ length: count }, (_, n) => logLine(n / 10, { summary: `turn ${n}.` }));
const LONG = { notices: Array.from({ length: 100 }, (_, n) => `notice ${n}.`) };
const excusing = (...hashes: string[]) => ({ kind: "excuse", repo: "/code/shop", hashes });

test.each([
  [["up"], 48],
  [["k", "k", "j"], 48],
  [["k", "k", "down"], 48],
  [["j"], 49],
  [["home"], 0],
  [["g", "k"], 0],
  [["home", "end"], 49],
  [["home", "f"], 49],
  [["home", "G"], 49],
])("%j selects entry %d of 50, and keeps it in view", (keys, index) => {
  const watcher = viewer(numbered(50), { columns: 140 });
  watcher.press(...keys);
  expect(watcher.screen()).toMatch(new RegExp(`›\\S+ CLEAR +turn ${index}\\.`));
});

test("it follows until the selection moves, and again after f", () => {
  const watcher = viewer(numbered(3));
  watcher.append(logLine(10));
  expect(watcher.selected()).toBe(3);
  watcher.press("k");
  watcher.append(logLine(11));
  expect(watcher.selected()).toBe(2);
  expect(watcher.screen()).toContain("2 newer");
  watcher.press("f");
  watcher.append(logLine(12));
  expect(watcher.selected()).toBe(5);
});

test("a click selects the row under it, in a list that has scrolled", () => {
  const watcher = viewer(numbered(50), { columns: 140 });
  watcher.clickOn("turn 40.");
  expect(watcher.selected()).toBe(40);
});

test("the page keys and the wheel scroll the detail, up to its ends", () => {
  const watcher = viewer([logLine(0, LONG)]);
  const firstNotice = () => Number(/notice (\d+)/.exec(watcher.screen())?.[1]);
  watcher.press("pagedown");
  expect(firstNotice()).toBe(15);
  watcher.send({ kind: "wheel", direction: 1 });
  expect(firstNotice()).toBe(18);
  watcher.press(...Array(20).fill("pagedown"));
  expect(watcher.screen()).toContain("notice 99.");
  watcher.press("pageup");
  expect(watcher.screen()).not.toContain("notice 99.");
});

test("another entry opens at its top", () => {
  const watcher = viewer([logLine(0, LONG), logLine(1, LONG)]);
  watcher.press("pagedown", "k");
  expect(watcher.screen()).toContain("notice 0.");
});

test("x excuses every rule cited, a click or a digit just one, and u undoes", () => {
  const watcher = viewer([logLine(0, RULES_BROKEN)]);
  watcher.press("x", "1");
  watcher.clickOn("const fee");
  watcher.press("u");
  expect(watcher.effects).toEqual([
    excusing(NO_LOGGING, NO_FLOATS),
    excusing(NO_LOGGING),
    excusing(NO_FLOATS),
    { kind: "undo" },
  ]);
});

test("a click finds its finding after scrolling, and in a narrow terminal", () => {
  const watcher = viewer([logLine(0, { ...RULES_BROKEN, ...LONG })], { columns: 50, rows: 34 });
  watcher.press(...Array(20).fill("pagedown"));
  watcher.clickOn("src/fees.ts");
  expect(watcher.effects).toEqual([excusing(NO_FLOATS)]);
});

test("nothing is excused by other clicks, by typing a search, or from the help", () => {
  const watcher = viewer([logLine(0, RULES_BROKEN)]);
  watcher.clickOn("Rules broken");
  watcher.clickOn("Take out the logging");
  watcher.press("3", "/", "x", "q", "1", "escape", "?", "x");
  expect(watcher.effects).toEqual([]);
});

test("x says so when the entry cites no rule", () => {
  const watcher = viewer([logLine(0)]);
  watcher.press("x");
  expect(watcher.rows().at(-1)).toContain("cites no rule");
});

test("[ and ] step through what needs a look", () => {
  const kinds = [FALSE_CLAIM, {}, { badge: "FAILED" }, { badge: "WAITING" }, ESCALATION, {}];
  const watcher = viewer(kinds.map((fields, minute) => logLine(minute, fields)));
  const visited = [..."[[[[]"].map((key) => {
    watcher.press(key);
    return watcher.selected();
  });
  expect(visited).toEqual([4, 2, 0, 0, 2]);
});

test("a search finds text in any case, newest first, and not the names of fields", () => {
  const watcher = viewer([logLine(0, RULES_BROKEN), logLine(1), logLine(2, RULES_BROKEN), logLine(3)]);
  watcher.press("/", ..."PAY.TSS", "backspace", "enter");
  expect(watcher.selected()).toBe(2);
  watcher.press("n");
  expect(watcher.selected()).toBe(0);
  watcher.press("/", ..."tokens_in", "enter");
  expect(watcher.screen()).toContain('No entry mentions "tokens_in"');
});

test.each([[["q"]], [["escape"]], [["C-c"]], [["/", "C-c"]], [["?", "q", "q"]], [["enter", "escape", "escape"]]])(
  "%j quits once",
  (keys) => {
    const watcher = viewer([logLine(0)]);
    watcher.press(...keys);
    expect(watcher.effects).toEqual([{ kind: "quit" }]);
  },
);

test("a frame looks at no more entries in a long history than in a short one", () => {
  const entriesRead = (count: number) => {
    const watcher = viewer(numbered(count), { now: Infinity });
    let reads = 0;
    watcher.world.history.entries = new Proxy(watcher.world.history.entries, {
      get(entries, property) {
        reads++;
        return Reflect.get(entries, property);
      },
    });
    watcher.frame();
    return reads;
  };
  expect(entriesRead(20_000)).toBe(entriesRead(200));
});
