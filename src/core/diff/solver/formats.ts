import { format as checkedFormats } from '@cfworker/json-schema';
import { own } from '../../model/json/value.js';
import { keywordsOf, type NormalSchema } from '../../schema/normal-schema.js';
import { ANY, schemaOf } from './schemas.js';

// To JSON Schema `format` is a note, yet Zod, Pydantic and many others refuse a value that does not keep to it.
// The solver asserts every format that it is given, so each way to read one is a copy of the schema.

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

/** As a validator that ignores formats reads a schema. */
export const withoutFormats = reading(() => undefined);

/** As one that enforces them does. Whether a string keeps to an unchecked format is left undecided. */
export const withFormats = reading((format) =>
  own(UNCHECKED, format) ? { if: schemaOf({ type: ['string'] }), then: undecided(format) } : checked(format),
);

/** As `withFormats`, for finding examples: an unchecked format takes only what is known to fit it. */
export const withPlainFormats = reading((format) => own(UNCHECKED, format) ?? checked(format));

function checked(format: string): Keywords | undefined {
  if (own(checkedFormats, format)) return { format };
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(format) ?? [];
  if (bits === undefined) return undefined;
  const minimum = unsigned ? 0 : -(2 ** (Number(bits) - 1));
  return { minimum, exclusiveMaximum: minimum + 2 ** Number(bits), multipleOf: 1 };
}

/** Like a reference that leads nowhere, it is known only to be the same as itself. */
function undecided(format: string): NormalSchema {
  return schemaOf({ unresolved: `format ${format}` });
}

/** Copies schemas, with what each format is taken to ask for in its place. */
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
