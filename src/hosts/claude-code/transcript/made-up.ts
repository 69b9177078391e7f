/** The lines of a transcript as the client writes them, for a turn that never happened. Each is stamped as it is made. */
export function madeUpLines(cwd: string) {
  const line = (type: string, content: unknown) =>
    JSON.stringify({ type, cwd, timestamp: new Date().toISOString(), message: { content } });
  return {
    prompt: (text: string) => line("user", text),
    run: (command: string, output: string) => [
      line("assistant", [{ type: "tool_use", id: "run", name: "Bash", input: { command } }]),
      line("user", [{ type: "tool_result", tool_use_id: "run", content: output }]),
    ],
    reply: (text: string) => line("assistant", [{ type: "text", text }]),
  };
}
