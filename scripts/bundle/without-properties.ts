import type { Plugin } from 'rolldown';
import ts from 'typescript';

export interface Omission {
  files: RegExp;
  /** The keys to leave out of an object literal. `id` is that of the rule which the literal defines, if it does. */
  keys: (id: string | undefined) => readonly string[];
  /** Functions whose arguments give way to an empty string. */
  calls?: readonly string[];
}

/** Leaves out the properties that a bundle never reads, which no bundler can do by itself. */
export function withoutProperties(omissions: readonly Omission[]): Plugin {
  return {
    name: 'without-properties',
    transform: {
      filter: { id: omissions.map(({ files }) => files) },
      handler(code, path) {
        const transformers = omissions
          .filter(({ files }) => files.test(path.replaceAll('\\', '/')))
          .map(transformerFor);
        const file = ts.createSourceFile(path, code, ts.ScriptTarget.Latest);
        return ts.createPrinter().printFile(ts.transform(file, transformers).transformed[0] ?? file);
      },
    },
  };
}

function transformerFor({ keys, calls = [] }: Omission): ts.TransformerFactory<ts.SourceFile> {
  const { factory } = ts;
  function stripped(node: ts.Node): ts.Node {
    if (ts.isCallExpression(node) && calls.includes(nameOf(node.expression)))
      return factory.createCallExpression(node.expression, [], [factory.createStringLiteral('')]);
    if (!ts.isObjectLiteralExpression(node)) return node;
    const unused = keys(ruleIdOf(node));
    return factory.createObjectLiteralExpression(
      node.properties.filter(({ name }) => !unused.includes(nameOf(name))),
    );
  }
  return (context) => {
    const visit = (node: ts.Node): ts.Node => ts.visitEachChild(stripped(node), visit, context);
    return (file) => visit(file) as ts.SourceFile;
  };
}

function ruleIdOf({ properties }: ts.ObjectLiteralExpression): string | undefined {
  const [id, scope] = ['id', 'scope'].map((key) => properties.find(({ name }) => nameOf(name) === key));
  return id && scope && ts.isPropertyAssignment(id) ? nameOf(id.initializer) : undefined;
}

function nameOf(node: ts.Node | undefined): string {
  return node && (ts.isIdentifier(node) || ts.isStringLiteral(node)) ? node.text : '';
}
