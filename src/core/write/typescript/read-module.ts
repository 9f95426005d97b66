import { parse } from '@babel/parser';
import type { Node, Program } from '@babel/types';
import { numberFromText, objectFrom, type Json } from '../../model/json/value.js';
import { DEFINITIONS, toTypeScriptText } from './write-module.js';

export interface WrittenModule {
  value: Json;
  /** Everything else in it is what tooldef writes for that value, except for layout and comments. */
  isIntact: boolean;
}

/** Reads a module that tooldef wrote, even after it was reformatted. Undefined for any other text. */
export function readModule(text: string): WrittenModule | undefined {
  try {
    const program = programOf(text);
    const [declarator] = program.body.flatMap((node) =>
      node.type === 'VariableDeclaration' ? node.declarations : [],
    );
    if (keyOf(declarator?.id) !== DEFINITIONS || declarator?.init?.type !== 'TSAsExpression')
      return undefined;
    const value = valueOf(declarator.init.expression, text);
    const fresh = toTypeScriptText(value);
    return { value, isIntact: fresh === text || outlineOf(programOf(fresh)) === outlineOf(program) };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

function programOf(text: string): Program {
  return parse(text, { sourceType: 'module', plugins: ['typescript'], attachComment: false }).program;
}

function valueOf(node: Node | null, text: string): Json {
  switch (node?.type) {
    case 'StringLiteral':
    case 'BooleanLiteral':
      return node.value;
    case 'NullLiteral':
      return null;
    case 'NumericLiteral':
    case 'UnaryExpression': {
      const spelling = text.slice(node.start ?? 0, node.end ?? 0);
      if (Number.isNaN(Number(spelling))) break;
      return numberFromText(spelling);
    }
    case 'ArrayExpression':
      return node.elements.map((item) => valueOf(item, text));
    case 'ObjectExpression':
      return objectFrom(
        node.properties.map((member) =>
          member.type === 'ObjectProperty'
            ? [keyOf(member.key), valueOf(member.value, text)]
            : ['', valueOf(member, text)],
        ),
      );
  }
  throw new SyntaxError('The list is not a literal.');
}

function keyOf(node: Node | undefined): string {
  if (node?.type === 'Identifier') return node.name;
  return node && 'value' in node && typeof node.value !== 'object' ? String(node.value) : '';
}

/** The tree without what a formatter may change: places, quotes, parentheses and a `|` before the first member. */
function outlineOf(program: Program): string {
  return JSON.stringify(program, (key, value: Node | undefined) => {
    if (['start', 'end', 'loc', 'extra'].includes(key)) return undefined;
    return key === 'key' ? keyOf(value) : unwrapped(value);
  });
}

function unwrapped(node: Node | undefined): Node | undefined {
  if (node?.type === 'TSParenthesizedType') return unwrapped(node.typeAnnotation);
  return node?.type === 'TSUnionType' && node.types.length === 1 ? unwrapped(node.types[0]) : node;
}
