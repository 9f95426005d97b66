/** tree-sitter and its grammars, as their packages have them. Every shell that reads Go has them beside it. */
export const WASM_FILES = {
  runtime: 'web-tree-sitter/web-tree-sitter.wasm',
  go: 'tree-sitter-go/tree-sitter-go.wasm',
};
