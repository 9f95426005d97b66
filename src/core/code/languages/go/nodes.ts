import type { Span } from '../../../model/source-file.js';
import type { Assignment, Literal, Name, Node, Other } from '../../syntax/tree.js';

/** Go syntax that the common tree lacks, with the children of each form. `forms.ts` evaluates them. */
export type Form =
  /** A package-level name and its value, which is evaluated when it is first read. */
  | 'constant'
  | 'variable'
  /** The name of the receiver's type, and a property with the method's name and function. */
  | 'method'
  /** What runs when the package starts. */
  | 'initialise'
  /** The name of a variable with a `go:embed` comment, and the file. */
  | 'embed'
  /** A name and a type. For a generic type, a function from its type parameters to that. */
  | 'named-type'
  | 'generic-type'
  /** Element types. An array also has its length, and a map has its key's type first. */
  | 'pointer-type'
  | 'slice-type'
  | 'array-type'
  | 'map-type'
  | 'channel-type'
  /** Two arrays: the types of the parameters and of the results. */
  | 'function-type'
  /** The names of its methods. Anything else is an embedded interface. */
  | 'interface-type'
  /** Fields, each with a name, a type and perhaps a tag. */
  | 'struct-type'
  | 'field'
  | 'embedded-field'
  /** A generic function or type, and its type arguments. */
  | 'instantiate'
  /** In a function: its receiver, and the type parameter at a position, of the function or of its receiver. */
  | 'receiver'
  | 'type-argument'
  | 'receiver-type-argument'
  /** Variables that were just given their values, each followed by its declared type if it has one. */
  | 'receive'
  /** The results of a function that is not run: an array of their types. */
  | 'not-run'
  /** Whether this code runs under an undecided condition in this function. */
  | 'is-conditional'
  /** A type and elements. An elided literal has elements only. */
  | 'composite'
  | 'elided'
  | 'zero'
  /** A value as a variable gets it, and perhaps the variable's type. */
  | 'store'
  /** A target and a value. A target that is an array takes several results. */
  | 'assign'
  /** `x = append(x, …)`: the target, and an array of the new items. */
  | 'append'
  | 'address'
  | 'dereference'
  /** A value and a type: `x.(T)`, the same with two results, and a case of a type switch. */
  | 'assert'
  | 'assert-ok'
  | 'is-type'
  /** A map and a key, with two results. */
  | 'index-ok'
  /** A value, a start and an end. */
  | 'slice'
  /** What a loop ranges over. */
  | 'range'
  /** A call that is the only argument of another call, and so may provide several arguments. */
  | 'results';

export function form({ start, end }: Span, name: Form, ...children: (Node | undefined)[]): Other {
  return { kind: 'other', start, end, form: name, children: children.filter((child) => child !== undefined) };
}

export function unsupported({ start, end }: Span): Other {
  return { kind: 'other', start, end, children: [] };
}

export function literal({ start, end }: Span, value: Literal['value']): Literal {
  return { kind: 'literal', start, end, value };
}

export function nameAt({ start, end }: Span, name: string, visibleFrom?: number): Name {
  return { kind: 'name', start, end, name, visibleFrom };
}

export function list({ start, end }: Span, items: Node[], collection?: 'tuple'): Node {
  return { kind: 'array', start, end, items, collection };
}

export function block({ start, end }: Span, body: Node[]): Node {
  return { kind: 'block', start, end, body };
}

export function binary({ start, end }: Span, operator: string, left: Node, right: Node): Node {
  return { kind: 'binary', start, end, operator, left, right };
}

export function declaration({ start, end }: Span, target: Node, value?: Node): Assignment {
  return { kind: 'assignment', start, end, target, value, declares: 'block' };
}

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** The value of a string or rune literal, with its quotes. */
export function unquote(written: string): string {
  const inner = written.slice(1, -1);
  if (written.startsWith('`')) return inner.replaceAll('\r', '');
  return inner.replace(
    /((?:\\x[\da-fA-F]{2}|\\[0-7]{3})+)|\\u([\da-fA-F]{4})|\\U(000[\da-fA-F]{5}|0010[\da-fA-F]{4})|\\(.)/g,
    (_, bytes?: string, short?: string, long?: string, letter: string = '') => {
      if (bytes === undefined)
        return (short ?? long)
          ? String.fromCodePoint(parseInt(short ?? long ?? '', 16))
          : (ESCAPES[letter] ?? letter);
      const codes = bytes.split('\\').slice(1);
      return new TextDecoder().decode(
        Uint8Array.from(codes, (code) =>
          code.startsWith('x') ? parseInt(code.slice(1), 16) : parseInt(code, 8),
        ),
      );
    },
  );
}
