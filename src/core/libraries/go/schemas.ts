import { valueFromData } from '../../code/interpret/collections.js';
import type { Interpreter } from '../../code/interpret/interpreter.js';
import {
  unknown,
  unknownFrom,
  type LibraryError,
  type ObjectValue,
  type Unknown,
  type Value,
} from '../../code/interpret/value.js';
import { mapType, type GoType } from '../../code/languages/go/types.js';
import { appendTo, fieldPlace, newMap, newStruct } from '../../code/languages/go/values.js';
import type { Node } from '../../code/syntax/tree.js';
import type { Notation } from '../../model/source-file.js';

// Shared by the libraries that generate a schema from a Go type. The result is a value of the library's own struct,
// because programs often modify it.

type Given = Value | string | number | boolean;

/** Aborts the conversion of a type. Without an error, the result is just unknown. */
export class Unconverted extends Error {
  constructor(readonly result: Unknown) {
    super(result.reason);
  }
}

export function throwConversionError(node: Node, error: LibraryError): never {
  throw new Unconverted({ ...unknown(node, 'the library cannot convert this type'), error });
}

export function runConversion(run: () => Value): Value {
  try {
    return run();
  } catch (error) {
    if (error instanceof Unconverted) return error.result;
    throw error;
  }
}

/** The reason why a type's schema is unknown. */
export function unknownType({ cause }: GoType, node: Node): Unknown {
  return unknownFrom(node, cause);
}

export class SchemaWriter {
  constructor(
    private readonly type: GoType,
    private readonly notation: Notation,
    private readonly interpreter: Interpreter,
  ) {}

  make(node: Node, fields: Record<string, Given | undefined> = {}): ObjectValue {
    const schema = Object.assign(newStruct(this.type, node, this.interpreter), { notation: this.notation });
    for (const [name, value] of Object.entries(fields))
      if (value !== undefined) this.set(schema, name, value, node);
    return schema;
  }

  /** A map of schemas, such as the properties. */
  map(node: Node): ObjectValue {
    return Object.assign(newMap(mapType(this.type), node, this.interpreter), { notation: this.notation });
  }

  set(schema: ObjectValue, field: string, value: Given, node: Node): void {
    fieldPlace(schema, field, node, this.interpreter).write(valueOf(value, node));
  }

  add(schema: ObjectValue, field: string, items: Given[], node: Node, rest?: Unknown): void {
    const added = { items: items.map((item) => valueOf(item, node)), rest };
    appendTo(fieldPlace(schema, field, node, this.interpreter), added, node, this.interpreter);
  }
}

function valueOf(given: Given, node: Node): Value {
  return typeof given === 'object' ? given : valueFromData(given, node);
}

export const JSON_TYPES: Record<string, string> = {
  bool: 'boolean',
  string: 'string',
  float32: 'number',
  float64: 'number',
};
