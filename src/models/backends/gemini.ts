import type { Backend, Connection } from "../backend.ts";
import { generateContent, googleClient } from "./google.ts";
import { sortGoogleError } from "./google-errors.ts";

const clientFor = ({ key, settings }: Connection) =>
  googleClient({ apiKey: key ?? "", vertexai: false, apiVersion: "v1beta" }, settings.base_url);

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
