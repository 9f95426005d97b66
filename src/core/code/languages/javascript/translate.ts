import type * as Babel from '@babel/types';
import type { Span } from '../../../model/source-file.js';
import { negationOf, nodesInside, numberFrom } from '../../syntax/parser-support.js';
import { namesIn } from '../../syntax/query.js';
import type {
  Assignment,
  Export,
  FunctionNode,
  Import,
  Literal,
  Name,
  Node,
  Parameter,
  Property,
  Spread,
} from '../../syntax/tree.js';
import { setterName } from './objects.js';

export function spanOf({ start, end }: { start?: number | null; end?: number | null }): Span {
  return { start: start ?? 0, end: end ?? 0 };
}

/** Turns Babel's syntax tree into the common one. */
export function statements(nodes: readonly (Babel.Node | null | undefined)[]): Node[] {
  return nodes.flatMap((node) => (node ? statement(node) : []));
}

/** One statement may declare, import or export several names, and each gets a node. */
function statement(node: Babel.Node, label?: string): Node[] {
  const span = spanOf(node);
  if ('declare' in node && node.declare) return [];
  switch (node.type) {
    case 'ExpressionStatement': {
      const value = expression(node.expression);
      if (value.kind !== 'binary' || value.operator !== '&&') return [value];
      return [{ kind: 'if', ...span, test: value.left, then: [value.right], otherwise: [] }];
    }
    case 'VariableDeclaration':
      return node.declarations.map((one) => ({
        kind: 'assignment',
        ...spanOf(one),
        target: expression(one.id),
        value: one.init ? expression(one.init) : literal(one, undefined),
        declares: node.kind === 'var' ? 'function' : 'block',
      }));
    case 'ImportDeclaration':
      if (node.specifiers.length === 0) return [importOf(node, node.source)];
      return node.specifiers.map((one) => ({
        ...importOf(one, node.source, importedName(one)),
        local: nameOf(one.local),
      }));
    case 'ExportNamedDeclaration':
      if (node.declaration) return withExports(statement(node.declaration));
      return node.specifiers.flatMap((one) => {
        if (node.exportKind === 'type' || ('exportKind' in one && one.exportKind === 'type')) return [];
        const local = one.type === 'ExportSpecifier' ? one.local : undefined;
        const value = node.source ? importOf(one, node.source, local && wordOf(local)) : nameOf(local ?? one);
        return exportOf(one, wordOf(one.exported), value);
      });
    case 'TSImportEqualsDeclaration': {
      const { moduleReference: source } = node;
      return source.type === 'TSExternalModuleReference'
        ? [{ ...importOf(node, source.expression), local: nameOf(node.id) }]
        : [];
    }
    case 'TSExportAssignment': {
      const object: Node = { kind: 'name', ...span, name: 'module' };
      const target: Node = { kind: 'member', ...span, object, key: literal(node, 'exports') };
      return [{ kind: 'assignment', ...span, target, value: expression(node.expression) }];
    }
    case 'ExportAllDeclaration':
      return node.exportKind === 'type' ? [] : [exportOf(node, '*', importOf(node, node.source))];
    case 'ExportDefaultDeclaration': {
      const [value] = statement(node.declaration);
      const name = value?.kind === 'function' || value?.kind === 'class' ? value.name : undefined;
      if (!value) return [];
      return name ? [value, exportOf(node, 'default', { ...name })] : [exportOf(node, 'default', value)];
    }
    case 'FunctionDeclaration':
      return [{ ...functionOf(node), name: node.id ? nameOf(node.id) : undefined, isHoisted: !!node.id }];
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      if (node.computed && node.key.type !== 'StringLiteral') return [];
      return [
        {
          ...functionOf(node),
          name: { ...nameOf(node.key), name: methodName(node) },
          isInstanceMethod: !node.static,
        },
      ];
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      if (!node.value || ('computed' in node && node.computed)) return [];
      return [{ ...declaration(node, node.key, expression(node.value)), isInstanceField: !node.static }];
    case 'TSEnumDeclaration':
      return [declaration(node, node.id, { kind: 'object', ...span, members: enumMembers(node) })];
    case 'TSModuleDeclaration':
      return node.body?.type === 'TSModuleBlock' ? [declaration(node, node.id, namespaceOf(node.body))] : [];
    case 'BlockStatement':
    case 'StaticBlock':
      return [{ kind: 'block', ...span, body: statements(node.body) }];
    case 'LabeledStatement':
      if (/^(For|While|DoWhile)/.test(node.body.type)) return statement(node.body, node.label.name);
      return [
        {
          kind: 'switch',
          ...span,
          label: node.label.name,
          subject: literal(node, true),
          cases: [{ body: statement(node.body) }],
        },
      ];
    case 'IfStatement': {
      const [then, otherwise] = [statement(node.consequent), statements([node.alternate])];
      return [{ kind: 'if', ...span, test: expression(node.test), then, otherwise }];
    }
    case 'SwitchStatement': {
      const cases = node.cases.map((one) => ({ test: optional(one.test), body: statements(one.consequent) }));
      return [{ kind: 'switch', ...span, subject: expression(node.discriminant), cases }];
    }
    case 'ForOfStatement':
    case 'ForInStatement': {
      const [left] = statement(node.left) as [Node];
      const variable: Assignment =
        left.kind === 'assignment'
          ? { ...left, value: undefined }
          : { kind: 'assignment', ...spanOf(left), target: left };
      const over = node.type === 'ForInStatement' ? 'keys' : undefined;
      return [
        {
          kind: 'each',
          ...span,
          label,
          variable,
          collection: expression(node.right),
          over,
          body: statement(node.body),
        },
      ];
    }
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement': {
      const [init, update] = node.type === 'ForStatement' ? [node.init, node.update] : [];
      const test = optional(node.test) ?? { ...literal(node, true), end: span.start };
      const loop: Node = {
        kind: 'while',
        ...span,
        label,
        isTestedLast: node.type === 'DoWhileStatement',
        test,
        body: statement(node.body),
        update: statements([update]),
      };
      return [{ kind: 'block', ...span, body: [...statements([init]), loop] }];
    }
    case 'TryStatement': {
      const [body, last] = [statement(node.block), statements([node.finalizer])];
      return [{ kind: 'try', ...span, body, handler: statements([node.handler]), finally: last }];
    }
    case 'CatchClause': {
      const unknown: Node = { kind: 'other', ...span, children: [] };
      const caught = node.param
        ? [{ ...declaration(node.param, node.param, unknown), target: expression(node.param) }]
        : [];
      return [{ kind: 'block', ...span, body: [...caught, ...statement(node.body)] }];
    }
    case 'ReturnStatement':
      return [{ kind: 'jump', ...span, to: 'return', value: optional(node.argument) }];
    case 'ThrowStatement':
      return [{ kind: 'jump', ...span, to: 'throw' }];
    case 'BreakStatement':
      return [{ kind: 'jump', ...span, to: 'break', label: node.label?.name }];
    case 'ContinueStatement':
      return [{ kind: 'jump', ...span, to: 'continue', label: node.label?.name }];
    case 'EmptyStatement':
    case 'JSXText':
    case 'JSXIdentifier':
    case 'TSInterfaceDeclaration':
    case 'TSTypeAliasDeclaration':
    case 'TSDeclareFunction':
    case 'TSDeclareMethod':
    case 'TSIndexSignature':
    case 'TSTypeAnnotation':
    case 'TSTypeParameterInstantiation':
      return [];
    default:
      return [expression(node)];
  }
}

function expression(node: Babel.Node): Node {
  const span = spanOf(node);
  switch (node.type) {
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
      return expression(node.expression);
    case 'StringLiteral':
    case 'BooleanLiteral':
      return literal(node, node.value);
    case 'NumericLiteral':
      return literal(node, numberFrom(String(node.extra?.raw), node.value));
    case 'NullLiteral':
      return literal(node, null);
    case 'RegExpLiteral':
      return regexOf(node);
    case 'TemplateElement':
      return literal(node, node.value.cooked ?? node.value.raw);
    case 'TemplateLiteral': {
      const parts = [...node.quasis, ...node.expressions].map(expression);
      return { kind: 'template', ...span, parts: parts.sort((a, b) => a.start - b.start) };
    }
    case 'Identifier':
      return node.name === 'undefined' ? literal(node, undefined) : nameOf(node);
    case 'ThisExpression':
      return { kind: 'name', ...span, name: 'this' };
    case 'Super':
      return { kind: 'name', ...span, name: 'super' };
    case 'Import':
      return { kind: 'name', ...span, name: 'import' };
    case 'ObjectExpression':
    case 'ObjectPattern':
      return { kind: 'object', ...span, members: node.properties.map(memberOf) };
    case 'ArrayExpression':
    case 'ArrayPattern':
      return {
        kind: 'array',
        ...span,
        items: node.elements.map((item) => optional(item) ?? literal(node, undefined)),
      };
    case 'SpreadElement':
    case 'RestElement':
      return { kind: 'spread', ...span, value: expression(node.argument) };
    case 'AssignmentPattern':
      return parameterOf(node);
    case 'MemberExpression':
    case 'OptionalMemberExpression': {
      const [object, key] = [expression(node.object), keyOf(node.property, node.computed)];
      return { kind: 'member', ...span, object, key, isOptional: node.type === 'OptionalMemberExpression' };
    }
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression': {
      const [callee, args] = [expression(node.callee), node.arguments.map(expression)];
      return {
        kind: 'call',
        ...span,
        callee,
        args,
        keywords: [],
        isOptional: node.type === 'OptionalCallExpression',
        isNew: node.type === 'NewExpression',
      };
    }
    case 'TaggedTemplateExpression':
      return taggedTemplateOf(node);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return {
        kind: 'binary',
        ...span,
        operator: node.operator,
        left: expression(node.left),
        right: expression(node.right),
      };
    case 'SequenceExpression':
      return node.expressions
        .map(expression)
        .reduce((left, right) => ({ kind: 'binary', ...span, operator: ',', left, right }));
    case 'UnaryExpression':
      if (node.operator === '-') return negationOf(span, expression(node.argument));
      return { kind: 'unary', ...span, operator: node.operator, operand: expression(node.argument) };
    case 'AwaitExpression':
      return { kind: 'unary', ...span, operator: 'await', operand: expression(node.argument) };
    case 'YieldExpression': {
      const operand = optional(node.argument) ?? literal(node, undefined);
      return { kind: 'unary', ...span, operator: node.delegate ? 'yield*' : 'yield', operand };
    }
    case 'UpdateExpression': {
      const [target, value] = [expression(node.argument), literal(node, 1)];
      const update: Node = { kind: 'assignment', ...span, target, value, operator: node.operator[0] };
      // `i++` evaluates to the previous value of `i`.
      const operator = node.operator === '++' ? '-' : '+';
      return node.prefix
        ? update
        : { kind: 'binary', ...span, operator, left: update, right: literal(node, 1) };
    }
    case 'AssignmentExpression': {
      const operator = node.operator.slice(0, -1) || undefined;
      return {
        kind: 'assignment',
        ...span,
        target: expression(node.left),
        value: expression(node.right),
        operator,
      };
    }
    case 'ConditionalExpression': {
      const [then, otherwise] = [expression(node.consequent), expression(node.alternate)];
      return { kind: 'conditional', ...span, test: expression(node.test), then, otherwise };
    }
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return functionOf(node);
    case 'ClassDeclaration':
    case 'ClassExpression':
      return {
        kind: 'class',
        ...span,
        name: node.type === 'ClassDeclaration' && node.id ? nameOf(node.id) : undefined,
        decorators: decoratorsOf(node),
        bases: node.superClass ? [expression(node.superClass)] : [],
        keywords: [],
        body: statements(node.body.body),
      };
    default:
      return { kind: 'other', ...span, children: statements(nodesInside<Babel.Node>(node, 'type')) };
  }
}

function optional(node: Babel.Node | null | undefined): Node | undefined {
  return node ? expression(node) : undefined;
}

function literal(place: Babel.Node, value: Literal['value']): Literal {
  return { kind: 'literal', ...spanOf(place), value };
}

function regexOf(node: Babel.RegExpLiteral): Node {
  try {
    return literal(node, new RegExp(node.pattern, node.flags));
  } catch {
    return { kind: 'other', ...spanOf(node), children: [] };
  }
}

/** A tag is called with the strings, including their raw form, and then the expressions. */
function taggedTemplateOf({ tag, quasi, ...node }: Babel.TaggedTemplateExpression): Node {
  const texts = (items: Node[]): Node => ({ kind: 'array', ...spanOf(quasi), items });
  const raw = texts(quasi.quasis.map((one) => literal(one, one.value.raw)));
  return {
    kind: 'call',
    ...spanOf(node),
    callee: expression(tag),
    args: [texts(quasi.quasis.map(expression)), ...quasi.expressions.map(expression)],
    keywords: [{ kind: 'property', ...spanOf(quasi), key: literal(quasi, 'raw'), value: raw }],
  };
}

function wordOf(node: Babel.Node): string {
  if (node.type === 'PrivateName') return `#${node.id.name}`;
  return node.type === 'Identifier' ? node.name : String((node as Babel.StringLiteral).value);
}

function nameOf(node: Babel.Node): Name {
  return { kind: 'name', ...spanOf(node), name: wordOf(node) };
}

function keyOf(key: Babel.Node, isComputed: boolean | undefined): Node {
  return isComputed ? expression(key) : literal(key, wordOf(key));
}

function declaration(node: Babel.Node, name: Babel.Node, value: Node): Assignment {
  return { kind: 'assignment', ...spanOf(node), target: nameOf(name), value, declares: 'block' };
}

function memberOf(node: Babel.ObjectMember | Babel.SpreadElement | Babel.RestElement): Property | Spread {
  const span = spanOf(node);
  if ('argument' in node) return { kind: 'spread', ...span, value: expression(node.argument) };
  const value = node.type === 'ObjectMethod' ? functionOf(node) : expression(node.value);
  const isMethod = node.type === 'ObjectMethod' && !node.computed;
  const key = isMethod ? literal(node.key, methodName(node)) : keyOf(node.key, node.computed);
  return { kind: 'property', ...span, key, value };
}

function methodName({
  kind,
  key,
}: Babel.ObjectMethod | Babel.ClassMethod | Babel.ClassPrivateMethod): string {
  return kind === 'set' ? setterName(wordOf(key)) : wordOf(key);
}

/** A member without a value is the previous one plus 1, and a number also maps back to its name. */
function enumMembers({ members }: Babel.TSEnumDeclaration): Property[] {
  let next: number | undefined = 0;
  return members.flatMap((member) => {
    const span = spanOf(member);
    const counted: Node =
      next === undefined ? { kind: 'other', ...span, children: [] } : literal(member, next);
    const value = optional(member.initializer) ?? counted;
    const forward: Property = { kind: 'property', ...span, key: keyOf(member.id, false), value };
    const number = value.kind === 'literal' && typeof value.value === 'number' ? value.value : undefined;
    next = number === undefined ? undefined : number + 1;
    if (number === undefined) return forward;
    return [forward, { ...forward, key: literal(member, String(number)), value: keyOf(member.id, false) }];
  });
}

/** A namespace is a function that is called immediately, and returns its exports. */
function namespaceOf(block: Babel.TSModuleBlock): Node {
  const span = spanOf(block);
  const all = statements(block.body);
  const members = all
    .filter((node) => node.kind === 'export')
    .map(({ exported, value }): Property => ({
      kind: 'property',
      ...span,
      key: literal(block, exported),
      value,
    }));
  const result: Node = { kind: 'jump', ...span, to: 'return', value: { kind: 'object', ...span, members } };
  const body = [...all.filter(({ kind }) => kind !== 'export'), result];
  const callee: Node = { kind: 'function', ...span, decorators: [], parameters: [], body };
  return { kind: 'call', ...span, callee, args: [], keywords: [] };
}

function functionOf(node: Babel.Function): FunctionNode {
  const body: Node[] =
    node.body.type === 'BlockStatement'
      ? statements(node.body.body)
      : [{ kind: 'jump', ...spanOf(node.body), to: 'return', value: expression(node.body) }];
  const kind = 'kind' in node ? node.kind : undefined;
  return {
    kind: 'function',
    ...spanOf(node),
    decorators: 'decorators' in node ? decoratorsOf(node) : [],
    // `this: T` only declares a type.
    parameters: node.params.filter((one) => wordOf(one) !== 'this').map(parameterOf),
    body,
    isArrow: node.type === 'ArrowFunctionExpression',
    isGenerator: node.generator,
    isAsync: node.async,
    accessor: kind === 'get' ? kind : undefined,
  };
}

function parameterOf(node: Babel.Node): Parameter {
  const span = spanOf(node);
  if (node.type === 'TSParameterProperty') return { ...parameterOf(node.parameter), isField: true };
  if (node.type === 'RestElement')
    return { kind: 'parameter', ...span, target: expression(node.argument), takes: 'arguments' };
  const [target, fallback] = node.type === 'AssignmentPattern' ? [node.left, node.right] : [node];
  return { kind: 'parameter', ...span, target: expression(target), default: optional(fallback) };
}

function decoratorsOf({ decorators }: { decorators?: Babel.Decorator[] | null }): Node[] {
  return (decorators ?? []).map((decorator) => expression(decorator.expression));
}

function importedName(node: Babel.ImportDeclaration['specifiers'][number]): string {
  if (node.type === 'ImportSpecifier') return wordOf(node.imported);
  return node.type === 'ImportDefaultSpecifier' ? 'default' : '*';
}

function importOf(node: Babel.Node, source: Babel.StringLiteral, imported = '*'): Import {
  return { kind: 'import', ...spanOf(node), module: source.value, imported };
}

function exportOf(node: Babel.Node, exported: string, value: Node): Export {
  return { kind: 'export', ...spanOf(node), exported, value };
}

/** Declarations, followed by an export of each name that they declare. */
function withExports(declarations: Node[]): Node[] {
  const names = declarations.flatMap((node) => {
    if (node.kind === 'assignment') return namesIn(node.target);
    return (node.kind === 'function' || node.kind === 'class') && node.name ? node.name : [];
  });
  const exports = names.map((name): Export => {
    const { start, end } = name;
    return { kind: 'export', start, end, exported: name.name, value: { ...name } };
  });
  return [...declarations, ...exports];
}
