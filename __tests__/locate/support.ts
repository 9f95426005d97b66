import { CodeLocator } from '../../src/core/code/locate/locator.js';
import { fromPointer } from '../../src/core/model/json/path.js';
import { toolsOf } from '../../src/core/model/tool-set.js';
import { readToolSet } from '../../src/core/read/read-tool-set.js';
import { loadDocument } from '../../src/workspace/load.js';
import { openCode } from '../../src/workspace/sources/open-code.js';
import { project } from '../support/project.js';

export const TEXT = { type: 'string' };
export const objectOf = (properties: object, more = {}) => ({ type: 'object', properties, ...more });

/** The listed form of the tool that the cases define. */
export const FIND = {
  name: 'find_orders',
  description: 'Find the orders of a customer.',
  inputSchema: objectOf({ id: TEXT, filter: { type: 'array', items: objectOf({ id: TEXT }) } }),
};
export const NESTED = '/inputSchema/properties/filter/items/properties/id';

const IMPORTS: Record<string, string> = {
  ts: `import { z } from 'zod';
import { zodToJsonSchema } from 'zod-to-json-schema';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StructuredTool } from '@langchain/core/tools';
import { tool } from 'ai';
const server = new McpServer({ name: 'shop' });
`,
  py: `from enum import Enum
from typing import Annotated, Optional
from fastmcp import Context, FastMCP
from langchain_core.tools import tool
from mcp.types import Tool
from pydantic import BaseModel, Field
mcp = FastMCP("shop")
`,
};
const withImports = ([path, text]: [string, string]) => [
  path,
  (IMPORTS[path.split('.').at(-1)!] ?? '') + text,
];

/** Locates a pointer in a listed tool, and gives the range with what follows `HERE` on its line. */
export async function locate(files: Record<string, string>, pointer: string, listed: object = FIND) {
  const parsed = await loadDocument('listed.json', { text: JSON.stringify([listed]) });
  const [tool] = toolsOf(readToolSet(parsed, { foundBy: 'named' })!);
  const { folder } = project(Object.fromEntries(Object.entries(files).map(withImports)));
  const source = { name: 'shop', command: 'node main.ts' };
  const locator = new CodeLocator(await openCode({ source, root: folder, path: '' }, folder));
  const steps = fromPointer(pointer).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const range = locator.locate(tool!, [...tool!.origin.path, ...steps]);
  const label =
    range && (/HERE (\w+)/.exec(range.file.text.slice(range.span.start).split('\n')[0]!)?.[1] ?? '?');
  return { ...range, label };
}
