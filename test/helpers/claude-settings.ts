/** A settings.json as an owner has it: their own keys, and other tools' hooks on events that overseer also uses. */
export const OWNERS_SETTINGS = {
  model: "opus",
  env: { GREETING: "grüß dich" },
  permissions: { allow: ["Bash(npm test)"], deny: [] },
  hooks: {
    Stop: [{ hooks: [{ type: "command", command: "true" }] }],
    PostToolUse: [{ matcher: "Edit", hooks: [{ type: "command", command: "/opt/formatter", args: ["--hook"] }] }],
    SessionEnd: [{ hooks: [{ type: "command", command: "true" }] }],
  },
};

const pretty = (value, indent) => `${JSON.stringify(value, null, indent)}\n`;

/** Each is a file that Claude Code accepts. */
export const SAVED_FORMS = {
  "two spaces": pretty(OWNERS_SETTINGS, 2),
  "four spaces and no last line end": pretty(OWNERS_SETTINGS, 4).trimEnd(),
  tabs: pretty(OWNERS_SETTINGS, "\t"),
  "one line": JSON.stringify(OWNERS_SETTINGS),
  "CRLF and a byte-order mark": `\ufeff${pretty(OWNERS_SETTINGS, 2).replaceAll("\n", "\r\n")}`,
  "blank lines": `\n\n${pretty(OWNERS_SETTINGS, 2).replaceAll(",\n", ",\n\n")}\n\n`,
  "escapes and a long number": '{ "a": "\\u00e9\\/", "n": 12345678901234567890, "f": 1.0 }\n',
  "a repeated key": '{ "hooks": { "Stop": [] }, "hooks": { "SessionEnd": [] } }',
  "no hooks": pretty({ model: "opus" }, 2),
  "empty hooks": pretty({ hooks: {} }, 2),
  "an empty event": pretty({ hooks: { Stop: [] } }, 2),
  "an empty object": "{}",
  "an empty object over two lines": "{\n}\n",
  "an empty file": "",
};
