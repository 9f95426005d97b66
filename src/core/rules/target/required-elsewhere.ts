import { capitalise, quoteAll } from '../../model/text.js';
import { camelCase, IN_PLACE_KEYWORDS } from '../../schema/keywords.js';
import { requiredButNotOwn } from '../../schema/query.js';
import { describeNode, pathOf } from '../../schema/schema-index.js';
import { inParameter, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const requiredElsewhere = defineRule({
  id: 'required-elsewhere',
  scope: 'target',
  summary: 'A required name must be declared in the "properties" of the same object.',
  why: 'JSON Schema lets a branch require what its parent declares. Some targets look only at the same object.',
  limits: ['requiredElsewhere', 'requiredInBranch'],
  adaptable: true,
  example() {
    const properties = { id: TEXT, title: TEXT };
    const either = { anyOf: [{ required: ['id'] }, { required: ['title'] }] };
    return inParameter(
      'note',
      objectOf(properties, either),
      objectOf(properties),
      'gemini-declarations:openapi',
    );
  },

  triggers: ['required'],
  schema({ index, limits, report }) {
    for (const node of index.with('required')) {
      const missing = requiredButNotOwn(node.schema);
      if (missing.length === 0) continue;
      const isBranch = IN_PLACE_KEYWORDS.has(camelCase(node.keyword ?? ''));
      const fact = isBranch ? limits.requiredInBranch : limits.requiredElsewhere;
      if (!fact) continue;
      // A branch is one mistake, whatever the number of its names.
      const groups = isBranch ? [missing] : missing.map((entry) => [entry]);
      for (const group of groups) {
        report({
          at: pathOf(node, 'required', ...(isBranch ? [] : group.map(([i]) => i))),
          fact,
          message: `${capitalise(describeNode(node))} requires ${quoteAll(group.map(([, name]) => name))} without an entry in its own "properties".`,
          help: 'Declare it there, or state the condition in the description.',
          supersedes: isBranch ? [pathOf(node, 'type')] : undefined,
        });
      }
    }
  },
});
