import type { Path } from '../../../model/json/path.js';
import { own, type Json, type JsonObject } from '../../../model/json/value.js';
import type { Limits } from '../../../targets/limits.js';
import { hasType, propertiesOf, requiredButNotOwn } from '../../../schema/query.js';
import { describeNode, pathOf } from '../../../schema/schema-index.js';
import { isBorrowedKeyword, isMisplacedParameter, KEYWORDS } from '../../../schema/vocabulary.js';
import { likelyMeant, quote } from '../../../model/text.js';
import { allowsAnything, valuesOf } from '../algebra/constraints.js';
import { closesObjects, needsSelfContainedNodes, refuses } from '../capabilities.js';
import { nodeRewrite, NO_INVERSE, schemaRewrite } from '../rewrite.js';

/** Fails at an object whose keys are not all declared. If it were closed, the model could not send those keys. */
export const failAtMap = nodeRewrite(NO_INVERSE, (node, editor) => {
  const { limits } = editor;
  if (!hasType(node, 'object') || !needsSelfContainedNodes(limits)) return node;
  const stop = (what: string, help?: string, ...steps: Path): never => {
    throw editor.cannotAdapt(node, `${editor.describeNode(node)} ${what}`, help, steps);
  };

  const isBare = !editor.isAtRoot && Object.keys(propertiesOf(node)).length === 0;
  const opening = MAP_KEYWORDS.find((keyword) => makesMap(keyword, node[keyword] ?? false, limits, isBare));
  if (opening !== undefined) {
    const help = 'Declare every key and close it, or use a list of key and value pairs.';
    stop('is a map: it allows keys that it does not declare', help, opening);
  }
  const misplaced = Object.keys(node).find((key) => looksLikeParameters(key, node));
  if (misplaced !== undefined)
    stop(`has ${quote(misplaced)} outside "properties", where it would be lost`, undefined, misplaced);
  for (const [i, name] of requiredButNotOwn(node))
    stop(`requires ${quote(name)} without declaring it`, 'Add it to "properties".', 'required', i);
  if (!closesObjects(limits)) return node;

  if (valuesOf(node)) stop('lists whole objects as its values');
  const isClosed = node.additionalProperties === false || node.unevaluatedProperties === false;
  if (!isClosed && Object.keys(propertiesOf(node)).length === 0)
    stop(
      'is a free-form object, and closing it would allow only {}',
      'Declare its properties, or use a JSON string.',
    );
  return node;
});

const MAP_KEYWORDS = ['patternProperties', 'additionalProperties', 'unevaluatedProperties'];

function makesMap(keyword: string, value: Json, limits: Limits, isBare: boolean): boolean {
  if (value === false || closesObjects(limits)) return value !== false;
  // Even if objects stay open, a target may drop the schema of the values, or everything that distinguishes a map from
  // an empty object.
  return refuses(limits, keyword) && (isBare || keyword === 'patternProperties' || !allowsAnything(value));
}

function looksLikeParameters(key: string, node: JsonObject): boolean {
  const value = own(node, key);
  if (isMisplacedParameter(key, value)) return true;
  if (KEYWORDS.includes(key) || isBorrowedKeyword(key) || key.startsWith('x-')) return false;
  return Object.keys(propertiesOf(node)).length === 0 || likelyMeant(key, ['properties']) !== undefined;
}

/** Fails at a node that allows any value, or none, because a target that requires types cannot express that. */
export const failAtUntyped = schemaRewrite(NO_INVERSE, (editor) => {
  const { index, limits } = editor;
  if (!needsSelfContainedNodes(limits)) return;
  const help = 'Give it a "type".';
  const standIns = limits.missingType?.flatMap(({ keywords }) => keywords);
  for (const { schema, parent, keyword } of index.nodes) {
    if (schema.type !== undefined || !standIns?.every((standIn) => schema[standIn] === undefined)) continue;
    if (parent && keyword === 'items')
      throw editor.cannotAdapt(
        schema,
        `${editor.describeNode(parent.schema)} allows items of any type`,
        'Give "items" a "type".',
      );
    throw editor.cannotAdapt(schema, `${editor.describeNode(schema)} allows a value of any type`, help);
  }
  for (const node of index.booleans.filter(({ keyword }) => keyword !== 'additionalProperties')) {
    const { parent = index.root, schema } = node;
    const reason = `${describeNode(node)} allows ${schema ? 'a value of any type' : 'no value'}`;
    throw editor.cannotAdapt(
      parent.schema,
      reason,
      schema ? help : undefined,
      pathOf(node).slice(pathOf(parent).length),
    );
  }
});
