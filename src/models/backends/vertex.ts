import { GoogleGenAI, type GoogleGenAIOptions } from "@google/genai";
import { reasonOf } from "../../base/errors/cannot-check.ts";
import type { Backend, Connection, SortedError } from "../backend.ts";
import { generateContent, httpOptionsFor } from "./google.ts";
import { sortGoogleError } from "./google-errors.ts";
import { quoted, withoutVariables } from "./http.ts";

/** A key alone is express mode. With a project and no key, the library signs in with Google's default credentials. */
export const vertexOptions = ({ key, settings }: Connection): GoogleGenAIOptions => ({
  vertexai: true,
  apiVersion: "v1beta1",
  ...(key !== null && { apiKey: key }),
  ...(settings.vertex_project !== null && { project: settings.vertex_project, location: settings.vertex_location }),
});

/** With one of these set, the library would change the host or the key, or print on stdout and spoil a hook's answer. */
const LIBRARY_VARIABLES =
  /^(?:GOOGLE_GENAI_\w+|GOOGLE_CLOUD_(?:PROJECT|LOCATION)|GOOGLE_\w+_BASE_URL|(?:GOOGLE|GEMINI)_API_KEY)$/;

const clientFor = (connection: Connection) =>
  withoutVariables(
    LIBRARY_VARIABLES,
    () => new GoogleGenAI({ ...vertexOptions(connection), httpOptions: httpOptionsFor(connection.settings.base_url) }),
  );

/** Without a key, a refusal is about the owner's Google Cloud login, and `--set-key` is the wrong advice. */
export function sortVertexError(thrown: unknown, model: string, connection: Connection): SortedError {
  const sorted = sortGoogleError(thrown, model, connection);
  const reason = reasonOf(thrown);
  const isLogin = sorted.cause === "bad-key" || /credentials|invalid_grant|invalid_rapt|access token/i.test(reason);
  if (connection.key !== null || !isLogin) return sorted;
  return {
    cause: "not-set-up",
    message: `Vertex AI could not use your Google Cloud login (${quoted(reason, connection)}). Run \`gcloud auth application-default login\`, as a user who may use Vertex AI in \`vertex_project\`.`,
  };
}

export const vertex: Backend = {
  generate(connection, request, signal) {
    const model = request.model.replace(/^models\//, "");
    return generateContent(clientFor(connection), { ...request, model }, signal).catch((thrown) =>
      sortVertexError(thrown, model, connection),
    );
  },

  async listModels(connection, abortSignal) {
    if (connection.settings.vertex_project === null)
      return {
        cause: "not-set-up",
        message: "Vertex AI has no list of models for an express key. It takes the same model ids as the Gemini API.",
      };
    try {
      const models = await Array.fromAsync(await clientFor(connection).models.list({ config: { abortSignal } }));
      return models.flatMap(({ name }) => /gemini[^/]*$/.exec(name ?? "")?.[0] ?? []);
    } catch (thrown) {
      return sortVertexError(thrown, "a model list", connection);
    }
  },
};
