import { valueFromData } from '../../code/interpret/collections.js';
import { objectOf, unknown, writtenMember, type Value } from '../../code/interpret/value.js';
import { versionReason } from '../../model/unknown-part.js';
import { agentTools } from '../agents.js';
import { exportedFunction, libraryObject, versionOf, type Library } from '../library.js';
import { optionsOf } from '../options.js';
import { convertZod } from './zod/schemas.js';
import { zodOf } from './zod/zod.js';

const ID = '@anthropic-ai/claude-agent-sdk';

/** Its tools are listed by its own MCP server, and only to Claude Code. */
const tool = exportedFunction(({ values: [name, description, shape, , extras], node }, context) => {
  const conversion = {
    zod3: { strictUnions: true, pipeStrategy: 'input' },
    zod4: { io: 'input', target: 'draft-7' },
  };
  const { annotations } = Object.fromEntries(optionsOf(extras, ['annotations'], context).members);
  const execution = versionOf(ID, context).isAtLeast('0.3.358')
    ? valueFromData({ taskSupport: 'forbidden' }, node)
    : unknown(node, versionReason(ID));
  const entry = (known: Value): Value =>
    objectOf(node, {
      name: known,
      description,
      inputSchema: shape && convertZod(shape, conversion, context.interpreter, zodOf(context, 'zod/v4')),
      annotations,
      execution,
    });
  const value = libraryObject(node, 'a tool', { name, description });
  const route = { providers: [{ target: 'claude-code' }] };
  context.tools.define({
    library: ID,
    node,
    name: name ?? unknown(node),
    entry,
    given: [shape],
    value,
    route,
  });
  return value;
});

export const claudeAgentSdk: Library = {
  id: ID,
  modules: [ID, '@anthropic-ai/claude-code'],
  exports: {
    tool,
    createSdkMcpServer: exportedFunction(({ values: [options], node }, context) => {
      agentTools(
        writtenMember(optionsOf(options, ['tools'], context), 'tools'),
        { node, isServer: false },
        context,
      );
      return libraryObject(node, 'an MCP server', {});
    }),
  },
};
