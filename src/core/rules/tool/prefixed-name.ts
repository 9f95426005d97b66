import { quote } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { prefixOf } from '../../targets/naming.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

export const prefixedName = defineRule({
  id: 'prefixed-name',
  scope: 'target',
  summary: "A tool's name must leave room for the prefix that an MCP client puts before it.",
  why: 'Clients put the name of the server before that of each tool, and the limit applies to the full name. Give the name with --server-name, or "serverName" in the config. Without it, a name is reported only if it is too long for every server.',
  limits: ['prefixedNames'],
  adaptable: true,
  example() {
    const name = 'search_the_notes_of_every_folder_by_title_and_text';
    const example = inFile(mcpTool({ name }), mcpTool(), 'cursor');
    return { ...example, args: [...example.args, '--server-name', 'team-notebook'] };
  },

  tool({ tool, naming, serverName, limits, report }) {
    const { name } = tool;
    if (name === undefined || !naming) return;
    const prefix = prefixOf(naming, serverName);
    const whole = prefix.length + name.length;
    // The provider sees only what is left once the client has cut the name.
    const sent = Math.min(whole, naming.cut?.to ?? whole);
    const fact = limits.prefixedNames?.find(({ maxLength, via }) => (via ? sent : whole) > maxLength);
    if (!fact) return;
    const room = Math.max(0, fact.maxLength - prefix.length);
    const server = serverName === undefined ? 'any server name' : quote(serverName);
    report({
      at: partPath(tool, 'name'),
      fact,
      message: `The name is too long with ${server} before it.`,
      constraint: `${quote(name)} has ${name.length} characters, and there is room for ${serverName === undefined ? 'at most ' : ''}${room}`,
      help: serverName === undefined ? 'Shorten it.' : "Shorten it, or the server's name.",
    });
  },
});
