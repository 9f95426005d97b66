import { format as checkedFormats } from '@cfworker/json-schema';
import { own } from '../../model/json/value.js';
import { keywordsOf, type NormalSchema } from '../../schema/normal-schema.js';
import { ANY, schemaOf } from './schemas.js';

// In JSON Schema `format` is an annotation, but Zod, Pydantic and many others reject a value that does not match it.
// The solver asserts every format that it is given, so each interpretation uses its own copy of the schema.

type Keywords = Partial<NormalSchema>;

const BASE64 = { pattern: '^([A-Za-z\\d]{4})*$' };

/** Formats that are commonly enforced but that the validator cannot check, each with some of the values that fit. */
const UNCHECKED: Record<string, Keywords> = {
  base64: BASE64,
  base64url: BASE64,
  byte: BASE64,
  'idn-email': { format: 'email' },
  'idn-hostname': { format: 'hostname' },
  iri: { format: 'uri' },
  'iri-reference': { format: 'uri-reference' },
  regex: { pattern: '^[\\w .-]*$' },
  url: { format: 'uri', pattern: '^https?://([a-z\\d]+\\.)+[a-z]{2,}(/|$)' },
  uuid4: { format: 'uuid', pattern: '^.{14}4.{4}[89ab]' },
};

/** The schema as a validator that ignores formats reads it. */
export const withoutFormats = reading(() => undefined);

/** The schema as a validator that enforces formats reads it. An unchecked format is undecidable. */
export const withFormats = reading((format) =>
  own(UNCHECKED, format) ? { if: schemaOf({ type: ['string'] }), then: undecided(format) } : checked(format),
);

/** Like `withFormats`, for finding examples: an unchecked format accepts only its known samples. */
export const withPlainFormats = reading((format) => own(UNCHECKED, format) ?? checked(format));

function checked(format: string): Keywords | undefined {
  if (own(checkedFormats, format)) return { format };
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(format) ?? [];
  if (bits === undefined) return undefined;
  const minimum = unsigned ? 0 : -(2 ** (Number(bits) - 1));
  return { minimum, exclusiveMaximum: minimum + 2 ** Number(bits), multipleOf: 1 };
}

/** Like an unresolved reference, it is only known to be equal to itself. */
function undecided(format: string): NormalSchema {
  return schemaOf({ unresolved: `format ${format}` });
}

/** Copies schemas, and replaces each format with the constraint that is assumed for it. */
function reading(
  meaningOf: (format: string) => Keywords | undefined,
): (schema: NormalSchema) => NormalSchema {
  const copies = new WeakMap([[ANY, ANY]]);
  return (root) => {
    const fresh: NormalSchema[] = [];
    const copyOf = (schema: NormalSchema): NormalSchema => {
      let copy = copies.get(schema);
      if (copy) return copy;
      copies.set(schema, (copy = { ...schema }));
      fresh.push(copy);
      return copy;
    };
    const result = copyOf(root);
    for (const copy of fresh) {
      const meaning = copy.format === undefined ? undefined : meaningOf(copy.format);
      Object.assign(copy, keywordsOf(copy, copyOf), { format: undefined });
      if (meaning) copy.allOf = [...(copy.allOf ?? []), schemaOf(meaning)];
    }
    return result;
  };
}
