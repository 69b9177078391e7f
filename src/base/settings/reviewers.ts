export const REVIEWER_NAMES = ["gemini", "vertex", "openai", "claude", "none"] as const;

/** `unknown` stands for a choice that could not be read. Falling back to Gemini would send code where nobody asked. */
export type ReviewerName = (typeof REVIEWER_NAMES)[number] | "unknown";

const GEMINI_MODEL = "gemini-3.5-flash-lite";

/** What `model` and `base_url` are until the owner sets them. Empty where there is no default. */
export const REVIEWER_DEFAULTS: Record<ReviewerName, { model: string; base_url: string }> = {
  gemini: { model: GEMINI_MODEL, base_url: "https://generativelanguage.googleapis.com" },
  vertex: { model: GEMINI_MODEL, base_url: "" },
  openai: { model: "", base_url: "" },
  claude: { model: "haiku", base_url: "" },
  none: { model: "", base_url: "" },
  unknown: { model: "", base_url: "" },
};

/** These settings make sense for one reviewer only, so they never carry over to another. */
export const PER_REVIEWER_SETTINGS = ["model", "model_stop", "base_url"] as const;

export const isLoopback = (address: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(URL.parse(address)?.hostname ?? "");
