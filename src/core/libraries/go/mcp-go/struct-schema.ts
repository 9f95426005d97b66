import { absent, unknown, type Value } from '../../../code/interpret/value.js';
import { marshal } from '../../../code/languages/go/standard/json.js';
import { tagValue, type Field, type GoType } from '../../../code/languages/go/types.js';
import { fieldPlace } from '../../../code/languages/go/values.js';
import type { Node } from '../../../code/syntax/tree.js';
import type { LibraryContext } from '../../library.js';
import type { Release } from '../declare.js';
import { readTag, type FieldWords } from '../infer-schema.js';
import { dereferenceSchema } from '../invopop-tags.js';
import { reflectSchema } from '../invopop.js';
import { schemaForType } from '../jsonschema-go.js';
import { Unconverted } from '../schemas.js';
import { typesOf } from './types.js';

const OUTCOME = 'mcp-go lists the tool without its parameters';

/** The JSON that `WithInputSchema` and `WithOutputSchema` generate for a type. */
export function structSchema(type: GoType, node: Node, context: LibraryContext): Value {
  const { interpreter } = context;
  const { release } = typesOf(context);
  const [usesGoogle, readsEnums] = [release.isAtLeast('0.46.0'), release.isAtLeast('0.57.0')];
  if (usesGoogle === undefined || readsEnums === undefined) return release.unknownAt(node);
  if (usesGoogle) {
    const readTags = readsEnums
      ? (field: Field, depth: number): FieldWords => readWithEnums(field, depth, release)
      : undefined;
    return marshal(
      schemaForType(type, node, context, { ignoresInvalidTypes: true, outcome: OUTCOME, readTags }),
      interpreter,
    );
  }
  const pointer = reflectSchema(
    type,
    { flags: ['DoNotReference', 'Anonymous', 'AllowAdditionalProperties'] },
    node,
    context,
  );
  const schema = dereferenceSchema(pointer);
  if (schema) fieldPlace(schema, 'Version', node, interpreter).write(absent(node));
  return marshal(pointer, interpreter);
}

/** From 0.57 on, mcp-go reads `enum=` and `jsonschema_description` itself. */
function readWithEnums(field: Field, depth: number, release: Release): FieldWords {
  const tag = tagValue(field.tag, 'jsonschema');
  const parts = (tag ?? '')
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const texts = parts.filter((part) => !part.startsWith('enum='));
  if (tag === '' || /^[^ \t\n]*=/.test(tag ?? '')) {
    const isRefused = tag === '' || (texts.some((text) => text.includes('=')) && release.isAtLeast('0.58.0'));
    if (isRefused) readTag(field, OUTCOME);
    // The enclosing structs are then converted differently.
    if (depth > 0)
      throw new Unconverted(
        unknown(field.tagNode as Node, 'tooldef does not support this tag in a nested struct'),
      );
  }
  return {
    description: tagValue(field.tag, 'jsonschema_description')?.trim() || texts.join(', '),
    values: parts.filter((part) => !texts.includes(part)).map((part) => part.slice('enum='.length)),
  };
}
