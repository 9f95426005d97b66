export type Members = Record<PropertyKey, unknown>;

export function isRecord(value: unknown): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object literal or a module, and not an instance of a class. */
export function isPlain(value: unknown): value is Members {
  return isRecord(value) && [null, Object.prototype].includes(Object.getPrototypeOf(value) as object | null);
}

/** A schema of Zod, Valibot, ArkType or the AI SDK, which is not yet JSON Schema. */
export function isLibrarySchema(value: unknown): boolean {
  if (!isRecord(value) && typeof value !== 'function') return false;
  // Zod also marks the JSON Schema that it generates, but with a non-enumerable property.
  const isConverted =
    isPlain(value) && Object.getOwnPropertyDescriptor(value, '~standard')?.enumerable === false;
  return (
    !isConverted &&
    ('~standard' in value || ('_def' in value && 'parse' in value) || Symbol.for('vercel.ai.schema') in value)
  );
}
