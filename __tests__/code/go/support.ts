import { project } from '../../support/project.js';

export const MCP_GO = `import (
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)`;
export const GO_SDK = `import (
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)`;

export const goMod = (modules: Record<string, string> = {}) =>
  `module example.com/shop\n\nrequire (\n${Object.entries(modules)
    .map((pair) => `\t${pair.join(' ')}\n`)
    .join('')})\n`;

/** A file of the package `main` that imports an SDK and the common parts of the standard library. ´ is a backtick. */
export const mainFile = (code: string, sdk = MCP_GO) =>
  `package main\n${sdk}\nimport ("context"; "encoding/json"; "flag"; "fmt"; "os"; "slices"; "strings"; "example.com/other")\n${code.replaceAll('´', '`')}\n`;

/** A server whose `main` has these statements, with the server in `s`. */
export const serverFile = (statements: string, declarations = '') =>
  mainFile(`func main() {\n\ts := server.NewMCPServer("shop", "1")\n${statements}\n}\n${declarations}`);

export const goProject = (files: Record<string, string>) => project({ 'go.mod': goMod(), ...files });

export async function listed(files: Record<string, string>) {
  return (await goProject(files).json('list')).tools as {
    name: string;
    file: string;
    line: number;
    definition: { description?: string; inputSchema: { properties: object } };
    unknown: string[];
  }[];
}
