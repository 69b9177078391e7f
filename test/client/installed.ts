import { dirname, join } from "node:path";
import { startInteractive } from "../harness/interactive.ts";
import { call, newText, type Script, type SeenRequest, type Turn } from "../harness/mock-anthropic.ts";
import { createSandbox, runPrompt } from "../harness/runner.ts";
import { startGemini } from "../helpers/gemini.ts";
import { CLAUDE } from "../helpers/real-client.ts";
import { PLAN, PLAN_DIR, readLines } from "../helpers/session.ts";
import { BINARY } from "../helpers/workspace.ts";

interface Setup {
  files?: Record<string, string>;
  plan?: string;
  script?: Parameters<typeof startGemini>[0];
  env?: Record<string, string>;
}

/** What the agent was newly told before each of its replies. */
export const toldIn = (requests: SeenRequest[]) => requests.filter(({ lane }) => lane === "main").map(newText);

/** The real client in a real repository, with overseer set up by its own commands. Declare it with `using`. */
export function installedProject({ files = {}, plan, script, env: extraEnv = {} }: Setup = {}) {
  const sandbox = createSandbox();
  const gemini = startGemini(script);
  const { project, home, configDir } = sandbox;
  const PATH = `${dirname(Bun.which("node"))}:/usr/bin:/bin`;
  function run(command: string[], stdin?: string, env = {}) {
    const options = { cwd: project, env: { PATH, HOME: home, CLAUDE_CONFIG_DIR: configDir, ...env } };
    const result = Bun.spawnSync(command, { ...options, stdin: stdin ? Buffer.from(stdin) : "ignore" });
    if (!result.success) throw new Error(`${command.join(" ")}: ${result.stderr}`);
  }

  sandbox.write(join(home, ".gitconfig"), "[user]\nname = Owner\nemail = owner@example.invalid\n");
  for (const [path, text] of Object.entries({ ".gitignore": ".planning/\n", ...files })) sandbox.write(path, text);
  run(["git", "init", "-q", "-b", "main"]);
  run([BINARY, "--install-hooks"]);
  run([BINARY, "--set-key"], gemini.env.GEMINI_API_KEY);
  run([BINARY, "--enable"]);
  run(["git", "add", "-A"]);
  const date = new Date(Date.now() - 48 * 3600_000).toISOString();
  run(["git", "commit", "-qm", "Start"], undefined, { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
  if (plan) sandbox.write(PLAN, plan);

  const launch = {
    claude: CLAUDE,
    sandbox,
    env: { PATH, OVERSEER_BASE_URL: gemini.env.OVERSEER_BASE_URL, ...extraEnv },
  };
  const log = () =>
    [join(project, PLAN_DIR), join(configDir, "overseer")].flatMap((dir) =>
      readLines(join(dir, ".overseer-reviews.jsonl")),
    );
  const stops = () => log().filter(({ event }) => event === "Stop");
  return {
    sandbox,
    gemini,
    log,
    stops,
    /** The client shows a message before its Stop hook has ended. */
    async waitForStops(count: number) {
      for (let waited = 0; waited < 20_000 && stops().length < count; waited += 100) await Bun.sleep(100);
    },
    write: (path: string, content: string) => call("Write", { file_path: join(project, path), content }),
    /** The client refuses to change a file that the agent has not read. */
    edit: (path: string, old_string: string, new_string: string) => [
      call("Read", { file_path: join(project, path) }),
      call("Edit", { file_path: join(project, path), old_string, new_string }),
    ],
    async prompt(
      prompt: string,
      turns: (Turn | Turn[])[],
      { args = [], ...others }: { args?: string[] } & Omit<Script, "turns"> = {},
    ) {
      const result = await runPrompt({ ...launch, args }, prompt, { turns: turns.flat(), ...others });
      return { ...result, told: toldIn(result.requests) };
    },
    /** Declare it with `await using`. */
    async interact(turns: (Turn | Turn[])[], mode = "acceptEdits") {
      const terminal = startInteractive({ ...launch, args: ["--permission-mode", mode] }, { turns: turns.flat() });
      await terminal.waitFor("❯", 60_000).catch(async (error) => {
        await terminal.close();
        throw error;
      });
      return { ...terminal, [Symbol.asyncDispose]: terminal.close };
    },
    [Symbol.dispose]() {
      gemini[Symbol.dispose]();
      sandbox.remove();
    },
  };
}

export const bash = (command: string) => call("Bash", { command });
