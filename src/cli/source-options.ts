import type { Source } from '../core/config/source.js';
import { VALUE } from './arguments.js';

/** The options with which `check` and `convert` name a source. */
export const SOURCE_OPTIONS = { server: VALUE, url: VALUE, module: VALUE, command: VALUE };

/** As in the config, a server with an address is one source. Each is named after its kind. */
export function sourcesIn({
  server,
  url,
  module,
  command,
}: Partial<Record<keyof typeof SOURCE_OPTIONS, string>>): Source[] {
  return [
    (server ?? url) !== undefined && { name: 'server', server, url },
    module !== undefined && { name: 'module', module },
    command !== undefined && { name: 'command', command },
  ].filter((source) => source !== false);
}
