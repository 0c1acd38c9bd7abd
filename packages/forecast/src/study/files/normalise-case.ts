/** The parts of a JSON Schema that spell out keys and values. */
interface SchemaNames {
  properties?: Record<string, SchemaNames>;
  additionalProperties?: SchemaNames | boolean;
  items?: SchemaNames;
  enum?: unknown[];
  const?: unknown;
  anyOf?: SchemaNames[];
}

function matchSpelling(text: string, spellings: unknown[]): string {
  const match = spellings.find(
    (other) => typeof other === 'string' && other.toLowerCase() === text.trim().toLowerCase(),
  );
  return (match as string | undefined) ?? text;
}

/** A parsed JSON value with its keys and named choices in the schema's letter case. Names that are the user's own are kept. */
export function normaliseCase(value: unknown, schema: SchemaNames): unknown {
  const { properties = {}, additionalProperties: rest, items, anyOf = [] } = schema;
  if (typeof value === 'string')
    return matchSpelling(value, [...(schema.enum ?? []), ...anyOf.map((choice) => choice.const)]);
  if (Array.isArray(value)) return items ? value.map((item) => normaliseCase(item, items)) : value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      // Where both spellings are present, the wrong one stays and is refused.
      const schemaKey = matchSpelling(key, Object.keys(properties));
      const childSchema = Object.hasOwn(properties, schemaKey) ? properties[schemaKey] : rest;
      return [
        Object.hasOwn(value, schemaKey) ? key : schemaKey,
        typeof childSchema === 'object' ? normaliseCase(item, childSchema) : item,
      ];
    }),
  );
}
