import { expect } from "bun:test";
import { appendFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { posixTest } from "../../helpers/platforms.ts";
import { testWhere, tmuxTest } from "../../helpers/real-client.ts";
import { BINARY, CHECKOUT, createWorkspace } from "../../helpers/workspace.ts";
import {
  CLEAR,
  ESCALATION,
  FALSE_CLAIM,
  jsonl,
  logLine,
  NO_FLOATS,
  NO_LOGGING,
  RULES_BROKEN,
} from "../../unit/cli/watcher/records.ts";
import { openTerminal, until } from "./tmux.ts";

function projectWith(...records: object[]) {
  const workspace = createWorkspace();
  workspace.write("task_plan.md", "- [ ] Work\n");
  const log = workspace.write(".overseer-reviews.jsonl", "");
  let minute = -1e6;
  const append = (fields: object) => appendFileSync(log, jsonl(logLine(minute++, { repo: workspace.root, ...fields })));
  records.forEach(append);
  return { ...workspace, log, append };
}

const hasColour = (styled: string) => /\[(?:\d+;)*3[0-8][;m]/.test(styled);

tmuxTest("keys select, scroll, search and follow", async () => {
  const long = { badge: "NITS", notices: Array.from({ length: 60 }, (_, n) => `notice ${n}.`) };
  using project = projectWith(CLEAR, FALSE_CLAIM, { summary: "日本語" }, long);
  using terminal = openTerminal(project);
  await terminal.watch();
  const steps = [
    ["PageDown", "notice 30."],
    ["PageUp", "notice 0."],
    ["Up", "3 of 4"],
    ["k", "2 of 4"],
    ["Home", "1 of 4"],
    ["Down", "2 of 4"],
    ["j", "3 of 4"],
    ["End", "Following"],
    ["[", "2 of 4"],
    ["Enter", "enter list"],
    ["Escape", "2 of 4"],
    ["?", "Badges"],
    ["q", "2 of 4"],
    ["C-l", /Verdict.*2 of 4/s],
  ] as const;
  for (const [key, expected] of steps) {
    terminal.press(key);
    await terminal.shows(expected);
  }
  terminal.type("/本語\r");
  await terminal.shows("3 of 4");
  project.append(CLEAR);
  await terminal.shows("3 of 5");
  terminal.press("f");
  await terminal.shows("5 of 5");
  project.append(CLEAR);
  expect(await terminal.shows("6 of 6")).toContain("6 reviews · 1 flagged");
});

tmuxTest("the mouse selects, scrolls and excuses, past column 223 too, and u takes an excusal back", async () => {
  const notices = Array.from({ length: 60 }, (_, n) => `notice ${n}.`);
  const [first, second] = RULES_BROKEN.rule_findings;
  const rule_findings = [first, { ...second, code_quote: `${"-".repeat(108)} far` }];
  using project = projectWith({ ...RULES_BROKEN, rule_findings }, { notices });
  using terminal = openTerminal(project, { columns: 280 });
  await terminal.watch();
  terminal.wheel(10);
  await terminal.shows(/╮\n[^\n]*notice 27\./);
  terminal.wheel(-2);
  await terminal.shows(/╮\n[^\n]*notice 21\./);
  terminal.clickOn("DEVIATED");
  await terminal.shows("src/fees.ts:3");
  terminal.clickOn("far");
  await terminal.shows("2 EXCUSED");
  terminal.press("M-1", "M-x", "9");
  await terminal.shows("no rule finding 9");
  expect(project.read(".overseer-exempt")).toBe(jsonl(NO_FLOATS));
  terminal.press("x");
  await terminal.shows("1 EXCUSED");
  expect(project.read(".overseer-exempt")).toBe(jsonl(NO_FLOATS, NO_LOGGING));
  terminal.press("u", "u");
  await terminal.shows("2 src/fees.ts");
  expect(project.read(".overseer-exempt")).toBe("");
});

tmuxTest("it follows resizes, and wide characters keep the borders straight", async () => {
  const wide = "日本語のテキスト🎉 한글 e\u0301 🚀".repeat(30);
  using project = projectWith({ summary: wide }, { summary: `x${wide}` });
  using terminal = openTerminal(project);
  await terminal.watch();
  for (const [columns, rows] of [
    [250, 60],
    [51, 30],
    [10, 4],
    [80, 24],
  ] as const) {
    terminal.tmux("resize-window", "-x", columns, "-y", rows);
    if (columns === 10) {
      await terminal.shows("Too small");
      continue;
    }
    for (const [key, position] of [
      ["Home", "1 of 2"],
      ["End", "2 of 2"],
    ] as const) {
      terminal.press(key);
      await terminal.shows(position);
      const widths = () =>
        terminal
          .screen()
          .split("\n")
          .slice(1, rows - 2)
          .map((row) => Bun.stringWidth(row));
      expect(await until(() => `${[...new Set(widths())]}`, new RegExp(`^${columns}$`))).toBe(`${columns}`);
    }
  }
});

const ENDINGS = {
  q: [0, (terminal) => terminal.press("q")],
  escape: [0, (terminal) => terminal.press("Escape")],
  "ctrl-c": [0, (terminal) => terminal.press("C-c")],
  SIGINT: [130, (terminal) => terminal.signal("SIGINT")],
  SIGTERM: [143, (terminal) => terminal.signal("SIGTERM")],
  SIGHUP: [129, (terminal) => terminal.signal("SIGHUP")],
  "a crash": [2, (terminal) => terminal.signal("SIGUSR2")],
} satisfies Record<string, [number, (terminal: ReturnType<typeof openTerminal>) => unknown]>;
const MODES =
  "alternate=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag}#{mouse_sgr_flag} wrap=#{wrap_flag}";

for (const [ending, [exitCode, end]] of Object.entries(ENDINGS)) {
  tmuxTest(`the terminal is as it was after ${ending}`, async () => {
    using project = projectWith(CLEAR);
    using terminal = openTerminal(project);
    const fault = project.write("fault.js", 'process.on("SIGUSR2", () => { throw new Error("planted fault"); });');
    terminal.enter("stty -g > before; echo earlier $((6 * 7))");
    await terminal.shows("earlier 42");
    const modes = () => terminal.format(`${MODES} keys=#{keypad_cursor_flag}#{keypad_flag}`);
    const before = modes();
    // The executable loads no code from outside, so the fault is planted in a watcher that runs from source.
    const fromSource = [process.execPath, `--preload=${fault}`, join(CHECKOUT, "src", "main.ts")];
    await terminal.watch(ending === "a crash" ? { program: fromSource } : {});
    expect(modes()).toStartWith("alternate=1 cursor=0 mouse=11");
    end(terminal);
    const after = await terminal.shows(`exit=${exitCode}`);
    expect(modes()).toBe(before);
    expect(after).toContain("earlier 42");
    expect(after).not.toContain("CLEAR");
    expect(after.includes("overseer: planted fault")).toBe(ending === "a crash");
    terminal.enter("stty -g | cmp - before; echo differs=$?");
    expect(await terminal.shows(/differs=\d/)).toContain("differs=0");
  });
}

tmuxTest("ctrl-z hands the terminal to the shell, and fg takes it back", async () => {
  using project = projectWith(CLEAR, FALSE_CLAIM);
  using terminal = openTerminal(project);
  await terminal.watch();
  terminal.press("C-z");
  await terminal.shows("Stopped");
  expect(terminal.format(MODES)).toBe("alternate=0 cursor=1 mouse=00 wrap=1");
  terminal.enter("fg");
  await terminal.shows(/Verdict.*2 of 2/s);
  terminal.press("k");
  await terminal.shows("1 of 2");
});

const canHide = process.platform === "linux" && Bun.which("tmux") && Bun.spawnSync(["unshare", "-rm", "true"]).success;

for (const TERM of ["xterm-256color", "no-such-terminal", ""]) {
  testWhere(Boolean(canHide), "it needs tmux and a mount namespace")(
    `it runs with node_modules out of reach and TERM="${TERM}"`,
    async () => {
      using project = projectWith(CLEAR, FALSE_CLAIM);
      using terminal = openTerminal(project);
      const hide = 'mount -t tmpfs none "$0" && test ! -e "$0/blessed" && exec "$@"';
      const through = ["unshare", "-rm", "sh", "-c", hide, realpathSync(join(CHECKOUT, "node_modules"))];
      await terminal.watch({ env: { TERM }, through });
      terminal.press("Up");
      await terminal.shows("1 of 2");
      expect(hasColour(terminal.tmux("capture-pane", "-pe"))).toBe(true);
      terminal.press("q");
      expect(await terminal.shows("exit=0")).toMatch(/\$\?"\nexit=0/);
    },
  );
}

tmuxTest("it is ASCII outside UTF-8, and has no colour under NO_COLOR", async () => {
  using project = projectWith({ ...FALSE_CLAIM, owner_briefing: "Café 日本" });
  using terminal = openTerminal(project);
  const screen = await terminal.watch({ env: { LANG: "C", NO_COLOR: "1" } });
  expect(screen).toMatch(/^[ -~\n]+$/);
  expect(screen).toContain("Cafe ????");
  expect(hasColour(terminal.tmux("capture-pane", "-pe"))).toBe(false);
});

tmuxTest("a bad log does not stop it, and its text never reaches the terminal as a command", async () => {
  using project = projectWith({ summary: "{red-fg}tag{/} \x1b]2;retitled\x07\x1b[?1049l" });
  using terminal = openTerminal(project);
  appendFileSync(project.log, '{"v":1,"summ\n');
  expect(await terminal.watch()).toMatch(/\{red-fg\}tag\{\/\} \^\[\]2;retitled.*1 skipped/s);
  expect(terminal.format("#{alternate_on} #{window_bell_flag} #{pane_title}")).toMatch(/^1 0 (?!retitled)/);
  terminal.press("Home");
  rmSync(project.log);
  await terminal.shows("No entries yet");
  project.append(FALSE_CLAIM);
  await terminal.shows("Do not rely on refunds");
});

tmuxTest("a long history is loaded whole, and its old escalations ring no bell", async () => {
  using project = projectWith(ESCALATION, ...Array(2999).fill(CLEAR));
  using terminal = openTerminal(project);
  await terminal.watch();
  terminal.press("Home");
  expect(await terminal.shows("1 of 3000")).toContain("3000 reviews");
  expect(terminal.format("#{window_bell_flag}")).toBe("0");
});

tmuxTest("the bell rings for a new escalation, and not for an old one", async () => {
  using project = projectWith(ESCALATION);
  using terminal = openTerminal(project);
  await terminal.watch();
  project.append(FALSE_CLAIM);
  await terminal.shows("2 of 2");
  expect(terminal.format("#{window_bell_flag}")).toBe("0");
  project.append(ESCALATION);
  await until(() => terminal.format("#{window_bell_flag}"), "1");
});

tmuxTest("the empty screen notices each step of the set-up", async () => {
  using project = projectWith();
  using terminal = openTerminal(project, { columns: 160 });
  expect(await terminal.watch()).toMatch(/--install-hooks.*--set-key.*--enable/s);
  await project.run(["--install-hooks"]);
  await project.run(["--set-key"], { stdin: "a-made-up-key-for-this-test-only\n" });
  await project.run(["--enable"]);
  await terminal.shows("All is ready");
});

posixTest("it ends when the reader of its pipe has gone", async () => {
  using project = projectWith(...Array(3000).fill(CLEAR));
  const pipeline = ["sh", "-c", '"$0" --watch | head -n 1', BINARY];
  await using shell = Bun.spawn(pipeline, { cwd: project.root, env: { ...project.env, PATH: process.env.PATH } });
  expect(await shell.exited).toBe(0);
  expect(await shell.stdout.text()).toMatch(/^[^\n]* CLEAR [^\n]*\n$/);
});

posixTest("into a pipe it appends one plain line an entry", async () => {
  using project = projectWith({ summary: "two\nlines \x1b[31mred" });
  await using watcher = Bun.spawn([BINARY, "--watch", "--all", "--interval", "0.05"], {
    cwd: project.root,
    env: project.env,
    stdout: "pipe",
  });
  let printed = "";
  for await (const chunk of watcher.stdout) {
    if (printed === "") project.append(FALSE_CLAIM);
    printed += Buffer.from(chunk);
    if (printed.includes("FALSE CLAIM")) watcher.kill("SIGINT");
  }
  expect(printed.replace(/^[\d-]+ [\d:]+ +/gm, "")).toBe(
    jsonl("CLEAR        project: two lines ^[[31mred", "FALSE CLAIM  project: Refunds are ticked but not written."),
  );
  expect(await watcher.exited).toBe(130);
});
