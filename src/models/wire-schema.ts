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

/** The description is what the model is told of a field. */
export const described = <T extends z.ZodMiniType>(schema: T, description: string): T =>
  schema.check(z.describe(description));

/** A text that the model must write, and whose absence does not spoil an answer. */
export const textField = (description: string) => described(z.catch(z.string(), ""), description);

export const listField = <Shape extends z.core.$ZodShape>(description: string, shape: Shape) =>
  described(z._default(z.array(z.object(shape)), []), description);

/** The model is held to `choices`, but a stray value is kept for the reader to weigh. */
export const choiceField = (choices: readonly string[]) => z.catch(z.string(), "").check(z.meta({ enum: choices }));
