import type * as Babel from '@babel/types';
import type { Span } from '../../../../model/source-file.js';
import { elementOf, negationOf, nodesInside, numberFrom } from '../parser-support.js';
import type { FunctionNode, Name, Node, Parameter, Property, Spread } from '../tree.js';

export function spanOf({ start, end }: { start?: number | null; end?: number | null }): Span {
  return { start: start ?? 0, end: end ?? 0 };
}

export function statements(nodes: readonly Babel.Node[]): Node[] {
  return nodes.flatMap(statement);
}

/** One statement may declare, import or export several names, and each gets a node. */
function statement(node: Babel.Node): Node[] {
  switch (node.type) {
    case 'ExpressionStatement':
      return [translate(node.expression)];
    case 'VariableDeclaration':
      return node.declarations.flatMap(
        (one) =>
          requiredNames(one) ?? {
            kind: 'assignment',
            ...spanOf(one),
            target: translate(one.id),
            value: optional(one.init),
            declares: node.kind === 'var' ? 'function' : 'block',
          },
      );
    case 'ImportDeclaration':
      return node.specifiers.map((one) => ({
        kind: 'import',
        ...spanOf(one),
        module: node.source.value,
        imported: importedName(one),
        local: nameOf(one.local),
      }));
    case 'ExportNamedDeclaration':
      if (node.declaration) return statement(node.declaration);
      return node.specifiers.map((one) => {
        const local = one.type === 'ExportSpecifier' ? one.local : undefined;
        const value = local && !node.source ? nameOf(local) : passedOn(one, node.source, local?.name);
        return { kind: 'export', ...spanOf(one), exported: wordOf(one.exported), value };
      });
    case 'ExportAllDeclaration':
      return [{ kind: 'export', ...spanOf(node), exported: '*', value: passedOn(node, node.source) }];
    case 'ExportDefaultDeclaration':
      return [{ kind: 'export', ...spanOf(node), exported: 'default', value: translate(node.declaration) }];
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSDeclareFunction':
    case 'TSDeclareMethod':
    case 'TSTypeAnnotation':
    case 'TSTypeParameterInstantiation':
      return [];
    default:
      return [translate(node)];
  }
}

function translate(node: Babel.Node): Node {
  const span = spanOf(node);
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
      return translate(node.expression);
    case 'StringLiteral':
    case 'BooleanLiteral':
      return { kind: 'literal', ...span, value: node.value };
    case 'NumericLiteral':
      return { kind: 'literal', ...span, value: numberFrom(String(node.extra?.raw), node.value) };
    case 'NullLiteral':
      return { kind: 'literal', ...span, value: null };
    case 'TemplateElement':
      return { kind: 'literal', ...span, value: node.value.cooked ?? node.value.raw };
    case 'TemplateLiteral': {
      const parts = [...node.quasis, ...node.expressions].map(translate);
      return { kind: 'template', ...span, parts: parts.sort((a, b) => a.start - b.start) };
    }
    case 'Identifier':
      return node.name === 'undefined' ? { kind: 'literal', ...span, value: undefined } : nameOf(node);
    case 'ThisExpression':
      return { kind: 'name', ...span, name: 'this' };
    case 'Super':
      return { kind: 'name', ...span, name: 'super' };
    case 'ObjectExpression':
    case 'ObjectPattern':
      return { kind: 'object', ...span, members: node.properties.map(memberOf) };
    case 'ArrayExpression':
    case 'ArrayPattern': {
      const hole: Node = { kind: 'literal', ...span, value: undefined };
      return { kind: 'array', ...span, items: node.elements.map((item) => optional(item) ?? { ...hole }) };
    }
    case 'SpreadElement':
    case 'RestElement':
      return { kind: 'spread', ...span, value: translate(node.argument) };
    case 'AssignmentPattern':
      return parameterOf(node);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return {
        kind: 'member',
        ...span,
        object: translate(node.object),
        key: keyOf(node.property, node.computed),
      };
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return {
        kind: 'call',
        ...span,
        callee: translate(node.callee),
        args: node.arguments.map(translate),
        keywords: [],
      };
    case 'TaggedTemplateExpression':
      return {
        kind: 'call',
        ...span,
        callee: translate(node.tag),
        args: [translate(node.quasi)],
        keywords: [],
      };
    case 'BinaryExpression':
      return {
        kind: 'binary',
        ...span,
        operator: node.operator,
        left: translate(node.left),
        right: translate(node.right),
      };
    case 'UnaryExpression':
      if (node.operator === 'delete')
        return { kind: 'assignment', ...span, target: translate(node.argument) };
      return node.operator === '-' ? negationOf(span, translate(node.argument)) : otherOf(node);
    case 'UpdateExpression':
      return { kind: 'assignment', ...span, target: translate(node.argument), isUpdate: true };
    case 'AssignmentExpression': {
      const isUpdate = node.operator !== '=';
      return {
        kind: 'assignment',
        ...span,
        target: translate(node.left),
        value: translate(node.right),
        isUpdate,
      };
    }
    case 'ConditionalExpression':
    case 'LogicalExpression':
      return { kind: 'other', ...span, isChoice: true, children: inside(node) };
    case 'ReturnStatement':
      return { kind: 'return', ...span, value: optional(node.argument) };
    case 'FunctionDeclaration':
      return functionOf(node, node.id ? nameOf(node.id) : undefined);
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(node);
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return functionOf(node, node.computed ? undefined : nameOf(node.key));
    case 'ClassProperty':
    case 'ClassPrivateProperty': {
      const target = 'computed' in node && node.computed ? otherOf(node.key) : nameOf(node.key);
      return { kind: 'assignment', ...span, target, value: optional(node.value), declares: 'block' };
    }
    case 'ClassDeclaration':
    case 'ClassExpression':
      return {
        kind: 'class',
        ...span,
        name: node.type === 'ClassDeclaration' && node.id ? nameOf(node.id) : undefined,
        decorators: decoratorsOf(node),
        bases: node.superClass ? [translate(node.superClass)] : [],
        body: statements(node.body.body),
      };
    case 'TSEnumDeclaration': {
      const value: Node = { kind: 'object', ...span, members: node.members.map(memberOf) };
      return { kind: 'assignment', ...span, target: nameOf(node.id), value, declares: 'block' };
    }
    case 'CatchClause': {
      const caught: Node[] = node.param
        ? [{ kind: 'assignment', ...spanOf(node.param), target: translate(node.param), declares: 'block' }]
        : [];
      return { kind: 'block', ...span, body: [...caught, translate(node.body)] };
    }
    case 'BlockStatement':
    case 'StaticBlock':
    case 'TSModuleBlock':
    case 'SwitchStatement':
    case 'ForStatement':
    case 'ForInStatement':
      return { kind: 'block', ...span, body: inside(node) };
    case 'ForOfStatement': {
      const value = elementOf(translate(node.right));
      const head = statement(node.left).map((left) =>
        left.kind === 'assignment' ? { ...left, value } : value,
      );
      return { kind: 'block', ...span, body: [...head, translate(node.body)] };
    }
    default:
      return otherOf(node);
  }
}

function optional(node: Babel.Node | null | undefined): Node | undefined {
  return node ? translate(node) : undefined;
}

function inside(node: Babel.Node): Node[] {
  return statements(nodesInside<Babel.Node>(node, 'type'));
}

function otherOf(node: Babel.Node): Node {
  return { kind: 'other', ...spanOf(node), children: inside(node) };
}

function wordOf(node: Babel.Node): string {
  if (node.type === 'PrivateName') return `#${node.id.name}`;
  return node.type === 'Identifier' ? node.name : String((node as Babel.StringLiteral).value);
}

function nameOf(node: Babel.Node): Name {
  return { kind: 'name', ...spanOf(node), name: wordOf(node) };
}

function keyOf(key: Babel.Node, isComputed: boolean | undefined): Node {
  return isComputed ? translate(key) : { kind: 'literal', ...spanOf(key), value: wordOf(key) };
}

function memberOf(
  node: Babel.ObjectMember | Babel.SpreadElement | Babel.RestElement | Babel.TSEnumMember,
): Property | Spread {
  const span = spanOf(node);
  if ('argument' in node) return { kind: 'spread', ...span, value: translate(node.argument) };
  if (node.type === 'TSEnumMember') {
    const value = optional(node.initializer) ?? { kind: 'other', ...span, children: [] };
    return { kind: 'property', ...span, key: keyOf(node.id, false), value };
  }
  const value = node.type === 'ObjectMethod' ? functionOf(node) : translate(node.value);
  return { kind: 'property', ...span, key: keyOf(node.key, node.computed), value };
}

function functionOf(node: Babel.Function, name?: Name): FunctionNode {
  const body: Node[] =
    node.body.type === 'BlockStatement'
      ? statements(node.body.body)
      : [{ kind: 'return', ...spanOf(node.body), value: translate(node.body) }];
  const decorators = 'decorators' in node ? decoratorsOf(node) : [];
  return {
    kind: 'function',
    ...spanOf(node),
    name,
    decorators,
    parameters: node.params.map(parameterOf),
    body,
  };
}

function parameterOf(node: Babel.Node): Parameter {
  if (node.type === 'TSParameterProperty') return parameterOf(node.parameter);
  const [target, fallback] = node.type === 'AssignmentPattern' ? [node.left, node.right] : [node];
  return { kind: 'parameter', ...spanOf(node), target: translate(target), default: optional(fallback) };
}

function decoratorsOf({ decorators }: { decorators?: Babel.Decorator[] | null }): Node[] {
  return (decorators ?? []).map(({ expression }) => translate(expression));
}

/** `const { a, b: c } = require('m')` is an import by another spelling. */
function requiredNames({ id, init }: Babel.VariableDeclarator): Node[] | undefined {
  const isRequire = init?.type === 'CallExpression' && wordOf(init.callee) === 'require';
  const source = isRequire ? init.arguments[0] : undefined;
  if (source?.type !== 'StringLiteral' || id.type !== 'ObjectPattern') return undefined;
  const imports = id.properties.flatMap((one): Node[] =>
    one.type === 'ObjectProperty' && one.value.type === 'Identifier'
      ? [
          {
            kind: 'import',
            ...spanOf(one),
            module: source.value,
            imported: wordOf(one.key),
            local: nameOf(one.value),
          },
        ]
      : [],
  );
  return imports.length === id.properties.length ? imports : undefined;
}

function importedName(node: Babel.ImportDeclaration['specifiers'][number]): string {
  if (node.type === 'ImportSpecifier') return wordOf(node.imported);
  return node.type === 'ImportDefaultSpecifier' ? 'default' : '*';
}

function passedOn(node: Babel.Node, source: Babel.StringLiteral | null | undefined, imported = '*'): Node {
  return { kind: 'import', ...spanOf(node), module: source?.value ?? '', imported };
}
