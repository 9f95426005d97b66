import { FORMATS } from '../../formats/registry.js';
import type { Format } from '../../model/format.js';
import { valueAt } from '../../model/json/path.js';
import { own } from '../../model/json/value.js';
import { likelyMeant, quote } from '../../model/text.js';
import { keywordLimit } from '../../targets/limits.js';
import { anthropicTool, inFile } from '../example.js';
import { defineRule } from '../rule.js';

export const unknownField = defineRule({
  id: 'unknown-field',
  scope: 'source',
  summary: 'A tool should have only the fields that its format defines.',
  why: 'Some targets refuse fields that they do not know, such as those of another format. A field that no format has is a warning, because providers add new fields. Where any field is allowed, only a likely misspelling is reported.',
  severity: 'warning',
  limits: ['unknownFields'],
  example: () => inFile(anthropicTool({ annotations: { readOnlyHint: true } }), anthropicTool()),

  tool({ tool: { origin }, limits, report }) {
    for (const { path, expected } of origin.extras) {
      if (!expected) continue;
      const [key, holder] = [String(path.at(-1)), path.slice(0, -1)];
      const isAbsent = (field: string): boolean =>
        valueAt(origin.entry, [...holder.slice(origin.path.length), field]) === undefined;
      const meant = likelyMeant(key, expected.filter(isAbsent));
      const fact = keywordLimit(limits.unknownFields, key);
      if (!fact && !meant) continue;
      const home = expected.find((field) => own(own(origin.format.fields, field)?.fields ?? {}, key));
      const remedy = home ? `Move it into ${quote(home)}.` : removalHelp(origin.format, key);
      report({
        at: path,
        fact,
        message: `${quote(key)} is not a field that ${origin.format.id} defines here.`,
        help: meant ? `Did you mean ${quote(meant)}?` : remedy,
        supersedes: meant ? [[...holder, meant]] : undefined,
      });
    }
  },
});

/** Detection cannot distinguish two formats of one shape, and the field may belong to the other. */
function removalHelp(format: Format, key: string): string {
  const twin = FORMATS.find(({ adopts, fields }) => adopts?.includes(format.id) && own(fields, key));
  return twin && !format.hasWeakMarker
    ? `If this is a ${twin.id} tool, say so with --from ${twin.id}. Otherwise remove it.`
    : 'Remove it, here or before the tool is sent.';
}
