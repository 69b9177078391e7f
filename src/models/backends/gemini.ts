// The library's build for the web leaves out Google's sign-in, which a key does not need and which takes 15 ms to load.

import type { GoogleGenAI as Client } from "@google/genai";
import { GoogleGenAI } from "@google/genai/web";
import type { Backend, Connection } from "../backend.ts";
import { generateContent, httpOptionsFor } from "./google.ts";
import { sortGoogleError } from "./google-errors.ts";

const clientFor = ({ key, settings }: Connection) =>
  new GoogleGenAI({
    apiKey: key ?? "",
    vertexai: false,
    apiVersion: "v1beta",
    httpOptions: httpOptionsFor(settings.base_url),
  }) as unknown as Client;

export const gemini: Backend = {
  generate: (connection, request, signal) =>
    generateContent(clientFor(connection), request, signal).catch((thrown) =>
      sortGoogleError(thrown, request.model, connection),
    ),

  async listModels(connection, abortSignal) {
    try {
      const models = await Array.fromAsync(await clientFor(connection).models.list({ config: { abortSignal } }));
      return models.flatMap(({ name, supportedActions }) =>
        name && supportedActions?.includes("generateContent") ? name.replace(/^models\//, "") : [],
      );
    } catch (thrown) {
      return sortGoogleError(thrown, "a model list", connection);
    }
  },
};
