import { findNearestName, InputError } from '@gold/internal';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';

/** A string that `parse` accepts. Its error becomes the message. */
export function parsedBy(parse: (text: string) => unknown): z.ZodString {
  return z.string().superRefine((text, context) => {
    try {
      parse(text);
    } catch (error) {
      context.addIssue({ code: 'custom', message: (error as Error).message });
    }
  });
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as z.ZodObject).shape).filter((key) => key !== '$schema');
    const nearest = findNearestName(issue.keys[0], known);
    const suggestion = nearest ? `. Did you mean "${nearest}"?` : '';
    return `unknown key "${issue.keys[0]}"; the keys here are ${known.join(', ')}${suggestion}`;
  }
  return issue.input === undefined ? 'this key is required' : undefined;
}

/** The value if it fits the schema, or else an input error that names the first bad key. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;
  // A misspelt key is also a missing one, and the spelling is the cause.
  const { issues } = result.error;
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(path.length > 0 ? `${toDotPath(path)}: ${message}` : message);
}
