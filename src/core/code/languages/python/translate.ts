import type * as Py from 'py-ast';
import type { Span } from '../../../model/source-file.js';
import { negationOf, nodesInside, numberFrom, syntaxFault } from '../../syntax/parser-support.js';
import type { Assignment, FunctionNode, Name, Node, Parameter, Property, Spread } from '../../syntax/tree.js';
import type { Located, Positions } from './positions.js';

type PyNode = Py.ASTNodeUnion;
type PyNodeOf<T> = Extract<PyNode, { nodeType: T }>;

const OPERATORS: Partial<Record<string, string>> = {
  Add: '+',
  Sub: '-',
  Mult: '*',
  Div: '/',
  FloorDiv: '//',
  Mod: '%',
  Pow: '**',
  BitOr: '|',
  BitAnd: '&',
  LShift: '<<',
  And: '&&',
  Or: '||',
  Not: '!',
  Eq: '==',
  NotEq: '!=',
  Lt: '<',
  LtE: '<=',
  Gt: '>',
  GtE: '>=',
  Is: '===',
  IsNot: '!==',
  In: 'in',
  NotIn: 'not in',
};

const NAMED_CHARACTER = /^(?!f?rf?["'])[^]*?(?<!\\)(?:\\\\)*\\N\{/i;

const operatorOf = ({ nodeType }: { nodeType: string }): string => OPERATORS[nodeType] ?? nodeType;

/** Turns Python's own syntax tree into the common one. */
export class Translator {
  /** What `global` and `nonlocal` have named in the function that is being read. */
  private outerNames: string[] = [];
  private hasYield = false;

  constructor(private readonly positions: Positions) {}

  statements(nodes: readonly PyNode[]): Node[] {
    return nodes.flatMap((node) => this.statement(node));
  }

  /** One statement may set or import several names, and each gets a node. */
  private statement(node: PyNode): Node[] {
    const span = this.positions.spanOf(node);
    switch (node.nodeType) {
      case 'Expr':
        return [this.translate(node.value)];
      case 'Assign':
        // `a = b = {}` is `a = (b = {})`.
        return [
          node.targets.reduceRight(
            (value, target) => ({ ...this.assignment(node, target), value }),
            this.translate(node.value),
          ),
        ];
      case 'TypeAlias': {
        const value: Node = { kind: 'unary', ...span, operator: 'type', operand: this.translate(node.value) };
        return [{ ...this.assignment(node, node.name), value, isLazy: true }];
      }
      case 'Delete':
        return node.targets.map((target) => ({
          kind: 'unary',
          ...span,
          operator: 'delete',
          operand: this.translate(target),
        }));
      case 'Import':
        return node.names.flatMap((alias) => this.moduleImport(alias));
      case 'ImportFrom': {
        const module = '.'.repeat(node.level ?? 0) + (node.module ?? '');
        return node.names.map((alias) => {
          const place = this.positions.spanOf(alias);
          const value: Node = { kind: 'import', ...place, module, imported: alias.name };
          if (alias.name === '*') return { kind: 'export', ...place, exported: '*', value };
          return { ...value, local: { kind: 'name', ...place, name: alias.asname ?? alias.name } };
        });
      }
      case 'Global':
      case 'Nonlocal':
        this.outerNames.push(...node.names);
        return [];
      case 'With':
      case 'AsyncWith':
        return this.statements([...node.items, ...node.body]);
      case 'WithItem': {
        const { context_expr: manager, optional_vars: target } = node;
        const value: Node = {
          kind: 'unary',
          ...this.positions.spanOf(manager),
          operator: 'with',
          operand: this.translate(manager),
        };
        return [target ? { ...this.assignment(target, target), value } : value];
      }
      case 'If': {
        const [then, otherwise] = [this.statements(node.body), this.statements(node.orelse)];
        return [{ kind: 'if', ...span, test: this.translate(node.test), then, otherwise }];
      }
      case 'Match':
        return this.matchCases(node.cases, node.subject);
      case 'For':
      case 'AsyncFor':
        return [this.loop(node, span, this.statements(node.body)), ...this.afterLoop(node.orelse, span)];
      case 'While':
        return [
          {
            kind: 'while',
            ...span,
            test: this.translate(node.test),
            body: this.statements(node.body),
            update: [],
          },
          ...this.afterLoop(node.orelse, span),
        ];
      case 'Try':
      case 'TryStar': {
        const body = this.statements([...node.body, ...node.orelse]);
        const handler = node.handlers.reduceRight<Node[]>((others, one) => {
          const then = this.statements(one.body);
          return others.length === 0 ? then : [this.undecided(this.positions.spanOf(one), then, others)];
        }, []);
        return [{ kind: 'try', ...span, body, handler, finally: this.statements(node.finalbody) }];
      }
      case 'Return':
        return [{ kind: 'jump', ...span, to: 'return', value: this.optional(node.value) }];
      case 'Raise':
        return [{ kind: 'jump', ...span, to: 'throw' }];
      case 'Break':
        return [{ kind: 'jump', ...span, to: 'break' }];
      case 'Continue':
        return [{ kind: 'jump', ...span, to: 'continue' }];
      case 'Pass':
      case 'Assert':
        return [];
      default:
        // Operators are also nodes, but have no position.
        return node.lineno === undefined ? [] : [this.translate(node)];
    }
  }

  private translate(node: PyNode): Node {
    const span = this.positions.spanOf(node);
    switch (node.nodeType) {
      case 'Constant':
        return this.constant(node.value, span);
      case 'JoinedStr':
        return { kind: 'template', ...span, parts: this.statements(node.values) };
      case 'FormattedValue':
        return this.formatted(node, span);
      case 'Name':
        return { kind: 'name', ...span, name: node.id };
      case 'Dict':
        return {
          kind: 'object',
          ...span,
          members: node.values.map((value, i) => this.entry(node.keys[i], value)),
        };
      case 'List':
      case 'Tuple':
      case 'Set': {
        const collection = ({ List: undefined, Tuple: 'tuple', Set: 'set' } as const)[node.nodeType];
        return { kind: 'array', ...span, items: this.statements(node.elts), collection };
      }
      case 'Slice': {
        const none: Node = { kind: 'literal', ...span, value: null };
        const args = [node.lower, node.upper, node.step].map((part) => this.optional(part) ?? { ...none });
        return {
          kind: 'call',
          ...span,
          callee: { kind: 'name', ...span, name: 'slice' },
          args,
          keywords: [],
        };
      }
      case 'Starred':
        return { kind: 'spread', ...span, value: this.translate(node.value) };
      case 'Attribute': {
        const key: Node = {
          kind: 'literal',
          start: span.end - node.attr.length,
          end: span.end,
          value: node.attr,
        };
        return { kind: 'member', ...span, object: this.translate(node.value), key };
      }
      case 'Subscript':
        return {
          kind: 'member',
          ...span,
          object: this.translate(node.value),
          // `a[*b]` is `a[(*b,)]`.
          key:
            node.slice.nodeType === 'Starred'
              ? { kind: 'array', ...span, items: [this.translate(node.slice)], collection: 'tuple' }
              : this.translate(node.slice),
          isIndex: true,
        };
      case 'Call': {
        const keywords = node.keywords.map((keyword) => this.keyword(keyword));
        return {
          kind: 'call',
          ...span,
          callee: this.translate(node.func),
          args: this.statements(node.args),
          keywords,
        };
      }
      case 'BinOp':
        return this.binary(span, node.op, node.left, node.right);
      case 'BoolOp':
        return this.statements(node.values).reduce((left, right) => ({
          kind: 'binary',
          ...span,
          operator: operatorOf(node.op),
          left,
          right,
        }));
      case 'Compare':
        return node.ops
          .map((op, i) =>
            this.binary(span, op, node.comparators[i - 1] ?? node.left, node.comparators[i] as PyNode),
          )
          .reduce((left, right) => ({ kind: 'binary', ...span, operator: '&&', left, right }));
      case 'UnaryOp':
        return node.op.nodeType === 'USub'
          ? negationOf(span, this.translate(node.operand))
          : { kind: 'unary', ...span, operator: operatorOf(node.op), operand: this.translate(node.operand) };
      case 'Await':
        return { kind: 'unary', ...span, operator: 'await', operand: this.translate(node.value) };
      case 'Yield':
      case 'YieldFrom': {
        this.hasYield = true;
        const operand = this.optional(node.value) ?? { kind: 'literal', ...span, value: null };
        return { kind: 'unary', ...span, operator: node.nodeType === 'Yield' ? 'yield' : 'yield*', operand };
      }
      case 'IfExp': {
        const [then, otherwise] = [this.translate(node.body), this.translate(node.orelse)];
        return { kind: 'conditional', ...span, test: this.translate(node.test), then, otherwise };
      }
      case 'AnnAssign':
        return {
          ...this.assignment(node, node.target, node.value),
          annotation: this.translate(node.annotation),
        };
      case 'AugAssign':
        return { ...this.assignment(node, node.target, node.value), operator: operatorOf(node.op) };
      case 'NamedExpr':
        return this.assignment(node, node.target, node.value);
      case 'ListComp':
      case 'SetComp':
      case 'DictComp':
      case 'GeneratorExp':
        return this.comprehension(node, span);
      case 'FunctionDef':
      case 'AsyncFunctionDef':
      case 'Lambda':
        return this.functionOf(node, span);
      case 'ClassDef':
        return {
          kind: 'class',
          ...span,
          name: this.declaredName(node.name, 'class', span),
          decorators: this.statements(node.decorator_list),
          bases: this.statements(node.bases),
          keywords: node.keywords.map((keyword) => this.keyword(keyword)),
          body: this.statements(node.body),
        };
      default:
        return this.other(node);
    }
  }

  private optional(node: PyNode | null | undefined): Node | undefined {
    return node ? this.translate(node) : undefined;
  }

  /** `{value!r:spec}` in an f-string. */
  private formatted(node: PyNodeOf<'FormattedValue'>, span: Span): Node {
    const conversion = node.conversion < 0 ? 's' : String.fromCharCode(node.conversion);
    if (conversion === 'a') return this.other(node);
    const value = this.translate(node.value);
    const left: Node =
      conversion === 'r' ? { kind: 'unary', ...span, operator: 'repr', operand: value } : value;
    const right = this.optional(node.format_spec);
    return right ? { kind: 'binary', ...span, operator: 'format', left, right } : left;
  }

  private other(node: PyNode): Node {
    const children = this.statements(nodesInside<PyNode>(node, 'nodeType'));
    return { kind: 'other', ...this.positions.spanOf(node), children };
  }

  private binary(span: Span, op: { nodeType: string }, left: PyNode, right: PyNode): Node {
    return {
      kind: 'binary',
      ...span,
      operator: operatorOf(op),
      left: this.translate(left),
      right: this.translate(right),
    };
  }

  private undecided({ start, end }: Span, then: Node[], otherwise: Node[]): Node {
    return {
      kind: 'if',
      start,
      end,
      test: { kind: 'other', start, end: start, children: [] },
      then,
      otherwise,
    };
  }

  /** A loop's `else` runs unless the loop was left early. */
  private afterLoop(body: readonly PyNode[], span: Span): Node[] {
    return body.length > 0 ? [this.undecided(span, this.statements(body), [])] : [];
  }

  /** Patterns of constants are comparisons. Any other may or may not match. */
  private matchCases([first, ...others]: readonly PyNodeOf<'MatchCase'>[], subject: PyNode): Node[] {
    if (!first) return [];
    const { pattern, guard } = first;
    const span = this.positions.spanOf(pattern);
    const [then, otherwise] = [this.statements(first.body), this.matchCases(others, subject)];
    if (!guard && pattern.nodeType === 'MatchAs' && !pattern.pattern && !pattern.name) return then;
    const options = pattern.nodeType === 'MatchOr' ? pattern.patterns : [pattern];
    if (guard || !options.every((one) => one.nodeType === 'MatchValue'))
      return [this.undecided(span, then, otherwise)];
    const test = options
      .map(({ value }) => this.binary(span, { nodeType: 'Eq' }, subject, value))
      .reduce((left, right) => ({ kind: 'binary', ...span, operator: '||', left, right }));
    return [{ kind: 'if', ...span, test, then, otherwise }];
  }

  private comprehension(
    node: PyNodeOf<'ListComp' | 'SetComp' | 'DictComp' | 'GeneratorExp'>,
    span: Span,
  ): Node {
    const operand: Node =
      node.nodeType === 'DictComp'
        ? { kind: 'array', ...span, items: this.statements([node.key, node.value]) }
        : this.translate(node.elt);
    const body = node.generators.reduceRight<Node>(
      (inner, generator) => {
        const filtered = generator.ifs.reduceRight<Node>(
          (then, test) => ({ kind: 'if', ...span, test: this.translate(test), then: [then], otherwise: [] }),
          inner,
        );
        return this.loop(generator, span, [filtered], 'block');
      },
      { kind: 'unary', ...span, operator: 'yield', operand },
    );
    const makes = node.nodeType === 'DictComp' ? 'object' : node.nodeType === 'SetComp' ? 'set' : 'array';
    return { kind: 'comprehension', ...span, makes, body: [body] };
  }

  private constant(value: unknown, span: Span): Node {
    const written = this.positions.text.slice(span.start, span.end);
    if (typeof value === 'number' || typeof value === 'bigint') {
      if (/^0[\d_]*[1-9][\d_]*$/.test(written))
        throw syntaxFault(
          'Python',
          undefined,
          'an integer cannot start with 0; write 0o for an octal one',
          span.start,
        );
      // JSON has no `1.` and no `.5`.
      return {
        kind: 'literal',
        ...span,
        value: numberFrom(written.replace(/^\./, '0.').replace(/\.(?!\d)/, '.0'), value),
      };
    }
    // The parser returns bytes as text, and does not know the character names in `\N{…}`.
    if (
      typeof value === 'string' &&
      (/^r?br?["']/i.test(written) || (value.includes('\\N{') && NAMED_CHARACTER.test(written)))
    )
      return { kind: 'other', ...span, children: [] };
    // The parser returns `...` as text.
    const isJson =
      value === null || typeof value === 'boolean' || (typeof value === 'string' && written !== '...');
    if (isJson) return { kind: 'literal', ...span, value };
    return written === '...'
      ? { kind: 'name', ...span, name: 'Ellipsis' }
      : { kind: 'other', ...span, children: [] };
  }

  private entry(key: PyNode | null | undefined, held: PyNode): Property | Spread {
    const value = this.translate(held);
    if (!key) return { kind: 'spread', start: value.start, end: value.end, value };
    return {
      kind: 'property',
      start: this.positions.spanOf(key).start,
      end: value.end,
      key: this.translate(key),
      value,
    };
  }

  private keyword(node: Py.Keyword): Property | Spread {
    const span = this.positions.spanOf(node);
    const value = this.translate(node.value);
    if (!node.arg) return { kind: 'spread', ...span, value };
    return {
      kind: 'property',
      ...span,
      key: { kind: 'literal', ...wordAt(span.start, node.arg), value: node.arg },
      value,
    };
  }

  private assignment(place: Located, target: PyNode, value?: PyNode): Assignment {
    const span = this.positions.spanOf(place);
    return {
      kind: 'assignment',
      ...span,
      target: this.translate(target),
      value: this.optional(value),
      declares: 'function',
    };
  }

  private loop(
    { target, iter }: { target: PyNode; iter: PyNode },
    span: Span,
    body: Node[],
    declares: Assignment['declares'] = 'function',
  ): Node {
    const variable = { ...this.assignment(target, target), declares };
    return { kind: 'each', ...span, variable, collection: this.translate(iter), body };
  }

  /** `import a.b` runs `a.b` and declares `a`. */
  private moduleImport({ name, asname, ...alias }: Py.Alias): Node[] {
    const span = this.positions.spanOf(alias);
    const whole: Node = { kind: 'import', ...span, module: name, imported: '*' };
    const [top = name] = name.split('.');
    const local: Name = { kind: 'name', ...span, name: asname ?? top };
    return asname || top === name ? [{ ...whole, local }] : [whole, { ...whole, module: top, local }];
  }

  private functionOf(node: Extract<PyNode, { args: Py.Arguments }>, span: Span): FunctionNode {
    const parameters = this.parameters(node.args);
    if (node.nodeType === 'Lambda') {
      const body: Node[] = [
        { kind: 'jump', ...this.positions.spanOf(node.body), to: 'return', value: this.translate(node.body) },
      ];
      return { kind: 'function', ...span, decorators: [], parameters, body };
    }
    const around = [this.outerNames, this.hasYield] as const;
    [this.outerNames, this.hasYield] = [[], false];
    const body = this.statements(node.body);
    const [outerNames, isGenerator] = [this.outerNames, this.hasYield];
    [this.outerNames, this.hasYield] = around;
    const name = this.declaredName(node.name, 'def', span);
    return {
      kind: 'function',
      ...span,
      name,
      decorators: this.statements(node.decorator_list),
      parameters,
      returns: this.optional(node.returns),
      body,
      outerNames,
      isGenerator,
      isAsync: node.nodeType === 'AsyncFunctionDef',
    };
  }

  private parameters({
    posonlyargs,
    args,
    vararg,
    kwonlyargs,
    kwarg,
    defaults,
    kw_defaults,
  }: Py.Arguments): Parameter[] {
    const positional = [...posonlyargs, ...args];
    return [
      ...positional.map((arg, i) => this.parameter(arg, defaults[i - positional.length + defaults.length])),
      ...(vararg ? [this.parameter(vararg, undefined, 'arguments')] : []),
      ...kwonlyargs.map((arg, i) => this.parameter(arg, kw_defaults[i], 'keyword')),
      ...(kwarg ? [this.parameter(kwarg, undefined, 'keywords')] : []),
    ];
  }

  private parameter(node: Py.Arg, fallback?: PyNode | null, takes?: Parameter['takes']): Parameter {
    const span = this.positions.spanOf(node);
    const target: Node = { kind: 'name', ...wordAt(span.start, node.arg), name: node.arg };
    return {
      kind: 'parameter',
      ...span,
      target,
      annotation: this.optional(node.annotation),
      default: this.optional(fallback),
      takes,
    };
  }

  /** Python's tree has no position for the name of a function or a class. */
  private declaredName(name: string, keyword: string, { start }: Span): Name {
    const { text } = this.positions;
    return {
      kind: 'name',
      ...wordAt(text.indexOf(name, text.indexOf(keyword, start) + keyword.length), name),
      name,
    };
  }
}

function wordAt(start: number, word: string): Span {
  return { start, end: start + word.length };
}
