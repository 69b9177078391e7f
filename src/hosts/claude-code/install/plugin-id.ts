/** The name of the plugin and of its marketplace, and so the prefix of every slash command. */
export const PLUGIN_NAME = "overseer";
export const PLUGIN_ID = `${PLUGIN_NAME}@${PLUGIN_NAME}`;

/** The plugin of the Python original. */
export const PYTHON_PLUGIN_ID = "overseer@anytech";
