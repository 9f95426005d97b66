import { isObject, objectFrom, type JsonObject } from '../../../model/json/value.js';
import { DEFINITION_KEYWORDS } from '../../../schema/keywords.js';
import { usedNodes } from '../../../schema/recursion.js';
import { quoteAll } from '../../../model/text.js';
import { NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** An unused definition still counts against limits, and one that is a map would make the whole tool fail. */
export const dropUnusedDefinitions = schemaRewrite(NO_INVERSE, (editor) => {
  const { index } = editor;
  if (DEFINITION_KEYWORDS.every((keyword) => index.with(keyword).length === 0)) return;
  const used = new Set<JsonObject>();
  for (const { schema } of usedNodes(index)) used.add(schema);

  editor.rewriteAll((node) =>
    DEFINITION_KEYWORDS.reduce((current, keyword) => {
      const definitions = node[keyword];
      const entries = Object.entries(isObject(definitions) ? definitions : {});
      const unused = entries
        .filter(([, schema]) => isObject(schema) && !used.has(schema))
        .map(([name]) => name);
      if (unused.length === 0) return current;
      editor.note(
        node,
        [keyword],
        `Removed ${quoteAll(unused)} from "${keyword}", because nothing refers to ${unused.length > 1 ? 'them' : 'it'} in the output.`,
      );
      const kept = entries.filter(([, schema]) => !isObject(schema) || used.has(schema));
      return editor.edit(current, { [keyword]: kept.length > 0 ? objectFrom(kept) : undefined });
    }, node),
  );
});
