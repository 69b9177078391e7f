import { afterEach, describe, expect, setSystemTime, test } from "bun:test";
import { join, relative } from "node:path";
import { openStore } from "../../../src/base/storage/store.ts";
import { notifiersFor } from "../../../src/hooks/alerts/notifiers.ts";
import { raiseAlert } from "../../../src/hooks/alerts/raise-alert.ts";
import { notificationTest, startNotificationDaemon } from "../../helpers/notification-daemon.ts";
import { posixTest } from "../../helpers/platforms.ts";
import { CHECKOUT, createWorkspace } from "../../helpers/workspace.ts";

const ALERT = { title: "shop", message: "Your go" };
const AWKWARD = { title: `--help "it's" $(date)`, message: "-u `id` $HOME %PATH% \\n C:\\new <b>&</b> 日本 🎉" };
const context = (env = {}, settings = {}) => ({
  settings: { notify: true, notify_repeat: 600, ...settings },
  store: openStore(null),
  env,
});

afterEach(() => setSystemTime());

test("notify: 0 silences an alert", () => {
  expect(raiseAlert(ALERT, context({}, { notify: false }))).toEqual({});
});

test("the same alert is held back for notify_repeat, counted from when it was raised", () => {
  const shared = context();
  const raisedAt = (seconds, alert = ALERT) => {
    setSystemTime(1e12 + seconds * 1000);
    return "terminalSequence" in raiseAlert(alert, shared);
  };
  expect([raisedAt(0), raisedAt(599), raisedAt(600), raisedAt(601)]).toEqual([true, false, true, false]);
  expect(raisedAt(602, { ...ALERT, title: "blog" })).toBe(true);
  expect(raisedAt(-5000)).toBe(true);
});

describe("with no notifier, the terminal is asked", () => {
  test.each([
    [{}, "\x1b]9;shop: Your go\x07\x07"],
    [{ TERM_PROGRAM: "iTerm.app" }, "\x1b]9;shop: Your go\x07"],
    [{ TERM: "xterm-kitty" }, "\x1b]99;;shop: Your go\x07"],
    [{ TERM: "xterm-ghostty" }, "\x1b]777;notify;shop;Your go\x07"],
  ])("%j", (env, terminalSequence) => {
    expect(raiseAlert(ALERT, context(env))).toEqual({ terminalSequence });
  });

  test("and text cannot end the sequence or start another", () => {
    const alert = { title: "4;1", message: "a\x07b\x1b[31mc\x9c\0\r\nd;e" };
    expect(raiseAlert(alert, context()).terminalSequence).toBe("\x1b]9;overseer: 4,1: abc d,e\x07\x07");
  });

  test("and a long text is cut between characters", () => {
    const { terminalSequence } = raiseAlert({ title: "", message: "🎉".repeat(500_000) }, context());
    expect(terminalSequence).toBe(`\x1b]9;overseer: ${"🎉".repeat(148)}...\x07\x07`);
  });
});

describe("the command", () => {
  test("on macOS is a fixed script with the text as arguments", () => {
    const script = "display notification (item 2 of argv) with title (item 1 of argv)";
    expect(notifiersFor(AWKWARD, "darwin", {})).toEqual([
      {
        program: "osascript",
        args: ["-e", "on run argv", "-e", script, "-e", "end run", "--", AWKWARD.title, AWKWARD.message],
        mayStaySilent: true,
      },
    ]);
  });

  const text = { OVERSEER_ALERT_TITLE: AWKWARD.title, OVERSEER_ALERT_MESSAGE: AWKWARD.message };
  const powershell = ["-NoProfile", "-NonInteractive", "-Command", expect.stringContaining("CreateToastNotifier")];

  test("on Windows is a fixed script with the text in variables", () => {
    const [notifier] = notifiersFor(AWKWARD, "win32", {});
    const args = ["/d", "/c", "start", "/b", "powershell.exe", ...powershell];
    expect(notifier).toEqual({ program: "cmd.exe", args, env: text });
    expect(notifier.args).toEqual(notifiersFor(ALERT, "win32", {})[0].args);
    for (const name of Object.keys(text)) expect(notifier.args.at(-1)).toContain(`CreateTextNode($env:${name})`);
    // These would mean something to cmd.exe.
    expect(notifier.args.at(-1)).not.toMatch(/["%!^&|<>\n]/);
  });

  test("in WSL is that of Windows, with the variables let through", () => {
    expect(notifiersFor(AWKWARD, "linux", { WSL_DISTRO_NAME: "Debian", WSLENV: "A/p" })).toEqual([
      {
        program: "powershell.exe",
        args: powershell,
        env: { ...text, WSLENV: "A/p:OVERSEER_ALERT_TITLE:OVERSEER_ALERT_MESSAGE" },
      },
    ]);
  });

  test("is none over SSH or with no desktop", () => {
    expect(notifiersFor(ALERT, "darwin", { SSH_CONNECTION: "x" })).toEqual([]);
    expect(notifiersFor(ALERT, "linux", { XDG_RUNTIME_DIR: "/x" })).toEqual([]);
  });
});

posixTest("on macOS the terminal is asked too, since osascript fails in silence until it may notify", async () => {
  using workspace = createWorkspace({ git: false });
  workspace.write("bin/osascript", '#!/bin/sh\n: > "$0.ran"\n', 0o755);
  const env = { PATH: join(workspace.root, "bin"), TERM_PROGRAM: "iTerm.app" };
  expect(raiseAlert(ALERT, { ...context(env), platform: "darwin" })).toEqual({
    terminalSequence: "\x1b]9;shop: Your go\x07",
  });
  while (!workspace.exists("bin/osascript.ran")) await Bun.sleep(5);
});

describe("on a session bus", () => {
  for (const notifier of ["notify-send", "gdbus"])
    notificationTest(`${notifier} delivers awkward text as it was written`, async () => {
      await using daemon = await startNotificationDaemon({ notifier });
      expect(raiseAlert(AWKWARD, context(daemon.env))).toEqual({});
      const body = AWKWARD.message.replace("<b>&</b>", "&lt;b&gt;&amp;&lt;/b&gt;");
      expect(await daemon.waitFor(1)).toEqual([{ app: "overseer", title: AWKWARD.title, body }]);
    });

  notificationTest("a notifier on a relative PATH entry is not run", async () => {
    await using daemon = await startNotificationDaemon();
    const env = { ...daemon.env, PATH: relative(process.cwd(), daemon.env.PATH) };
    expect(raiseAlert(ALERT, context(env))).toHaveProperty("terminalSequence");
  });

  notificationTest(
    "of six processes one raises it, and none waits for a daemon that never answers",
    async () => {
      await using daemon = await startNotificationDaemon({ answers: false });
      using workspace = createWorkspace({ git: false });
      const source = (path) => JSON.stringify(join(CHECKOUT, "src", path));
      const script = workspace.write(
        "raise.ts",
        `import { raiseAlert } from ${source("hooks/alerts/raise-alert.ts")};
       import { openStore } from ${source("base/storage/store.ts")};
       raiseAlert({ title: "shop", message: process.argv[2] }, { settings: { notify: true, notify_repeat: 600 }, store: openStore("cache"), env: process.env });`,
      );
      const raise = (message) => workspace.run([script, message], { binary: process.execPath, env: daemon.env });
      const results = await Promise.all(Array.from({ length: 6 }, () => raise("same")));
      expect(results.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0, 0, 0]);
      await daemon.waitFor(1);
      await raise("last");
      expect((await daemon.waitFor(2)).map(({ body }) => body)).toEqual(["same", "last"]);
    },
    20_000,
  );
});
