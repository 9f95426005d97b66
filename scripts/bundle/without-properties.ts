import type { Plugin } from 'rolldown';
import ts from 'typescript';

/** What a build leaves out of some files. */
export interface Omission {
  files: RegExp;
  /** Of any object literal. */
  properties?: readonly string[];
  /** Each call of these functions gets an empty string instead. */
  argumentsOf?: readonly string[];
}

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

function transformerFor({
  properties = [],
  argumentsOf = [],
}: Omission): ts.TransformerFactory<ts.SourceFile> {
  const { factory } = ts;
  function stripped(node: ts.Node): ts.Node {
    if (ts.isCallExpression(node) && argumentsOf.includes(nameOf(node.expression)))
      return factory.createCallExpression(node.expression, [], [factory.createStringLiteral('')]);
    if (!ts.isObjectLiteralExpression(node)) return node;
    return factory.createObjectLiteralExpression(
      node.properties.filter(({ name }) => !properties.includes(nameOf(name))),
    );
  }
  return (context) => {
    const visit = (node: ts.Node): ts.Node => ts.visitEachChild(stripped(node), visit, context);
    return (file) => visit(file) as ts.SourceFile;
  };
}

function nameOf(node: ts.Node | undefined): string {
  return node && ts.isIdentifier(node) ? node.text : '';
}
