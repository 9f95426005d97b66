import { objectFrom } from '../../../model/json/value.js';
import type { TracedSchema } from '../../../model/traced-schema.js';
import { barePropertyMap } from '../../../rules/schema/bare-property-map.js';
import { isBarePropertyMap } from '../../../schema/query.js';
import { SchemaIndex } from '../../../schema/schema-index.js';
import type { Limits } from '../../../targets/limits.js';
import { CannotAdapt, type Adapted } from '../outcome.js';
import { diagnosticsOf } from '../verify.js';
import { only } from '../algebra/constraints.js';

/** Makes the same repair as `check --fix`, which offers one only where it is clear which keys are parameters. */
export function wrapPropertyMap(schema: TracedSchema, limits: Limits): Omit<Adapted, 'inverses'> {
  const { root, path } = schema;
  if (!isBarePropertyMap(root)) return { schema, changes: [] };
  const [wrap] = diagnosticsOf(barePropertyMap, new SchemaIndex(root), limits)[0]?.fix ?? [];
  if (wrap?.op !== 'wrap')
    return {
      schema,
      changes: [],
      failure: new CannotAdapt(path, 'its parameters are not under "properties"'),
    };

  const properties = only(
    root,
    Object.keys(root).filter((key) => !wrap.except.includes(key)),
  );
  const wrapped = objectFrom([
    ['type', 'object'],
    ['properties', properties],
    ...Object.entries(only(root, wrap.except)),
  ]);
  return {
    schema: { ...schema, root: wrapped, origins: new Map([...(schema.origins ?? []), [properties, path]]) },
    changes: [
      { at: path, message: 'Put the parameters under "properties" of an object schema.', lossy: false },
    ],
  };
}
