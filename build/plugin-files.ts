import { description, license, version } from "../package.json";
import { KEY_PAGE } from "../src/cli/commands/set-key.ts";
import { EVENT_NAMES } from "../src/hosts/claude-code/events.ts";
import { hookGroup } from "../src/hosts/claude-code/install/hook-entries.ts";
import { PLUGIN_NAME } from "../src/hosts/claude-code/install/plugin-id.ts";
import { commandFile, SLASH_COMMAND_NAMES } from "../src/hosts/claude-code/install/slash-commands.ts";
import { PLANNING_PLUGIN } from "../src/hosts/claude-code/planning-plugin.ts";

const PLUGIN_DIR = ".claude-plugin/plugin";
const AUTHOR = { name: "The overseer authors" };
// biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills this placeholder in.
const CHOSEN_BINARY = "${user_config.binary}";

const marketplace = {
  name: PLUGIN_NAME,
  description,
  owner: AUTHOR,
  // Without this, the plugin installs and then does not load.
  allowCrossMarketplaceDependenciesOn: [PLANNING_PLUGIN],
  plugins: [{ name: PLUGIN_NAME, description, source: `./${PLUGIN_DIR}` }],
};

const manifest = {
  name: PLUGIN_NAME,
  version,
  description,
  author: AUTHOR,
  license,
  dependencies: [{ name: PLANNING_PLUGIN, marketplace: PLANNING_PLUGIN }],
  userConfig: {
    binary: {
      type: "file",
      title: "The overseer executable",
      description: "Its full path, with no ~. It is on the line of overseer --config that starts with binary.",
      required: true,
    },
    gemini_api_key: {
      type: "string",
      title: "Gemini API key",
      description: `From ${KEY_PAGE}. It is optional. Leave it empty if you have run overseer --set-key.`,
      sensitive: true,
    },
  },
};

const hooks = Object.fromEntries(EVENT_NAMES.map((event) => [event, [hookGroup(event, CHOSEN_BINARY)]]));

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** The marketplace and its plugin, by path. They register just what `--install-hooks` does. */
export const pluginFiles = (): Record<string, string> => ({
  ".claude-plugin/marketplace.json": json(marketplace),
  [`${PLUGIN_DIR}/.claude-plugin/plugin.json`]: json(manifest),
  [`${PLUGIN_DIR}/hooks/hooks.json`]: json({ hooks }),
  ...Object.fromEntries(SLASH_COMMAND_NAMES.map((name) => [`${PLUGIN_DIR}/commands/${name}.md`, commandFile(name)])),
});
