import { type Gemini, type GeminiOptions, openGemini } from "../models/open-gemini.ts";
import type { Site } from "./workspace.ts";

/** The model, with a site's key and its share of the quota. `settings` are the turn's, which may not be today's. */
export const geminiFor = ({ configuration, store }: Site, options: Omit<GeminiOptions, "key" | "store">): Gemini =>
  openGemini({ ...options, key: configuration.key?.value ?? null, store });
