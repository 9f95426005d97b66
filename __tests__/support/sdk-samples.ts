import { resolve } from 'node:path';
import ts from 'typescript';

type Sample = Record<string, unknown>;

/** What each tool's schema is set to, because the declarations say little about it. */
const SCHEMA = { type: 'object', properties: {}, required: [], additionalProperties: false };
const SCHEMA_KEYS = /^(parameters|response)(JsonSchema)?$|^(input|output)_?schema$/i;
const DEPTH = 4;

/**
 * Reads the SDKs' declarations. For each of the given types, written as `module#Name`, it makes values that
 * between them have every member of every union, every field, and null wherever that is allowed.
 */
export function sdkSamples(types: readonly string[]): Map<string, Sample[]> {
  const file = resolve('sdk-types.ts').replaceAll('\\', '/');
  const text = types.map((type, i) => `export type T${i} = import('${type.replace('#', "').")};`).join('\n');
  const options = { strict: true, module: ts.ModuleKind.Preserve, lib: ['lib.es5.d.ts'], types: [] };
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram([file], options, {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getSourceFile: (name, version) =>
      name === file ? ts.createSourceFile(name, text, version) : host.getSourceFile(name, version),
  });
  const checker = program.getTypeChecker();

  function valuesOf(type: ts.Type, depth: number, key = ''): unknown[] {
    const is = (flags: ts.TypeFlags) => (type.flags & flags) !== 0;
    // Bedrock types its schema as any JSON value, but the API takes only an object.
    if (key === 'json' && !is(ts.TypeFlags.Undefined)) return [SCHEMA];
    if (type.isUnion()) return type.types.flatMap((member) => valuesOf(member, depth, key));
    if (is(ts.TypeFlags.Undefined | ts.TypeFlags.Never)) return [];
    if (is(ts.TypeFlags.Null)) return [null];
    if (SCHEMA_KEYS.test(key) && !type.getProperty('json')) return [SCHEMA];
    if (type.isLiteral()) return [type.value];
    if (is(ts.TypeFlags.BooleanLiteral)) return [checker.typeToString(type) === 'true'];
    if (is(ts.TypeFlags.String | ts.TypeFlags.Intersection)) return ['text'];
    if (is(ts.TypeFlags.Number)) return [1];
    if (checker.isArrayType(type))
      return checker
        .getTypeArguments(type as ts.TypeReference)
        .flatMap((item) => valuesOf(item, depth))
        .map((item) => [item]);
    return depth < DEPTH && is(ts.TypeFlags.Object) ? objectsOf(type, depth + 1) : [{}];
  }

  function objectsOf(type: ts.Type, depth: number): Sample[] {
    const fields = type.getProperties().map((symbol) => ({
      key: symbol.name,
      // Some SDKs mark every field optional, though a function needs its name and its type.
      isRequired: !(symbol.flags & ts.SymbolFlags.Optional) || ['name', 'type'].includes(symbol.name),
      values: valuesOf(checker.getTypeOfSymbol(symbol), depth, symbol.name),
    }));
    // The AWS SDK's stand-in for members that it does not know is never written.
    if (fields.some(({ key, isRequired }) => key === '$unknown' && isRequired)) return [];
    const least = Object.fromEntries(
      fields
        .filter(({ isRequired, values }) => isRequired && values.length > 0)
        .map(({ key, values }) => [key, values.find((value) => value !== null)]),
    );
    return [
      least,
      ...fields.flatMap(({ key, values }) => values.map((value) => ({ ...least, [key]: value }))),
    ];
  }

  const aliases = program.getSourceFile(file)?.statements ?? [];
  return new Map(
    aliases.map((alias, i) => [types[i] ?? '', valuesOf(checker.getTypeAtLocation(alias), 0) as Sample[]]),
  );
}
