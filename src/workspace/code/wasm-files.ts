/** The WASM files of tree-sitter and its grammars in their packages. Every bundle that reads Go includes copies. */
export const WASM_FILES = {
  runtime: 'web-tree-sitter/web-tree-sitter.wasm',
  go: 'tree-sitter-go/tree-sitter-go.wasm',
};
