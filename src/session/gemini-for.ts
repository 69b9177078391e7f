import { type Gemini, type GeminiOptions, openGemini } from "../models/open-gemini.ts";
import type { Workspace } from "./workspace.ts";

/** The model, with a workspace's key and its share of the quota. `settings` are the turn's, which may not be today's. */
export const geminiFor = ({ configuration, store }: Workspace, options: Omit<GeminiOptions, "key" | "store">): Gemini =>
  openGemini({ ...options, key: configuration.key?.value ?? null, store });
