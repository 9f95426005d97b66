import { numberFromText } from '../../../model/json/value.js';
import type { Span } from '../../../model/source-file.js';
import { negationOf } from '../../syntax/parser-support.js';
import type { Literal, Node } from '../../syntax/tree.js';
import { childIn, childrenIn, type Syntax } from './grammar.js';
import { binary, form, list, literal, nameAt, unquote, unsupported } from './nodes.js';

export interface Declared {
  name: Syntax | undefined;
  type: Syntax;
  isVariadic: boolean;
}

/**
 * Translates expressions and types. A type is also an expression, because the grammar cannot always distinguish them.
 */
export abstract class ExpressionTranslator {
  /** The position of the constant that is being declared. */
  protected iota = 0;

  constructor(protected readonly text: string) {}

  protected abstract functionOf(syntax: Syntax): Node;

  protected textOf({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  protected word(syntax: Syntax): Literal {
    return literal(syntax, this.textOf(syntax));
  }

  /** The child with a role, which the grammar guarantees. */
  protected part(syntax: Syntax, field: string): Node {
    return this.expression(childIn(syntax, field) as Syntax);
  }

  protected optional(syntax: Syntax, field: string): Node | undefined {
    const child = childIn(syntax, field);
    return child && this.expression(child);
  }

  protected all(nodes: readonly Syntax[] = []): Node[] {
    return nodes.map((node) => this.expression(node));
  }

  protected expression(syntax: Syntax): Node {
    const { start, end, children } = syntax;
    const part = (field: string): Node => this.part(syntax, field);
    const key = (field: string): Node => this.word(childIn(syntax, field) as Syntax);
    switch (syntax.type) {
      case 'identifier':
      case 'type_identifier':
      case 'package_identifier':
        return nameAt(syntax, this.textOf(syntax));
      case 'interpreted_string_literal':
      case 'raw_string_literal':
        return literal(syntax, unquote(this.textOf(syntax)));
      case 'rune_literal':
        return literal(syntax, unquote(this.textOf(syntax)).codePointAt(0));
      case 'int_literal':
      case 'float_literal':
        return this.number(syntax);
      case 'true':
      case 'false':
        return literal(syntax, syntax.type === 'true');
      case 'nil':
        return literal(syntax, null);
      case 'iota':
        return literal(syntax, this.iota);
      case 'parenthesized_expression':
      case 'parenthesized_type':
      case 'literal_element':
      case 'type_elem':
        return this.expression(children[0] as Syntax);
      case 'selector_expression':
        return { kind: 'member', start, end, object: part('operand'), key: key('field') };
      case 'qualified_type':
        return { kind: 'member', start, end, object: part('package'), key: key('name') };
      case 'index_expression':
        return { kind: 'member', start, end, object: part('operand'), key: part('index'), isIndex: true };
      case 'generic_type':
        return this.instantiation(syntax, part('type'), childIn(syntax, 'type_arguments')?.children ?? []);
      case 'type_instantiation_expression':
        return this.instantiation(syntax, part('type'), children.slice(1));
      case 'slice_expression': {
        const [from, to] = ['start', 'end'].map((field) => this.optional(syntax, field));
        return form(syntax, 'slice', part('operand'), from ?? literal(syntax, 0), to);
      }
      case 'call_expression': {
        const types = childIn(syntax, 'type_arguments')?.children;
        const callee = types ? this.instantiation(syntax, part('function'), types) : part('function');
        return this.call(syntax, callee, childIn(syntax, 'arguments')?.children ?? []);
      }
      case 'type_conversion_expression':
        return this.call(syntax, part('type'), childrenIn(syntax, 'operand'));
      case 'variadic_argument':
        return { kind: 'spread', start, end, value: this.expression(children[0] as Syntax) };
      case 'type_assertion_expression':
        return form(syntax, 'assert', part('operand'), part('type'));
      case 'unary_expression':
        return this.unary(syntax, part('operand'));
      case 'binary_expression':
        return binary(syntax, childIn(syntax, 'operator')?.type ?? '', part('left'), part('right'));
      case 'composite_literal':
        return form(syntax, 'composite', part('type'), ...this.all(childIn(syntax, 'body')?.children));
      case 'literal_value':
        return form(syntax, 'elided', ...this.all(children));
      case 'keyed_element':
        return { kind: 'property', start, end, key: part('key'), value: part('value') };
      case 'func_literal':
        return this.functionOf(syntax);
      default:
        return this.typeLiteral(syntax);
    }
  }

  /** The parameters or results of a signature, one for each name. */
  protected declaredIn(syntax: Syntax | undefined): Declared[] {
    if (!syntax) return [];
    if (!syntax.type.endsWith('parameter_list'))
      return [{ name: undefined, type: syntax, isVariadic: false }];
    return syntax.children.flatMap((group) => {
      const names = childrenIn(group, 'name');
      const [type, isVariadic] = [childIn(group, 'type') as Syntax, group.type.startsWith('variadic')];
      return (names.length > 0 ? names : [undefined]).map((name) => ({ name, type, isVariadic }));
    });
  }

  protected declaredType({ type, isVariadic }: Declared): Node {
    return isVariadic ? form(type, 'slice-type', this.expression(type)) : this.expression(type);
  }

  protected declaredTypes(owner: Syntax, field: string): Node {
    const types = this.declaredIn(childIn(owner, field)).map((one) => this.declaredType(one));
    return list(childIn(owner, field) ?? owner, types);
  }

  private typeLiteral(syntax: Syntax): Node {
    const { children } = syntax;
    switch (syntax.type) {
      case 'pointer_type':
        return form(syntax, 'pointer-type', ...this.all(children));
      case 'slice_type':
      case 'implicit_length_array_type':
        return form(syntax, 'slice-type', ...this.all(children));
      case 'array_type':
        return form(syntax, 'array-type', this.part(syntax, 'element'), this.part(syntax, 'length'));
      case 'map_type':
        return form(syntax, 'map-type', ...this.all(children));
      case 'channel_type':
        return form(syntax, 'channel-type');
      case 'function_type':
        return form(
          syntax,
          'function-type',
          this.declaredTypes(syntax, 'parameters'),
          this.declaredTypes(syntax, 'result'),
        );
      case 'interface_type':
        return form(
          syntax,
          'interface-type',
          ...children.map((one) =>
            one.type === 'method_elem' ? this.word(childIn(one, 'name') as Syntax) : unsupported(one),
          ),
        );
      case 'struct_type':
        return form(
          syntax,
          'struct-type',
          ...(children[0]?.children ?? []).flatMap((one) => this.fields(one)),
        );
      default:
        return unsupported(syntax);
    }
  }

  private fields(syntax: Syntax): Node[] {
    const rest = (): [Node, Node | undefined] => [this.part(syntax, 'type'), this.optional(syntax, 'tag')];
    const names = childrenIn(syntax, 'name');
    if (names.length > 0) return names.map((name) => form(syntax, 'field', this.word(name), ...rest()));
    const [type, tag] = rest();
    const name = literal(
      type,
      this.textOf(type)
        .replace(/\[[^]*/, '')
        .replace(/.*\./, ''),
    );
    const isPointer = this.text[syntax.start] === '*';
    return [form(syntax, 'embedded-field', name, isPointer ? form(type, 'pointer-type', type) : type, tag)];
  }

  /** With one argument, `f[x]` may also be an index expression. */
  private instantiation({ start, end }: Span, object: Node, types: readonly Syntax[]): Node {
    const [key, ...others] = this.all(types) as [Node, ...Node[]];
    if (others.length > 0) return form({ start, end }, 'instantiate', object, key, ...others);
    return { kind: 'member', start, end, object, key, isIndex: true };
  }

  private call({ start, end }: Span, callee: Node, given: readonly Syntax[]): Node {
    const args = this.all(given);
    const [only, more] = args;
    // This copies bytes, which are kept as text.
    if (
      only?.kind === 'call' &&
      more?.kind === 'spread' &&
      /^append\((?:json\.RawMessage|\[\]byte)\(nil\)/.test(this.textOf({ start, end }))
    )
      return { ...only, args: [more.value] };
    if (args.length === 1 && only?.kind === 'call')
      args[0] = { kind: 'spread', start: only.start, end: only.end, value: form(only, 'results', only) };
    return { kind: 'call', start, end, callee, args, keywords: [] };
  }

  private unary(syntax: Syntax, operand: Node): Node {
    const { start, end } = syntax;
    const operator = childIn(syntax, 'operator')?.type ?? '';
    if (operator === '&') return form(syntax, 'address', operand);
    if (operator === '*') return form(syntax, 'dereference', operand);
    return operator === '-'
      ? negationOf({ start, end }, operand)
      : { kind: 'unary', start, end, operator, operand };
  }

  /** `1.0` is sent as `1`, so only a long integer keeps its spelling. */
  private number(syntax: Syntax): Node {
    const digits = this.textOf(syntax).replaceAll('_', '');
    if (syntax.type === 'int_literal')
      return literal(syntax, numberFromText(String(BigInt(digits.replace(/^0(?=\d)/, '0o')))));
    return Number.isFinite(Number(digits)) ? literal(syntax, Number(digits)) : unsupported(syntax);
  }
}
