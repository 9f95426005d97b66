import { unknown } from '../../code/interpret/value.js';
import { exportedFunction, versionOf, type Library } from '../library.js';
import { mcpSdk1, mcpSdk2, mcpServer, serverGroup } from './mcp-sdk.js';

/** It creates an `McpServer` for each request, and passes it to the program's function. */
const createMcpHandler = exportedFunction((args, context) => {
  const { node, values } = args;
  const { interpreter, origin } = context;
  const isSdk2 =
    origin.module.startsWith('mcp-handler') && versionOf('mcp-handler', context).isAtLeast('2.0.0');
  const server = mcpServer((isSdk2 ? mcpSdk2 : mcpSdk1).id, serverGroup(args, context), context);
  if (values[0]) interpreter.call(values[0], { node, values: [server] });
  return unknown(node, 'it handles requests');
});

export const mcpHandler: Library = {
  id: 'mcp-handler',
  modules: ['mcp-handler', '@vercel/mcp-adapter'],
  exports: { createMcpHandler, default: createMcpHandler },
};
