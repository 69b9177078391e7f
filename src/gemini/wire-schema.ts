import * as z from "zod/mini";

type Node = z.core.JSONSchema.JSONSchema;

/**
 * A schema cut down to the keywords that Gemini honours; bounds and defaults are a known cause of refusals.
 * Every field is required, even where parsing has a default, so that the model writes them all and in order.
 */
export const wireSchema = (schema: z.ZodMiniType): object => keepSupported(z.toJSONSchema(schema));

function keepSupported({ type, description, enum: values, items, properties }: Node): Node {
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, keepSupported(field as Node)] as const);
  return {
    ...(type && { type }),
    ...(description && { description }),
    ...(values && { enum: values }),
    ...(items && { items: keepSupported(items as Node) }),
    ...(properties && { properties: Object.fromEntries(fields), required: fields.map(([name]) => name) }),
  };
}
