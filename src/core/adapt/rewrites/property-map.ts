import { objectFrom } from '../../model/json/value.js';
import type { Limits } from '../../targets/limits.js';
import { barePropertyMap } from '../../rules/schema/bare-property-map.js';
import { isBarePropertyMap } from '../../schema/query.js';
import { SchemaIndex } from '../../schema/schema-index.js';
import type { TracedSchema } from '../../schema/traced.js';
import { only } from './constraints.js';
import { complaintsOf } from '../verify.js';
import { CannotAdapt, type Adapted } from '../outcome.js';

/** Makes the same repair as `check --fix`, which offers one only where it is clear which keys are parameters. */
export function wrapPropertyMap(schema: TracedSchema, limits: Limits): Adapted {
  const { root, path } = schema;
  if (!isBarePropertyMap(root)) return { schema, changes: [] };
  const [wrap] = complaintsOf(barePropertyMap, 'anySchema', new SchemaIndex(root), limits)[0]?.fix ?? [];
  if (wrap?.op !== 'wrap')
    return {
      schema,
      changes: [],
      obstacle: new CannotAdapt(path, 'its parameters are not under "properties"'),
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
