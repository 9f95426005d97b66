import { isObject, objectFrom, type Json, type JsonObject } from '../../../model/json/value.js';
import { quote, words } from '../../../model/text.js';
import { propertiesOf, requiredOf } from '../../../schema/query.js';
import { referencesOf } from '../../../schema/references.js';
import { namePattern, type Limits } from '../../../targets/limits.js';
import type { Inverse } from '../inverse.js';
import { unusedToolName } from '../names.js';
import { nodeRewrite } from '../rewrite.js';

/** These could refer to a parameter by its old name. */
const NAMING_KEYWORDS = words(`allOf anyOf oneOf not if enum const $ref patternProperties propertyNames
  dependencies dependentRequired dependentSchemas`);

const restoreParameterNames: Inverse = (before, limits) => {
  const oldNames = new Map([...newParameterNames(before, limits)].map(([old, name]) => [name, old]));
  return (args) => (isObject(args) ? withKeysRenamed(args, oldNames) : args);
};

/** Renames the parameters that the target refuses, such as "$filter". This is only safe if calls are restored. */
export const renameParameters = nodeRewrite(restoreParameterNames, (root, editor) => {
  const names = newParameterNames(root, editor.limits);
  if (names.size === 0 || NAMING_KEYWORDS.some((keyword) => keyword in root)) return root;
  if (referencesOf(editor.index).some(({ ref }) => !/^#\/(\$defs|definitions)\//.test(ref))) return root;
  for (const [old, name] of names) {
    const message = `Renamed the parameter ${quote(old)} to ${quote(name)}, because ${editor.target} does not accept its name.`;
    editor.note(root, ['properties', old], message);
  }
  return editor.edit(root, {
    properties: withKeysRenamed(propertiesOf(root), names),
    required: root.required && requiredOf(root).map((name) => names.get(name) ?? name),
  });
});

/** By the old name of each. */
export function newParameterNames(root: JsonObject, { parameterNames: limit }: Limits): Map<string, string> {
  if (limit?.severity !== 'error') return new Map();
  const declared = Object.keys(propertiesOf(root));
  const taken = new Set(declared);
  const refused = declared.filter((name) => !namePattern(limit).test(name));
  return new Map(refused.map((name) => [name, unusedToolName(name, [limit], taken)]));
}

function withKeysRenamed(object: JsonObject, names: ReadonlyMap<string, string>): JsonObject {
  return objectFrom(Object.entries<Json>(object).map(([key, value]) => [names.get(key) ?? key, value]));
}
