module.exports = eval("require")("web-tree-sitter.wasm");
