import { partPath, type Tool } from '../model/tool.js';
import { quoteAll } from '../model/text.js';
import { mentionsInText, ownWordsOf } from '../schema/tool-mentions.js';
import type { Target } from '../targets/target.js';
import type { Change } from './outcome.js';
import { SchemaEditor } from './schema-editor.js';

/** Updates the descriptions that name a renamed tool, because the model could not call it by its old name. */
export function renameMentions(
  tool: Tool,
  newNames: ReadonlyMap<string, string>,
  target: Target,
): { tool: Tool; changes: Change[] } {
  const ownWords = ownWordsOf(tool);
  function updated(text: unknown): { text: string; message: string } | undefined {
    if (typeof text !== 'string') return undefined;
    const mentions = mentionsInText(text, newNames, ownWords);
    if (mentions.length === 0) return undefined;
    return {
      text: mentions.reduceRight(
        (result, { name, start, end }) =>
          `${result.slice(0, start)}${newNames.get(name)}${result.slice(end)}`,
        text,
      ),
      message: `Wrote the new name of ${quoteAll([...new Set(mentions.map(({ name }) => name))])} in the description.`,
    };
  }

  const editor = tool.schema && new SchemaEditor(tool.schema, target);
  editor?.rewriteAll((node) => {
    const description = updated(node.description);
    if (!description) return node;
    editor.note(node, ['description'], description.message);
    return editor.edit(node, { description: description.text });
  });
  const own = updated(tool.description);
  const changes = [
    ...(own ? [{ at: partPath(tool, 'description'), message: own.message, lossy: false }] : []),
    ...(editor?.changes ?? []),
  ];
  if (changes.length === 0) return { tool, changes };
  return { tool: { ...tool, description: own?.text ?? tool.description, schema: editor?.result() }, changes };
}
