import { Document, visit, type ScalarTag } from 'yaml';
import { toJsonText, unicodeEscape } from '../model/json/text.js';
import { ExactNumber, type Json } from '../model/json/value.js';

const exactNumber: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  identify: (value) => value instanceof ExactNumber || typeof value === 'number',
  resolve: Number,
  // YAML 1.1 parsers such as PyYAML read an exponent as a number only if it has a dot and a sign.
  stringify: ({ value }) =>
    toJsonText(value as Json).replace(
      /^(-?\d+)(\.\d+)?[eE]([-+]?)/,
      (_, whole: string, fraction = '.0', sign: string) => `${whole}${fraction}e${sign || '+'}`,
    ),
};

/** Characters that a parser rejects or reads as a line break, and that the library would not escape. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** YAML that has the same values in versions 1.1 and 1.2: "on" and "1:30" are quoted. */
export function toYamlText(value: Json): string {
  const document = new Document(value, {
    compat: 'yaml-1.1',
    customTags: (tags) => [exactNumber, ...tags],
    aliasDuplicateObjects: false,
  });
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'string' && scalar.value.search(UNPRINTABLE) >= 0)
        scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0 }).replace(UNPRINTABLE, unicodeEscape);
}
