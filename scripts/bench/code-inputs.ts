import type { Files } from './inputs.js';

const TOOLS_PER_FILE = 10;

function serverFiles(files: number, extension: string, header: string, tool: (id: number) => string): Files {
  const textOf = (file: number): string =>
    header + Array.from({ length: TOOLS_PER_FILE }, (_, i) => tool(file * TOOLS_PER_FILE + i)).join('');
  return Object.fromEntries(
    Array.from({ length: files }, (_, file) => [`src/server${file}.${extension}`, textOf(file)]),
  );
}

/** Each file is a separate server, because providers refuse a list of all the tools. */
export function zodServer(files: number): Files {
  const header = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
const server = new McpServer({ name: 'shop', version: '1.0.0' });
`;
  const tool = (id: number): string => `server.registerTool('find_orders_${id}', {
  description: 'Find the orders of shop ${id}.',
  inputSchema: {
    customer: z.string().describe('The customer in shop ${id}.'),
    status: z.enum(['open', 'paid', 'void']).optional(),
    limit: z.number().int().min(1).max(${id + 10}).default(10),
    items: z.array(z.object({ sku: z.string(), count: z.number() })),
  },
}, async () => ({ content: [] }));
`;
  const dependencies = { '@modelcontextprotocol/sdk': '1.32.3', zod: '4.6.7' };
  return { 'package.json': JSON.stringify({ dependencies }), ...serverFiles(files, 'ts', header, tool) };
}

export function pythonServer(files: number): Files {
  const header = `from typing import Annotated, Literal
from mcp.server.fastmcp import FastMCP
from pydantic import Field
mcp = FastMCP("shop")
`;
  const tool = (id: number): string => `
@mcp.tool()
def find_orders_${id}(
    customer: Annotated[str, Field(description="The customer in shop ${id}.")],
    skus: list[str],
    status: Literal["open", "paid", "void"] = "open",
    limit: Annotated[int, Field(ge=1, le=${id + 10})] = 10,
) -> str:
    """Find the orders of shop ${id}."""
`;
  return { 'requirements.txt': 'mcp==1.28.1\n', ...serverFiles(files, 'py', header, tool) };
}
